// Lets a check clean up before Ctrl-C ends it.
#pragma once

#include <array>
#include <csignal>

namespace chessroute::check {

/// Puts off the signals that end a program, such as Ctrl-C's, until it goes. Then it raises any
/// that came. Only one may exist at a time.
class DeferredSignals {
 public:
  DeferredSignals();
  ~DeferredSignals();
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;

  /// Throws `Cancelled` if one has come.
  static void poll();

 private:
  static constexpr std::array<int, 4> numbers = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
  using Action = struct sigaction;
  std::array<Action, numbers.size()> before_{};
};

}  // namespace chessroute::check
