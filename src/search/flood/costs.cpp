#include "search/flood/costs.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <span>

#include "board/terrain.hpp"
#include "search/flood/kernels.hpp"
#include "words/require.hpp"

namespace chessroute::flood {
namespace {

std::span<const std::uint8_t> row_of_costs(const Board& board, std::int64_t row) {
  CHESSROUTE_REQUIRE(board.has_costs());
  const auto cols = static_cast<std::size_t>(board.extent().cols);
  return {board.terrain()->costs->data() + static_cast<std::size_t>(row) * cols, cols};
}

bool fits_counter(std::uint8_t cost) {
  return static_cast<std::uint8_t>(cost - 1) < (1 << cost_bits) - 1;
}

/// The lowest bit of each of eight bytes, side by side. The product carries byte k's to bit 56 + k.
std::uint64_t lowest_bits(std::uint64_t bytes) {
  return (bytes & 0x0101'0101'0101'0101) * 0x0102'0408'1020'4080 >> 56U;
}

}  // namespace

bool costs_fit_counters(const Board& board) {
  for (std::int64_t row = 0; row < board.extent().rows; ++row) {
    const std::span<const std::uint8_t> costs = row_of_costs(board, row);
    // With no early exit, this loop is vectorised. Few rows need the next one.
    std::uint8_t misfits = 0;
    for (const std::uint8_t cost : costs) misfits |= static_cast<std::uint8_t>(!fits_counter(cost));
    for (std::int64_t col = 0; misfits != 0 && col < board.extent().cols; ++col) {
      if (!fits_counter(costs[col]) && !has_wall(board, {row, col})) return false;
    }
  }
  return true;
}

Zeroed<std::uint16_t> cost_counters(const Board& board) {
  const Tiling tiling(board.extent());
  Zeroed<std::uint16_t> counters(tiling.words() * cost_bits, Density::dense);
  const auto [rows, cols] = board.extent();
  for (Square corner; corner.row < rows; corner.row += tile_side) {
    const std::int64_t height = std::min<std::int64_t>(rows - corner.row, tile_side);
    const std::uint8_t* const band = row_of_costs(board, corner.row).data();
    for (corner.col = 0; corner.col < cols; corner.col += tile_side) {
      std::uint16_t* const digits = counters.data() + tiling.word(corner) * cost_bits;
      for (std::int64_t row = 0; row < height; ++row) {
        const std::uint8_t* const costs = band + row * cols + corner.col;
        std::array<std::uint64_t, 2> halves{};
        if (corner.col + tile_side <= cols) {
          std::memcpy(halves.data(), costs, sizeof halves);
        } else {
          std::memcpy(halves.data(), costs, static_cast<std::size_t>(cols - corner.col));
        }
        for (int bit = 0; bit < cost_bits; ++bit) {
          digits[bit * tile_side + row] = static_cast<std::uint16_t>(
              lowest_bits(halves[0] >> bit) | lowest_bits(halves[1] >> bit) << 8U);
        }
      }
    }
  }
  return counters;
}

}  // namespace chessroute::flood
