// What is said while a program is checked, and in the report.
#pragma once

#include "words/phrase.hpp"

namespace chessroute::words {

inline constexpr Phrase check_building{"Building", "빌드 중"};
inline constexpr Phrase check_testing{"Test {0} of {1}", "테스트 {0}/{1}"};
inline constexpr Phrase check_shrinking{"Found a failure; shrinking its input, now {0} bytes",
                                        "반례를 찾았습니다. 입력을 줄이는 중: {0}바이트"};

inline constexpr Phrase check_passed_one{"Passed 1 test.", "테스트 1개를 통과했습니다."};
inline constexpr Phrase check_passed{"Passed all {} tests.", "테스트 {}개를 모두 통과했습니다."};
inline constexpr Phrase check_no_proof{
    "That is evidence, not proof. Another --seed tries other inputs.",
    "프로그램이 옳다는 증명은 아닙니다. --seed를 바꾸면 다른 입력으로 검사합니다."};
inline constexpr Phrase check_usage{
    "Slowest test: {:.2f} s, of {:g} s allowed. Peak memory: {} MB, of {} MB.",
    "가장 느린 테스트: {:.2f}초 (제한 {:g}초). 최대 메모리: {} MB (제한 {} MB)."};

inline constexpr Phrase check_wrong_answer{"Wrong answer", "틀렸습니다"};
inline constexpr Phrase check_runtime_error{"Runtime error", "런타임 에러"};
inline constexpr Phrase check_time_limit{"Time limit exceeded", "시간 초과"};
inline constexpr Phrase check_memory_limit{"Memory limit exceeded", "메모리 초과"};
inline constexpr Phrase check_output_limit{"Output limit exceeded", "출력 초과"};
inline constexpr Phrase check_compile_error{"Compile error", "컴파일 에러"};

inline constexpr Phrase check_failed_on{
    " on test {0}, after {1} of {2} passed.",
    ": 테스트 {2}개 중 {1}개를 통과한 뒤 {0}에서 실패했습니다."};
inline constexpr Phrase check_minimal{
    "No step makes this input smaller and still fails in the same way.",
    "같은 결과가 나오는 한 더 줄일 수 없을 때까지 입력을 줄였습니다."};
inline constexpr Phrase check_not_minimal{
    "Shrinking stopped after {:g} s, so a smaller input may fail too.",
    "{:g}초가 지나 입력 줄이기를 멈췄습니다. 더 작은 반례가 있을 수 있습니다."};

inline constexpr Phrase check_input{"Input:", "입력:"};
inline constexpr Phrase check_expected{"Expected output:", "정답:"};
inline constexpr Phrase check_got{"Your output:", "내 출력:"};
inline constexpr Phrase check_errors{"The end of your stderr:", "표준 에러의 마지막 부분:"};
inline constexpr Phrase check_nothing{"(nothing)", "(없음)"};
inline constexpr Phrase check_cut{"(cut short here)", "(이하 생략)"};
inline constexpr Phrase check_save_whole{
    "That is only the start of the input. --save FILE keeps all of it.",
    "입력의 앞부분만 표시했습니다. --save FILE로 전체를 저장할 수 있습니다."};
inline constexpr Phrase check_saved{"Saved the input. Run it again with --input {}",
                                    "입력을 저장했습니다. 다시 실행하려면: --input {}"};

inline constexpr Phrase check_signal{"Your program was ended by signal {} ({}).",
                                     "프로그램이 시그널 {}번({})으로 종료되었습니다."};
inline constexpr Phrase check_exit_code{"Your program exited with code {}, not 0.",
                                        "프로그램의 종료 코드가 0이 아닌 {}입니다."};
inline constexpr Phrase check_too_slow{"Your program took more than {:g} s, also when run alone.",
                                       "프로그램을 단독으로 실행해도 {:g}초를 넘깁니다."};
inline constexpr Phrase check_too_large{"Your program needed more than {} MB.",
                                        "프로그램이 메모리를 {} MB보다 많이 씁니다."};
inline constexpr Phrase check_too_long{
    "Your program printed over a megabyte more than the answer needs.",
    "프로그램이 정답보다 1 MB 넘게 더 출력했습니다."};

inline constexpr Phrase check_case{"Case {}", "{}번째 케이스"};
inline constexpr Phrase check_square{"Square {}", "{} 칸"};
inline constexpr Phrase check_differs{"{}: expected \"{}\", got \"{}\".",
                                      "{}: 정답은 \"{}\", 내 출력은 \"{}\"입니다."};
inline constexpr Phrase check_ends_early{"{}: expected \"{}\", but your output has ended.",
                                         "{}: 정답은 \"{}\"인데 출력이 그 전에 끝났습니다."};
inline constexpr Phrase check_goes_on{"Your output goes on after the last answer, with \"{}\".",
                                      "마지막 답 뒤에 출력이 더 있습니다: \"{}\""};
inline constexpr Phrase check_hint{"Hint:", "힌트:"};
inline constexpr Phrase check_proof{"Why the expected answer is right:", "정답의 근거:"};
inline constexpr Phrase check_long_proof{
    "A best route has {} steps, too many to show here. `chessroute solve --explain` tells more.",
    "최단 경로가 {}단계여서 여기에는 싣지 않습니다. `chessroute solve --explain`으로 확인하세요."};

}  // namespace chessroute::words
