// The one file that includes toml++, which is slow to compile.
#define TOML_ENABLE_FORMATTERS 0
#define TOML_ENABLE_WINDOWS_COMPAT 0
#include <toml++/toml.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "problems/setting.hpp"
#include "text/cleaner.hpp"
#include "text/place.hpp"
#include "text/source.hpp"

namespace chessroute::problems {
namespace {

/// UTF-8, with the odd spaces and marks of pasted text cleaned out of all but its strings.
std::string cleaned_toml(std::string_view bytes) {
  std::string text;
  Source source = utf8_source(text_source(bytes));
  std::array<char, 4096> chunk{};
  while (const std::size_t size = source(chunk)) text.append(chunk.data(), size);
  Cleaner cleaner(true);
  text.resize(cleaner.clean(text));
  text += cleaner.held();
  if (text.ends_with('\x1A')) text.pop_back();
  return text;
}

Setting setting_of(const toml::node& node, std::string key, const std::string& file_name,
                   int depth) {
  constexpr int deepest = 8;
  Setting setting{std::move(key), {file_name, node.source().begin.line}};
  if (depth > deepest) setting.fail({"this is nested too deeply", "너무 깊게 중첩되어 있습니다"});
  if (const toml::table* const table = node.as_table()) {
    for (const auto& [name, child] : *table) {
      setting.children.push_back(setting_of(child, std::string(name.str()), file_name, depth + 1));
    }
  } else if (const toml::array* const items = node.as_array()) {
    setting.value = Setting::List{};
    for (const toml::node& item : *items) {
      setting.children.push_back(setting_of(item, setting.key, file_name, depth + 1));
    }
  } else if (node.is_boolean()) {
    setting.value = node.as_boolean()->get();
  } else if (node.is_integer()) {
    setting.value = node.as_integer()->get();
  } else if (node.is_floating_point()) {
    setting.value = node.as_floating_point()->get();
  } else if (node.is_string()) {
    setting.value = node.as_string()->get();
  } else {
    setting.value = std::monostate{};
  }
  return setting;
}

}  // namespace

Setting parse_toml(std::string_view text, const std::string& file_name) {
  if (text.size() > max_problem_file_bytes) {
    throw past_limit({"the limit on a problem file is 64 KiB", "문제 파일의 한도는 64 KiB입니다"})
        .at({file_name});
  }
  const std::string cleaned = at_place({file_name}, [&] { return cleaned_toml(text); });
  if (const auto odd = utf8::find_invalid(cleaned.begin(), cleaned.end()); odd != cleaned.end()) {
    throw bad_input({"this line is not UTF-8; save the file as UTF-8",
                     "이 줄은 UTF-8이 아닙니다. 파일을 UTF-8로 저장하세요"})
        .at({file_name, 1 + std::count(cleaned.begin(), odd, '\n')});
  }
  try {
    return setting_of(toml::parse(cleaned), "", file_name, 0);
  } catch (const toml::parse_error& error) {
    throw bad_input({"this is not valid TOML. {0}", "TOML 문법에 맞지 않습니다. {0}"},
                    error.description())
        .at({file_name, error.source().begin.line});
  }
}

}  // namespace chessroute::problems
