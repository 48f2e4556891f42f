// The one exception that the library throws.
#pragma once

#include <chessroute/language.hpp>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace chessroute {

/// Where bad input came from: a file, a flag or a JSON field, and a line from 1 (or 0 for none).
struct Place {
  std::string source;
  std::int64_t line = 0;
};

enum class ErrorKind {
  /// The question is malformed, such as a square off the board.
  input,
  /// The question is too large to answer.
  limit,
  /// The rules in the question cannot be combined, or not on this board.
  unsupported,
};

/// A question that is refused. A target that is out of reach is an answer, not an error.
/// `what()` is one line of English: `source:line: cause`, less the parts that are not known.
class Error : public std::runtime_error {
 public:
  /// Bad input, with the same words in each language.
  explicit Error(const std::string& cause, Place place = {});
  Error(ErrorKind kind, std::string english, std::string korean, Place place);

  [[nodiscard]] ErrorKind kind() const { return kind_; }
  [[nodiscard]] const std::string& cause() const { return english_; }
  [[nodiscard]] const Place& place() const { return place_; }

  /// `cause()` and `what()` in another language.
  [[nodiscard]] const std::string& cause_in(Language language) const;
  [[nodiscard]] std::string what_in(Language language) const;

  /// The same error at another place.
  [[nodiscard]] Error at(Place place) const;

 private:
  ErrorKind kind_;
  std::string english_;
  std::string korean_;
  Place place_;
};

/// The caller's `Monitor` asked for the work to stop.
class Cancelled : public Error {
 public:
  Cancelled() : Error("cancelled") {}
};

}  // namespace chessroute
