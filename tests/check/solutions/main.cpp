#include <sys/resource.h>
#include <unistd.h>

#include <map>
#include <stdexcept>

#include "solutions.hpp"

namespace solutions {
namespace {

std::string_view chosen_fault;

}  // namespace

bool fault(std::string_view name) { return name == chosen_fault; }

void index_array(long long size, long long largest) {
  if (fault("small_array") && size >= largest) throw std::out_of_range("index out of bounds");
}

}  // namespace solutions

int main(int count, char** words) {
  using namespace solutions;
  // Whatever its fault, and whether or not anyone stops it, it stays small and ends.
  alarm(60);
  const rlimit memory{rlim_t{2} << 30, rlim_t{2} << 30};
  setrlimit(RLIMIT_AS, &memory);

  const std::map<std::string_view, void (*)()> programs = {
      {"boj-7562", boj_7562},
      {"boj-16952", boj_16952},
      {"boj-16959", boj_16959},
      {"boj-16948", boj_16948},
      {"boj-18404", boj_18404},
      {"uva-439", uva_439},
      {"spoj-nakanj", spoj_nakanj},
      {"cses-knight-grid", cses_knight_grid},
      {"cses-knight-queries", cses_knight_queries},
      {"kattis-knightjump", kattis_knightjump},
      {"kattis-knightstrip", kattis_knightstrip},
      {"kattis-grasshopper", kattis_grasshopper},
      {"hackerrank-knightl", hackerrank_knightl},
      {"atcoder-abc246-e", atcoder_abc246_e},
      {"boj-1600", boj_1600},
      {"boj-16509", boj_16509},
      {"boj-6229", boj_6229},
      {"boj-6226", boj_6226},
      {"cf-3a", cf_3a},
      {"cf-370a", cf_370a},
      {"atcoder-abc184-c", atcoder_abc184_c},
      {"uva-11352", uva_11352},
      {"rogue", rogue}};
  if (count < 2) return 2;
  if (count > 2) chosen_fault = words[2];
  programs.at(words[1])();
}
