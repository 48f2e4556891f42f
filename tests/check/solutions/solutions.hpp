// Solutions as learners write them: `solution PROBLEM [FAULT]`. With no fault, each is correct.
// They share no code with the engine.
#pragma once

#include <string_view>

namespace solutions {

/// Whether the command line asks for this fault.
bool fault(std::string_view name);

/// Throws, as an array one short of the judge's largest size does, if that is the fault.
void index_array(long long size, long long largest);

void boj_7562();
void boj_16948();
void boj_18404();
void uva_439();
void spoj_nakanj();
void cses_knight_grid();
void kattis_knightjump();
void kattis_grasshopper();
void hackerrank_knightl();
void boj_16952();
void boj_16959();
void cses_knight_queries();
void kattis_knightstrip();
void atcoder_abc246_e();
void boj_1600();
void boj_16509();
void boj_6229();
void boj_6226();
void cf_3a();
void cf_370a();
void atcoder_abc184_c();
void uva_11352();

/// Misbehaves as a process, in the way that the fault names. If it survives, it solves boj-7562.
void rogue();

/// The knight's distance on an endless board, by the usual formula.
long long formula(long long rows, long long cols);

}  // namespace solutions
