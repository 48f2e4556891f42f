// A report as named values, which JSON and CSV share.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "check/core/report.hpp"

namespace chessroute::check {

struct Field {
  std::string_view name;
  /// The value, as plain text and as JSON.
  std::string text;
  std::string json;
};

[[nodiscard]] Field text_field(std::string_view name, std::string_view text);
[[nodiscard]] Field number_field(std::string_view name, std::int64_t number);

/// Appends `seconds` and `megabytes`.
void add_usage(std::vector<Field>& fields, const Report& report);

/// The fields that apply to this report, `verdict` first.
[[nodiscard]] std::vector<Field> fields_of(const Report& report, Language language);

/// One JSON object, and a newline.
void write_fields(std::ostream& out, const std::vector<Field>& fields);

/// Rounded up.
[[nodiscard]] inline std::int64_t whole_megabytes(std::int64_t bytes) {
  return (bytes + megabyte - 1) / megabyte;
}

}  // namespace chessroute::check
