// A program that uses all of release 0.1's library, in the ways that later changes could break:
// it unpacks structs, fills them by position, and takes the addresses of functions.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chessroute/chessroute.hpp>
#include <cstdint>
#include <functional>
#include <sstream>
#include <vector>

namespace {

namespace cr = chessroute;

TEST(Release, UnpacksTheSmallStructs) {
  const cr::Answer answer = cr::best_route(cr::Board(), {{{7, 0}, {5, 1}}});
  const auto [time, switches] = answer.cost.value();
  const auto [square, piece] = answer.route.back();
  const auto [row, col] = square;
  const auto [down, right] = square - answer.route.front().square;
  EXPECT_THAT((std::vector{time, switches, row, col, down, right}),
              testing::ElementsAre(1, 0, 5, 1, -2, 1));
  EXPECT_EQ(piece, 0);
}

TEST(Release, FillsTheOtherStructsByPosition) {
  const cr::Piece rook("rook",
                       {cr::Move{{0, 1}, cr::endless, false}, {{1, 0}, cr::max_side, false}});
  const cr::Query query{{{0, 0}, {3, 3}}, {rook}, cr::Order::given, true, false, true};
  const cr::Answer answer = cr::best_route(cr::Board(cr::Extent{4, 4}).with_walls({{3, 3}}), query);
  EXPECT_EQ(answer.cost.value().moves(), 2);
  EXPECT_EQ(answer.count, "2");
  EXPECT_TRUE(answer.route.empty());

  const cr::Answer none{std::nullopt, {}, "", cr::Obstacle::cramped};
  EXPECT_EQ(static_cast<int>(none.obstacle), 6);
  const cr::Verdict verdict{cr::Cost{1, 0}, cr::Cost{1, 0}, std::nullopt, std::nullopt};
  EXPECT_TRUE(verdict.legal() && verdict.shortest());
}

TEST(Release, TakesTheAddressOfEachFunction) {
  const auto best_route = &cr::best_route;
  const auto for_each_best_route = &cr::for_each_best_route;
  const auto verify = &cr::verify;
  const auto parse_piece = &cr::parse_piece;
  const auto parse_square = &cr::parse_square;
  const cr::Monitor monitor = [](double /*done*/) { return true; };
  const cr::Query query{{parse_square("a1", {}), parse_square("h8", {})}, {parse_piece("N")}};
  EXPECT_EQ(best_route({}, query, monitor).route.size(), 7);
  int routes = 0;
  for_each_best_route(
      {}, query, [&](const cr::Answer& /*each*/) { return ++routes > 0; }, monitor);
  EXPECT_EQ(routes, 108);
  EXPECT_EQ(verify({}, {}, {{0, 0}, {1, 2}, {1, 3}}, monitor).step, 2);
}

TEST(Release, ReadsAMapAndItsDistances) {
  std::istringstream text(".#.\n...\n");
  const auto read_map = &cr::read_map;
  const auto distances = &cr::distances;
  const cr::Board board = read_map(text, "map").with_avoided({{0, 2}});
  EXPECT_TRUE(board.is_wall({0, 1}) && board.is_avoided({0, 2}));
  const cr::Piece piece = cr::Piece::from_offsets("step", {{1, 0}, {0, 1}});
  const cr::Distances found = distances(board, {{0, 0}, {piece}, 2, true}, {});
  const std::vector<std::int64_t>& histogram = found.histogram();
  EXPECT_THAT(histogram, testing::ElementsAre(1, 1, 1));
  EXPECT_EQ(found.reached(), 3);
  EXPECT_EQ(found.farthest(), 2);
  EXPECT_TRUE(found.has_table());
  EXPECT_EQ(found.at({1, 1}), 2);
  EXPECT_EQ(found.origin(), cr::Square{});
  EXPECT_EQ(found.extent(), board.extent());
  const std::vector<std::uint8_t> cells{0, 1};
  EXPECT_TRUE(cr::Board::from_cells({1, 2}, cells).is_wall({0, 1}));
}

TEST(Release, MakesAndCatchesErrors) {
  const cr::Error error("cause", {"file", 3});
  EXPECT_STREQ(error.what(), "file:3: cause");
  EXPECT_EQ(error.cause(), "cause");
  EXPECT_EQ(error.place().line, 3);
  EXPECT_THROW(throw cr::Cancelled(), cr::Error);
  EXPECT_THROW(static_cast<void>(cr::parse_piece("no such piece")), std::runtime_error);
}

}  // namespace
