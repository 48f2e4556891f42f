#include "gil.hpp"

#include <pybind11/pybind11.h>

#include <chrono>
#include <exception>
#include <sstream>

namespace chessroute::python {
namespace {

/// Taking the GIL may mean waiting for another thread, so it is not done at every chance.
constexpr std::chrono::milliseconds signal_period{50};

}  // namespace

void run_without_gil(const std::function<void(const Monitor&)>& work) {
  using Clock = std::chrono::steady_clock;
  struct {
    PyThreadState* thread = nullptr;
    Clock::time_point due = Clock::now() + signal_period;
    bool raised = false;
  } state;
  const Monitor monitor = [&state](double /*done*/) {
    if (state.raised || Clock::now() < state.due) return !state.raised;
    PyEval_RestoreThread(state.thread);
    state.raised = PyErr_CheckSignals() != 0;
    state.thread = PyEval_SaveThread();
    state.due = Clock::now() + signal_period;
    return !state.raised;
  };

  // The GIL is not taken back in a destructor. When the interpreter is shutting down, taking it
  // ends a daemon thread by unwinding its stack, which inside a destructor would abort the process.
  std::exception_ptr failure;
  state.thread = PyEval_SaveThread();
  try {
    work(monitor);
  } catch (const std::exception&) {
    failure = std::current_exception();
  }
  PyEval_RestoreThread(state.thread);
  if (state.raised) throw pybind11::error_already_set();
  if (failure) std::rethrow_exception(failure);
}

std::string written(const std::function<void(std::ostream&)>& write) {
  std::ostringstream out;
  out.exceptions(std::ios::badbit);  // Running out of memory must not cut the text short.
  run_without_gil([&](const Monitor&) { write(out); });
  return out.str();
}

}  // namespace chessroute::python
