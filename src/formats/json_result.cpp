#include <fmt/format.h>

#include <ostream>
#include <utility>

#include "board/limits.hpp"
#include "formats/json.hpp"
#include "words/routes.hpp"

namespace chessroute {
namespace {

/// One object on one line. A route or a table may run to gigabytes, so it is streamed.
class JsonLine {
 public:
  JsonLine(std::ostream& out, std::string_view id) : out_(&out) {
    if (!id.empty()) field("id").raw(id);
  }

  JsonLine& field(std::string_view name) {
    return raw(std::exchange(empty_, false) ? "{\"" : ", \"").raw(name).raw("\": ");
  }

  JsonLine& raw(std::string_view text) {
    buffer_.append(text);
    if (buffer_.size() > 1 << 16) flush();
    return *this;
  }

  JsonLine& flag(bool value) { return raw(value ? "true" : "false"); }

  JsonLine& number(std::optional<std::int64_t> value) {
    if (!value) return raw("null");
    const fmt::format_int digits(*value);
    const std::string_view quote = std::abs(*value) > max_json_integer ? "\"" : "";
    return raw(quote).raw({digits.data(), digits.size()}).raw(quote);
  }

  JsonLine& square(Square at) { return raw("[").number(at.row).raw(", ").number(at.col).raw("]"); }

  /// A list of `size` items, each written by `item(index)`.
  template <class Item>
  void list(std::int64_t size, const Item& item) {
    raw("[");
    for (std::int64_t index = 0; index < size; ++index) {
      if (index > 0) raw(", ");
      item(index);
    }
    raw("]");
  }

  void finish() { raw("}\n").flush(); }

 private:
  void flush() {
    out_->write(buffer_.data(), static_cast<std::streamsize>(buffer_.size()));
    buffer_.clear();
  }

  std::ostream* out_;
  fmt::memory_buffer buffer_;
  bool empty_ = true;
};

}  // namespace

void write_json(std::ostream& out, const Query& query, const Answer& answer, std::string_view id) {
  JsonLine line(out, id);
  line.field("reachable").flag(answer.cost.has_value());
  if (!answer.cost) {
    const std::string_view reason = words::reason(answer.obstacle).english;
    if (!reason.empty()) line.field("reason").raw(json_string(reason));
    line.finish();
    return;
  }
  line.field("time").number(answer.cost->time);
  line.field("moves").number(answer.cost->moves());
  line.field("switches").number(answer.cost->switches);
  if (!answer.count.empty()) line.field("count").raw(json_string(answer.count));
  if (query.route && answer.route.empty()) {
    line.field("route_omitted").raw(R"("the route is too long to list; the limit is 10^7 steps")");
  } else if (query.route) {
    std::vector<std::string> openings;
    for (const Piece& piece : query.pieces) {
      openings.push_back("{\"piece\": " + json_string(piece.name()) + ", \"square\": ");
    }
    line.field("route").list(std::ssize(answer.route), [&](std::int64_t index) {
      const Step& step = answer.route[static_cast<std::size_t>(index)];
      line.raw(openings[step.piece]).square(step.square).raw("}");
    });
  }
  line.finish();
}

void write_json(std::ostream& out, Extent board, const Distances& distances) {
  JsonLine line(out, {});
  line.field("reached").number(distances.reached());
  line.field("farthest").number(distances.farthest());
  line.field("histogram").list(std::ssize(distances.histogram()), [&](std::int64_t level) {
    line.number(distances.histogram()[static_cast<std::size_t>(level)]);
  });
  if (distances.has_table()) {
    const bool whole = is_searchable(board);
    const Square origin = whole ? Square{} : distances.origin();
    const Extent extent = whole ? board : distances.extent();
    if (!whole) line.field("origin").square(origin);
    line.field("distances").list(extent.rows, [&](std::int64_t row) {
      line.list(extent.cols, [&](std::int64_t col) {
        line.number(distances.at(origin + Offset{row, col}));
      });
    });
  }
  line.finish();
}

void write_json(std::ostream& out, const Query& query, const Verdict& verdict) {
  JsonLine line(out, {});
  const auto part = [](std::optional<Cost> cost, std::int64_t Cost::*member) {
    return cost ? std::optional((*cost).*member) : std::nullopt;
  };
  line.field("legal").flag(verdict.legal());
  line.field("shortest").flag(verdict.shortest());
  line.field("time").number(part(verdict.cost, &Cost::time));
  line.field("best").number(part(verdict.best, &Cost::time));
  if (query.pieces.size() > 1) {
    line.field("switches").number(part(verdict.cost, &Cost::switches));
    line.field("best_switches").number(part(verdict.best, &Cost::switches));
  }
  if (verdict.step) line.field("step").number(static_cast<std::int64_t>(*verdict.step));
  if (verdict.missed) line.field("missed").square(*verdict.missed);
  line.finish();
}

void write_json_error(std::ostream& out, std::string_view message, std::string_view id) {
  JsonLine(out, id).field("error").raw(json_string(message)).finish();
}

}  // namespace chessroute
