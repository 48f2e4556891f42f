#include "check/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chessroute/routes.hpp>
#include <cstring>
#include <ostream>

#include "check/job.hpp"
#include "formats/json.hpp"
#include "formats/squares.hpp"
#include "text/text.hpp"
#include "words/check.hpp"
#include "words/problems.hpp"
#include "words/routes.hpp"

namespace chessroute::check {
namespace {

struct VerdictName {
  std::string_view json;
  Phrase text;
};

VerdictName name_of(Verdict verdict) {
  constexpr std::array<VerdictName, 7> names = {{{"accepted"},
                                                 {"wrong_answer", words::check_wrong_answer},
                                                 {"runtime_error", words::check_runtime_error},
                                                 {"time_limit", words::check_time_limit},
                                                 {"memory_limit", words::check_memory_limit},
                                                 {"output_limit", words::check_output_limit},
                                                 {"compile_error", words::check_compile_error}}};
  return names[static_cast<std::size_t>(verdict)];
}

std::int64_t whole_megabytes(std::int64_t bytes) { return (bytes + megabyte - 1) / megabyte; }

/// How much of a text is shown.
struct Room {
  std::size_t lines;
  std::size_t bytes;
};
constexpr Room input_room{120, 16'384};
constexpr Room output_room{30, 2048};
constexpr Room compiler_room{40, 4096};
constexpr std::size_t error_lines = 12;
/// Every tour within the judge's limits is shorter.
constexpr std::int64_t longest_proof = 300;

std::string_view last_lines(std::string_view text, std::size_t count) {
  std::size_t start = text.find_last_not_of('\n');
  while (count-- > 0 && start != std::string_view::npos) {
    start = start == 0 ? std::string_view::npos : text.rfind('\n', start - 1);
  }
  return start == std::string_view::npos ? text : text.substr(start + 1);
}

class Reporter {
 public:
  Reporter(std::ostream& out, const Report& report, const render::Style& style)
      : out_(out), report_(report), style_(style) {}

  void write() {
    if (report_.failure) return write_failure(*report_.failure);
    if (report_.verdict == Verdict::compile_error) {
      out_ << painted(bold_red, say(words::check_compile_error)) << "\n\n";
      quote(report_.compiler_output, compiler_room);
      return;
    }
    const Phrase passed = report_.passed == 1 ? words::check_passed_one : words::check_passed;
    out_ << painted(bold_green, say(passed, report_.passed)) << '\n';
    write_usage();
    out_ << say(words::check_no_proof) << '\n';
  }

 private:
  static constexpr std::string_view bold = "1";
  static constexpr std::string_view bold_red = "1;31";
  static constexpr std::string_view bold_green = "1;32";

  template <class... Values>
  [[nodiscard]] std::string say(Phrase phrase, const Values&... values) const {
    return fmt::format(fmt::runtime(phrase.in(style_.language)), values...);
  }

  [[nodiscard]] std::string painted(std::string_view code, const std::string& text) const {
    return style_.colour ? fmt::format("\x1B[{}m{}\x1B[0m", code, text) : text;
  }

  void heading(Phrase phrase) { out_ << '\n' << painted(bold, say(phrase)) << '\n'; }

  /// Returns whether all of it fitted.
  bool quote(std::string_view text, Room room) {
    if (text.empty()) out_ << say(words::check_nothing) << '\n';
    for (; !text.empty() && room.lines > 0 && room.bytes > 0; --room.lines) {
      std::string line(text.substr(0, std::min(text.find('\n'), room.bytes)));
      room.bytes -= line.size();
      text.remove_prefix(std::min(line.size() + 1, text.size()));
      // Stack traces are indented with tabs, which are harmless.
      const std::size_t tabs = std::min(line.find_first_not_of('\t'), line.size());
      out_ << line.substr(0, tabs) << printable(line.substr(tabs)) << '\n';
    }
    if (!text.empty()) out_ << say(words::check_cut) << '\n';
    return text.empty();
  }

  void write_usage() {
    out_ << say(words::check_usage, report_.seconds, report_.limits.seconds,
                whole_megabytes(report_.memory_bytes), report_.limits.megabytes)
         << '\n';
  }

  void write_failure(const Failure& failure) {
    const Trial& trial = failure.trial;
    out_ << painted(bold_red, say(name_of(report_.verdict).text))
         << say(words::check_failed_on, printable(failure.test), report_.passed, report_.planned)
         << '\n'
         << say(failure.minimal ? words::check_minimal : words::check_not_minimal,
                report_.shrink_seconds)
         << '\n';
    heading(words::check_input);
    if (!quote(trial.input_text, input_room)) out_ << say(words::check_save_whole) << '\n';
    heading(words::check_expected);
    quote(trial.expected, output_room);
    heading(words::check_got);
    quote(trial.got, output_room);
    if (!trial.errors.empty()) {
      heading(words::check_errors);
      quote(last_lines(trial.errors, error_lines), compiler_room);
    }
    out_ << '\n' << cause(failure) << '\n';
    if (!failure.hint.english.empty()) {
      out_ << painted(bold, say(words::check_hint)) << ' ' << say(failure.hint) << '\n';
    }
    if (failure.mismatch && failure.mismatch->proof) write_proof(*failure.mismatch->proof);
  }

  [[nodiscard]] std::string cause(const Failure& failure) const {
    const Trial& trial = failure.trial;
    if (failure.mismatch) return difference(*failure.mismatch);
    if (trial.verdict == Verdict::time_limit) {
      return say(words::check_too_slow, report_.limits.seconds);
    }
    if (trial.verdict == Verdict::memory_limit) {
      return say(words::check_too_large, report_.limits.megabytes);
    }
    if (trial.verdict == Verdict::output_limit) return say(words::check_too_long);
    if (trial.signal == 0) return say(words::check_exit_code, trial.exit_code);
    return say(words::check_signal, trial.signal, strsignal(trial.signal));
  }

  [[nodiscard]] std::string difference(const problems::Mismatch& mismatch) const {
    // A sentence of the judge's is longer than `excerpt` keeps, and differs near its end.
    const std::string got =
        mismatch.got.size() > 80 ? excerpt(mismatch.got) : printable(mismatch.got);
    if (!mismatch.question) return say(words::check_goes_on, got);
    const Question& proof = *mismatch.proof;
    const std::string where =
        mismatch.entry ? say(words::check_square,
                             square_name(*mismatch.entry, proof.notation, proof.board.extent()))
                       : say(words::check_case, *mismatch.question + 1);
    return say(got.empty() ? words::check_ends_early : words::check_differs, where,
               mismatch.expected, got);
  }

  void write_proof(Question question) {
    heading(words::check_proof);
    question.query.route = false;
    const std::int64_t time = best_route(question.board, question.query).cost.value_or(Cost{}).time;
    if (time > longest_proof) {
      out_ << say(words::check_long_proof, time) << '\n';
      return;
    }
    question.query.route = true;
    render::narrate(out_, question, best_route(question.board, question.query), style_);
  }

  std::ostream& out_;
  const Report& report_;
  const render::Style& style_;
};

}  // namespace

void report_text(std::ostream& out, const Report& report, const render::Style& style) {
  Reporter(out, report, style).write();
}

void report_json(std::ostream& out, const Report& report, Language language) {
  const auto field = [&](std::string_view name, std::string_view text) {
    out << fmt::format(R"(, "{}": {})", name, json_string(text));
  };
  out << fmt::format(R"({{"verdict": "{}", "tests": {})", name_of(report.verdict).json,
                     report.passed + (report.failure ? 1 : 0));
  if (report.verdict == Verdict::accepted) {
    out << fmt::format(R"(, "seconds": {:.3f}, "megabytes": {}}})", report.seconds,
                       whole_megabytes(report.memory_bytes))
        << '\n';
    return;
  }
  const Failure none{.trial = {.errors = report.compiler_output}};
  const Failure& failure = report.failure ? *report.failure : none;
  field("input", failure.trial.input_text);
  field("expected", failure.trial.expected);
  field("got", failure.trial.got);
  if (!failure.trial.errors.empty()) field("stderr", failure.trial.errors);
  if (!failure.hint.english.empty()) field("hint", failure.hint.in(language));
  if (report.verdict == Verdict::runtime_error && failure.trial.signal != 0) {
    out << R"(, "signal": )" << failure.trial.signal;
  }
  if (report.failure) out << R"(, "minimal": )" << (failure.minimal ? "true" : "false");
  out << "}\n";
}

}  // namespace chessroute::check
