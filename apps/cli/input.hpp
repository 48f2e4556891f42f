// Reading a file or standard input.
#pragma once

#include <string>

#include "text/place.hpp"
#include "text/reader.hpp"
#include "words/phrase.hpp"

namespace chessroute::cli {

/// A reader of the file, or of standard input for `-`. Its notes go to stderr. If the input is a
/// terminal, it first says there what to type: `expected` is such as "one JSON query a line".
[[nodiscard]] TextReader open_input(const std::string& path, Phrase expected,
                                    ReaderOptions options = {});

/// Whether the path, or standard input for `-`, is a regular file, which never keeps one waiting.
[[nodiscard]] bool is_regular_input(const std::string& path);

/// Calls `parse`, and names the flag in any error of it that has no place.
template <class Parse>
auto from_flag(const char* flag, const Parse& parse) {
  return at_place({flag}, parse);
}

}  // namespace chessroute::cli
