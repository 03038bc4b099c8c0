#include "check/plain_text.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "puzzle/text.h"

namespace hanoi::check {
namespace {

struct Replacement {
  char32_t first;
  char32_t last;
  std::string_view plain;
};

constexpr std::array<Replacement, 24> replacements{{
    {0x0000, 0x0000, ""},    {0x001A, 0x001A, ""},    {0x00A0, 0x00A0, " "},  {0x2000, 0x200A, " "},
    {0x200B, 0x200F, ""},    {0x2010, 0x2015, "-"},   {0x2018, 0x2019, "'"},  {0x201C, 0x201E, "\""},
    {0x2022, 0x2022, "*"},   {0x2026, 0x2026, "..."}, {0x2028, 0x2029, "\n"}, {0x202F, 0x202F, " "},
    {0x2192, 0x2192, "->"},  {0x21A6, 0x21A6, "->"},  {0x21D2, 0x21D2, "->"}, {0x2212, 0x2212, "-"},
    {0x22EE, 0x22EF, "..."}, {0x2794, 0x27BE, "->"},  {0x27F6, 0x27F9, "->"}, {0x3000, 0x3000, " "},
    {0x3001, 0x3001, ","},   {0x3002, 0x3002, ". "},  {0xFE0F, 0xFE0F, ""},   {0xFEFF, 0xFEFF, ""},
}};

std::string unescaped(std::string_view text) {
  std::string out;
  for (size_t open = text.find('"'); open != std::string_view::npos; open = text.find('"')) {
    size_t close = open + 1;
    while (close < text.size() && text[close] != '"' && text[close] != '\n')
      close += text[close] == '\\' ? 2 : 1;
    const std::string_view literal = text.substr(open, close + 1 - open);
    const auto value = literal.find('\\') == std::string_view::npos
                           ? nlohmann::json()
                           : nlohmann::json::parse(literal, nullptr, false);
    out += text.substr(0, open);
    std::string inner =
        value.is_string() ? join({"\"", *value.get_ptr<const std::string*>(), "\""}) : std::string(literal);
    if (value.is_string())
      std::ranges::replace_if(inner, [](char c) { return c == '\n' || c == '\r'; }, inner_line_end);
    out += inner;
    text.remove_prefix(open + literal.size());
  }
  return out += text;
}

/// Python and JavaScript also quote with ', which cannot be told from an apostrophe. So a line with several
/// escaped line ends is taken for a string.
void end_escaped_lines(std::string& text) {
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = take_line(rest);
    std::vector<size_t> ends;
    for (size_t at = 0; (at = line.find("\\n", at)) != std::string_view::npos; at += 2)
      ends.push_back(static_cast<size_t>(line.data() - text.data()) + at);
    if (ends.size() < 3) continue;
    for (const size_t at : ends) {
      if (at > 1 && text.compare(at - 2, 2, "\\r") == 0) text[at - 2] = text[at - 1] = ' ';
      text[at] = ' ';
      text[at + 1] = inner_line_end;
    }
  }
}

void append_plain(char32_t character, std::string_view written, std::string& out) {
  for (const auto& [first, last, plain] : replacements) {
    if (character < first || character > last) continue;
    out += plain;
    return;
  }
  if (character >= 0xFF01 && character <= 0xFF5E) {
    out += static_cast<char>(character - 0xFEE0);  // Full-width forms.
  } else if ((character >= 0x660 && character <= 0x669) || (character >= 0x6F0 && character <= 0x6F9)) {
    out += static_cast<char>('0' + (character % 16));  // Arabic and Persian digits.
  } else {
    out += character == U'\uFFFD' ? "\uFFFD" : written;
  }
}

}  // namespace

std::string plain_text(std::string text) {
  if (text.find('\\') != std::string::npos) {
    text = unescaped(text);
    end_escaped_lines(text);
  }
  // Each of a list of positions is read as a line.
  for (size_t at = text.find("[[["); (at = text.find("]],", at)) != std::string::npos;)
    text[at += 2] = inner_line_end;
  if (std::ranges::all_of(
          text, [](char c) { return (c >= ' ' && c <= '~') || c == '\n' || c == '\r' || c == '\t'; }))
    return text;
  std::string plain;
  plain.reserve(text.size());
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view before = rest;
    const char32_t character = take_character(rest).value_or(U'\uFFFD');
    if (character == 0x1B) {
      // A terminal's colour code runs to the next letter.
      rest.remove_prefix(
          std::min(rest.size(), std::min(rest.size(), rest.find_first_not_of("[;0123456789")) + 1));
    } else {
      append_plain(character, before.substr(0, before.size() - rest.size()), plain);
    }
  }
  return plain;
}

}  // namespace hanoi::check
