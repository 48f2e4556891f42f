#include "problems/catalogue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "text/text.hpp"

namespace chessroute::problems {

// Each is defined in the file of its name in judges/.
#define CHESSROUTE_PROBLEMS(EACH) \
  EACH(boj_7562)                  \
  EACH(boj_16952)                 \
  EACH(boj_16959)                 \
  EACH(boj_16948)                 \
  EACH(boj_18404)                 \
  EACH(uva_439)                   \
  EACH(spoj_nakanj)               \
  EACH(cses_knight_grid)          \
  EACH(cses_knight_queries)       \
  EACH(kattis_knightjump)         \
  EACH(kattis_knightstrip)        \
  EACH(kattis_grasshopper)        \
  EACH(hackerrank_knightl)        \
  EACH(atcoder_abc246_e)

#define CHESSROUTE_DECLARE(name) const Problem& name();
CHESSROUTE_PROBLEMS(CHESSROUTE_DECLARE)

std::span<const Problem* const> all_problems() {
#define CHESSROUTE_ADDRESS(name) &name(),
  static const std::array all{CHESSROUTE_PROBLEMS(CHESSROUTE_ADDRESS)};
  return all;
}

const Problem& find_problem(std::string_view name) {
  std::string id = to_lower(clean_argument(name));
  if (!id.empty() && is_digit(id[0])) id.insert(0, "boj-");
  std::vector<std::string_view> known;
  for (const Problem* problem : all_problems()) {
    const Facts& facts = problem->facts();
    known.push_back(facts.id);
    known.insert(known.end(), facts.aliases.begin(), facts.aliases.end());
    if (std::find(known.begin(), known.end(), id) != known.end()) return *problem;
  }
  const std::string_view near = closest(id, known);
  throw Error(fmt::format("there is no problem {}; {}`chessroute problems` lists them", cite(name),
                          near.empty() ? "" : fmt::format("did you mean {}? ", near)));
}

}  // namespace chessroute::problems
