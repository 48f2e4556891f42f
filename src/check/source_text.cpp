#include "check/source_text.hpp"

#include <iconv.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>
#include <vector>

#include "text/source.hpp"
#include "text/text.hpp"

namespace chessroute::check {
namespace {

std::optional<std::string> from_cp949(std::string bytes) {
  iconv_t converter = iconv_open("UTF-8", "CP949");
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string text(bytes.size() * 3, '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left > 0) return std::nullopt;
  text.resize(text.size() - out_left);
  return text;
}

std::string from_latin1(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes) {
    utf8::unchecked::append(static_cast<unsigned char>(byte), std::back_inserter(text));
  }
  return text;
}

/// Python obeys `# coding: cp949` on its first two lines, which would no longer be true.
void drop_coding_line(std::string& text) {
  const std::size_t second_end = text.find('\n', text.find('\n') + 1);
  for (const char* declaration : {"coding:", "coding="}) {
    const std::size_t at = text.find(declaration);
    if (at < second_end && text.rfind('#', at) != std::string::npos) text[at] = 'C';
  }
}

bool is_name_byte(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '$' ||
         static_cast<unsigned char>(c) >= 0x80;
}

/// Names and marks, without comments, strings and characters.
std::vector<std::string_view> java_tokens(std::string_view source) {
  std::vector<std::string_view> tokens;
  std::size_t at = 0;
  const auto skips = [&](std::string_view open, std::string_view close, bool escapes) {
    if (!source.substr(at).starts_with(open)) return false;
    at += open.size();
    while (at < source.size() && !source.substr(at).starts_with(close)) {
      at += escapes && source[at] == '\\' ? 2 : 1;
    }
    at += close.size();
    return true;
  };
  while (at < source.size()) {
    if (skips("//", "\n", false) || skips("/*", "*/", false) || skips(R"(""")", R"(""")", true) ||
        skips("\"", "\"", true) || skips("'", "'", true)) {
      continue;
    }
    const std::size_t first = at++;
    while (is_name_byte(source[first]) && at < source.size() && is_name_byte(source[at])) ++at;
    if (static_cast<unsigned char>(source[first]) > ' ') {
      tokens.push_back(source.substr(first, at - first));
    }
  }
  return tokens;
}

/// Whether the next token names a new class. `Node.class` and a variable named `record` do not.
bool declares_class(const std::vector<std::string_view>& tokens, std::size_t i) {
  if (i + 2 >= tokens.size() || !is_name_byte(tokens[i + 1][0])) return false;
  if (tokens[i] == "record") return tokens[i + 2] == "(";
  return (tokens[i] == "class" || tokens[i] == "interface" || tokens[i] == "enum") &&
         (i == 0 || tokens[i - 1] != ".");
}

}  // namespace

std::string source_as_utf8(std::string_view bytes) {
  std::string text;
  const Source source = utf8_source(text_source(bytes));
  std::array<char, 4096> chunk{};
  while (const std::size_t size = source(chunk)) text.append(chunk.data(), size);
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  if (!utf8::is_valid(text.begin(), text.end())) {
    text = from_cp949(text).value_or(from_latin1(text));
  }
  drop_coding_line(text);
  return text;
}

JavaNames java_names(std::string_view source) {
  const std::vector<std::string_view> tokens = java_tokens(source);
  const auto token = [&](std::size_t i) { return i < tokens.size() ? tokens[i] : ""; };
  JavaNames names;
  std::string package;
  // For each open brace, the class that it belongs to, as `Outer$Inner`.
  std::vector<std::string> scopes;
  std::string declared;
  bool is_public = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view word = tokens[i];
    if (word == "package") {
      for (++i; i < tokens.size() && tokens[i] != ";"; ++i) package += tokens[i];
      package += '.';
    } else if (word == "public") {
      is_public = true;
    } else if (declares_class(tokens, i)) {
      if (scopes.empty() && is_public) names.file = tokens[i + 1];
      declared = (scopes.empty() ? "" : scopes.back() + '$') + std::string(tokens[i + 1]);
    } else if (word == "{") {
      scopes.push_back(declared.empty() && !scopes.empty() ? scopes.back() : declared);
      declared.clear();
    } else if (word == "}" && !scopes.empty()) {
      scopes.pop_back();
      is_public = false;
    } else if (word == "void" && token(i + 1) == "main" && !scopes.empty() &&
               (!names.main || scopes.back() == "Main")) {
      names.main = package + scopes.back();
    }
  }
  return names;
}

}  // namespace chessroute::check
