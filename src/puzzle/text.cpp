#include "puzzle/text.h"

#include <algorithm>
#include <bit>

namespace hanoi {
namespace {

constexpr bool is_space(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

}  // namespace

void Piece::append_to(std::string& out) const {
  if (!is_count_) {
    out += text_;
    return;
  }
  std::array<char, 20> digits{};
  size_t first = digits.size();
  for (uint64_t rest = count_; rest != 0 || first == digits.size(); rest /= 10) {
    digits[--first] = static_cast<char>('0' + (rest % 10));
  }
  out.append(&digits[first], digits.size() - first);
}

std::string join(std::initializer_list<Piece> pieces) {
  std::string out;
  for (const Piece& piece : pieces) piece.append_to(out);
  return out;
}

Error error(std::initializer_list<Piece> pieces) { return {join(pieces)}; }

std::string counted(uint64_t count, std::string_view noun) {
  return join({count, " ", noun, count == 1 ? "" : "s"});
}

std::string excerpt(std::string_view text) {
  constexpr size_t longest = 60;
  std::string out = "\"";
  while (!text.empty() && out.size() <= longest) {
    const std::string_view before = text;
    const bool printable = is_printable(take_character(text));
    out += printable ? before.substr(0, before.size() - text.size()) : "?";
  }
  out += text.empty() ? "\"" : "...\"";
  return out;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (;;) {
    const size_t end = text.find(separator);
    parts.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
    words.emplace_back(text.begin(), std::ranges::find_if(text, is_space));
  }
  return words;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line(text.begin(),
                              std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }));
  text.remove_prefix(line.size());
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

std::optional<int64_t> parse_count(std::string_view text) {
  if (text.empty() || text.size() > 18) return std::nullopt;
  int64_t count = 0;
  for (const char c : text) {
    if (!is_digit(c)) return std::nullopt;
    count = (count * 10) + (c - '0');
  }
  return count;
}

std::optional<char32_t> take_character(std::string_view& text) {
  const auto lead = static_cast<uint8_t>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const auto following = static_cast<size_t>(std::countl_one(lead) - 1);
  if (following < 1 || following > 3 || following > text.size()) return std::nullopt;
  char32_t character = lead & (0x3FU >> following);
  for (const char c : text.substr(0, following)) {
    const auto byte = static_cast<uint8_t>(c);
    if ((byte & 0xC0U) != 0x80U) return std::nullopt;
    character = character << 6U | (byte & 0x3FU);
  }
  constexpr std::array<char32_t, 4> least{0, 0x80, 0x800, 0x10000};
  const bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < least[following] || character > 0x10FFFF || is_surrogate) return std::nullopt;
  text.remove_prefix(following);
  return character;
}

}  // namespace hanoi
