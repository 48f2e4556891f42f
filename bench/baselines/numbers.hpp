// Reads whole numbers that are parted by white space.
#pragma once

#include <charconv>
#include <string_view>

namespace baseline {

class Numbers {
 public:
  explicit Numbers(std::string_view text) : at_(text.data()), end_(at_ + text.size()) {}

  bool has_next() {
    while (at_ != end_ && *at_ <= ' ') ++at_;
    return at_ != end_;
  }

  int next() {
    int value = 0;
    if (has_next()) at_ = std::from_chars(at_, end_, value).ptr;
    return value;
  }

 private:
  const char* at_;
  const char* end_;
};

}  // namespace baseline
