#include "check/encoding.h"

#include <algorithm>

#include "puzzle/text.h"

namespace hanoi::check {
namespace {

struct Replacement {
  char32_t first;
  char32_t last;
  std::string_view plain;
};

constexpr std::array<Replacement, 20> replacements{{
    {0x001A, 0x001A, ""},   {0x00A0, 0x00A0, " "}, {0x2000, 0x200A, " "},  {0x200B, 0x200F, ""},
    {0x2010, 0x2015, "-"},  {0x2018, 0x2019, "'"}, {0x201C, 0x201E, "\""}, {0x2022, 0x2022, "*"},
    {0x2028, 0x2029, "\n"}, {0x202F, 0x202F, " "}, {0x2192, 0x2192, "->"}, {0x21A6, 0x21A6, "->"},
    {0x21D2, 0x21D2, "->"}, {0x2212, 0x2212, "-"}, {0x2794, 0x27BE, "->"}, {0x27F6, 0x27F6, "->"},
    {0x27F9, 0x27F9, "->"}, {0x3000, 0x3000, " "}, {0xFE0F, 0xFE0F, ""},   {0xFEFF, 0xFEFF, ""},
}};

void append(char32_t character, std::string& out) {
  for (const auto& [first, last, plain] : replacements) {
    if (character < first || character > last) continue;
    out += plain;
    return;
  }
  if (character >= 0xFF01 && character <= 0xFF5E) character -= 0xFEE0;  // Full-width forms.
  if (character < 0x80) {
    out += static_cast<char>(character);
    return;
  }
  const unsigned following = 1U + (character >= 0x800 ? 1U : 0U) + (character >= 0x10000 ? 1U : 0U);
  out += static_cast<char>(0xFF80U >> following | character >> (6 * following));
  for (unsigned rest = following; rest > 0; --rest) {
    out += static_cast<char>(0x80U | (character >> (6 * (rest - 1)) & 0x3FU));
  }
}

/// Which byte of each pair is the high one, if the text is UTF-16.
std::optional<size_t> utf16_high_byte(std::string_view bytes) {
  if (bytes.size() < 2) return std::nullopt;
  if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) return 1;
  if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) return 0;
  return std::nullopt;
}

std::string to_utf8(std::string bytes) {
  std::string text;
  if (const auto high = utf16_high_byte(bytes)) {
    for (size_t at = 0; at + 1 < bytes.size(); at += 2) {
      const auto unit = static_cast<char32_t>((256 * static_cast<uint8_t>(bytes[at + *high])) +
                                              static_cast<uint8_t>(bytes[at + 1 - *high]));
      append(unit >= 0xD800 && unit <= 0xDFFF ? U'\uFFFD' : unit, text);
    }
    return text;
  }
  if (std::ranges::all_of(bytes, [](char c) { return static_cast<uint8_t>(c) < 0x80 && c != 0x1A; }))
    return bytes;
  text.reserve(bytes.size());
  for (std::string_view rest = bytes; !rest.empty();) {
    // A byte that is not UTF-8 is taken as Latin-1.
    const auto byte = static_cast<uint8_t>(rest.front());
    append(take_character(rest).value_or(byte), text);
  }
  return text;
}

}  // namespace

std::string plain_text(std::string bytes) {
  std::string text = to_utf8(std::move(bytes));
  // A terminal's colour codes run from an escape to the next letter.
  bool is_in_code = false;
  size_t kept = 0;
  for (const char c : text) {
    if (!is_in_code && c != '\x1B') text[kept++] = c;
    is_in_code = c == '\x1B' || (is_in_code && (c == '[' || c == ';' || is_digit(c)));
  }
  text.resize(kept);
  return text;
}

}  // namespace hanoi::check
