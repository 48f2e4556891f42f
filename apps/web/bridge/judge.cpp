// The operations on a judge's input.
#include <chessroute/error.hpp>
#include <string>

#include "bridge/operations.hpp"
#include "problems/catalogue.hpp"
#include "problems/compare.hpp"
#include "problems/generate.hpp"
#include "problems/random.hpp"
#include "problems/solve.hpp"
#include "text/text.hpp"

namespace chessroute::bridge {
namespace {

const problems::Problem& problem_of(const Json& request) {
  return problems::find_problem(request.at("problem").get<std::string>());
}

TextReader reader_of(const Json& request, ReaderOptions options = {}) {
  return {text_source(request.at("input").get_ref<const std::string&>()), "input",
          std::move(options)};
}

problems::Input input_of(const Json& request) {
  TextReader reader = reader_of(request);
  return problems::read_input(problem_of(request), reader);
}

std::optional<problems::Mismatch> mismatch_of(const Json& request) {
  return problems::first_mismatch(problem_of(request), input_of(request),
                                  clean_argument(request.at("got").get<std::string>()));
}

Json solve_input(const Json& request) {
  const problems::Problem& problem = problem_of(request);
  bool skipped = false;
  TextReader reader = reader_of(request, {.note = [&](const std::string&) { skipped = true; }});
  const std::string output = problems::solve(problem, reader);
  return {{"output", output},
          {"cases", problems::count_questions(problem, input_of(request))},
          {"skipped", skipped}};
}

Json generate_input(const Json& request) {
  using problems::Scale;
  const problems::Problem& problem = problem_of(request);
  const auto seed = request.at("seed").get<std::uint64_t>();
  const Json& difficulty = request.at("difficulty");
  if (difficulty != "hard") {
    const Scale scale = difficulty == "max" ? Scale::max : Scale::small;
    return {{"input", problem.write(problems::generate(problem, seed, scale))}};
  }
  // One seed after another goes through the inputs that `check` aims at known faults.
  problems::Random random(problems::default_seed);
  const std::vector<problems::Input> inputs = problem.edge_inputs(random);
  return {{"input", problem.write(inputs.at((seed - 1) % inputs.size()))}};
}

Json compare_output(const Json& request) {
  const std::optional<problems::Mismatch> mismatch = mismatch_of(request);
  if (!mismatch) return {{"mismatch", nullptr}};
  return {{"mismatch",
           {{"case", mismatch->question ? Json(*mismatch->question) : Json()},
            {"expected", mismatch->expected},
            {"got", excerpt(mismatch->got)},
            {"hint", mismatch->hint.in(language_of(request))},
            {"proof", mismatch->proof.has_value()}}}};
}

}  // namespace

Operations judge_operations() {
  return {{"solve", solve_input}, {"generate", generate_input}, {"compare", compare_output}};
}

Question judge_question(const Json& subject) {
  if (subject.contains("got")) {
    const std::optional<problems::Mismatch> mismatch = mismatch_of(subject);
    if (!mismatch || !mismatch->proof) throw Error("no case of this output is wrong");
    return *mismatch->proof;
  }
  const problems::Input input = input_of(subject);
  const auto index = subject.at("case").get<std::uint64_t>();
  if (index >= problems::count_questions(problem_of(subject), input))
    throw Error("the input has no case " + std::to_string(index + 1));
  return problems::question_at(problem_of(subject), input, static_cast<std::size_t>(index));
}

}  // namespace chessroute::bridge
