// The library's pictures, the examples in its manual, and the distances in a window.
#include <gmock/gmock.h>

#include <chessroute/json.hpp>
#include <chessroute/pictures.hpp>

#include "api/api.hpp"
#include "support/printing.hpp"

namespace chessroute {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST(Pictures, FollowTheirOptions) {
  const Query query{.visit = {{7, 0}, {5, 1}}};
  const Answer answer = best_route({}, query);
  EXPECT_THAT(to_svg({}, query, answer), HasSubstr("<title>Knight from a1 to b3</title>"));
  EXPECT_THAT(to_svg({}, query, answer, {.algebraic = false}), HasSubstr("from 7,0 to 5,1"));
  EXPECT_THAT(to_svg(Board({8, 99}), query, answer), HasSubstr("from 7,0 to 5,1"));
  EXPECT_THAT(to_svg({}, query, answer, {.title = "<1>", .language = Language::korean}),
              AllOf(HasSubstr("<title>&lt;1&gt;</title>"), HasSubstr("나이트")));
}

TEST(Pictures, ShowAPuzzlesAttacksOnlyOnRequest) {
  auto [board, query] =
      exercise_in(parse_fen("8/8/8/3q4/8/8/8/6N1"), {{7, 6}, {0, 1}}, {.safe = true});
  query.route = false;
  EXPECT_THAT(to_svg(board, query, {}), Not(HasSubstr(">attacked<")));
  EXPECT_THAT(to_svg(board, query, {}, {.show_attacks = true}), HasSubstr(">attacked<"));
}

TEST(Pictures, NeedTheTableOfDistances) {
  DistanceQuery query{.also_from = {{7, 7}}};
  EXPECT_THAT(to_svg({}, query, distances({}, query)), HasSubstr("the nearest of 2 starts"));
  query.table = false;
  EXPECT_THAT(support::error_of([&] { return to_svg({}, query, distances({}, query)); }),
              HasSubstr("leaves out the table"));
}

TEST(Manual, IsRightAboutAMovementRange) {
  const Board field = Board({2, 3}).with_costs({1, 9, 1, 1, 1, 1});
  Solver solver;
  const Distances range =
      solver.distances(field, {.from = {0, 0}, .pieces = {parse_piece("king")}, .within = 2});
  EXPECT_EQ(range.squares().size(), 5);
  EXPECT_EQ(range.route_to({0, 2}).price, 2);
}

TEST(Manual, IsRightAboutAPosition) {
  const auto [board, query] = exercise_in(
      parse_fen("8/8/8/8/p7/8/8/R7"), {parse_square("a1"), parse_square("a8")}, {.captures = true});
  const Answer answer = best_route(board, query);
  EXPECT_EQ(annotate(board, query, answer.route).at(1).san, "Rxa4");
  EXPECT_THAT(to_json(board, query, answer), HasSubstr(R"("captures": "p")"));
  EXPECT_THAT(to_svg(board, query, answer), HasSubstr(">1. Rxa4 2. Ra8<"));
}

TEST(DistancesInAWindow, AreAlikeFromATableAndFromQueries) {
  Solver solver;
  const Query query{.visit = {{0, 0}, {5, 5}}, .pieces = {parse_piece("rook")}, .prices = {3}};
  for (const std::int64_t side : {std::int64_t{8}, max_side}) {
    EXPECT_THAT(api::distances_in(solver, {Board({side, side}), query}, {{0, 0}, {2, 2}}),
                ElementsAre(0, 3, 3, 6))
        << side;
  }
}

}  // namespace
}  // namespace chessroute
