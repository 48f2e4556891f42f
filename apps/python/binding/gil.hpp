// Long work that lets other Python threads run, and that Ctrl-C stops.
#pragma once

#include <chessroute/query.hpp>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <utility>

namespace chessroute::python {

/// Calls `work` with the GIL released. Its monitor runs Python's signal handlers now and then, and
/// if one raises, as Ctrl-C's does, the work is cancelled and that exception is thrown.
void run_without_gil(const std::function<void(const Monitor&)>& work);

/// Likewise, for work that has a result.
template <class Work>
[[nodiscard]] auto without_gil(const Work& work) {
  std::optional<decltype(work(Monitor()))> result;
  run_without_gil([&](const Monitor& monitor) { result.emplace(work(monitor)); });
  return *std::move(result);
}

/// What `write` writes, likewise without the GIL.
[[nodiscard]] std::string written(const std::function<void(std::ostream&)>& write);

}  // namespace chessroute::python
