#include "check/posix/signals.hpp"

#include <chessroute/error.hpp>
#include <cstddef>

namespace chessroute::check {
namespace {

volatile std::sig_atomic_t deferred_signal = 0;

}  // namespace

DeferredSignals::DeferredSignals() {
  deferred_signal = 0;
  Action defer{};
  defer.sa_handler = [](int number) { deferred_signal = number; };
  defer.sa_flags = SA_RESTART;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    sigaction(numbers[i], nullptr, &before_[i]);
    if (before_[i].sa_handler != SIG_IGN) sigaction(numbers[i], &defer, nullptr);
  }
}

DeferredSignals::~DeferredSignals() {
  for (std::size_t i = 0; i < numbers.size(); ++i) sigaction(numbers[i], &before_[i], nullptr);
  if (deferred_signal != 0) std::raise(deferred_signal);
}

void DeferredSignals::poll() {
  if (deferred_signal != 0) throw Cancelled();
}

}  // namespace chessroute::check
