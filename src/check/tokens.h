#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <vector>

namespace hanoi::check {

/// Those up to `role` are values: they may stand for a peg.
enum class Kind : uint8_t {
  number,
  letter,
  name,
  role,
  from,
  to,
  via,
  disc,
  move,
  step,
  filler,
  many,
  other
};

/// The punctuation before a token, from the weakest.
enum class Gap : uint8_t { none, dash, comma, space, colon, comma_and_space, stop };

/// What a word makes of a move in its sentence: one that is only supposed or quoted, or one that replaces
/// another.
enum class Mood : uint8_t { plain, supposes, amends };

/// The value of a name for the last peg, however many there are, and where roles and learnt names begin.
inline constexpr int last_peg = 4;
inline constexpr int first_role = 8;
inline constexpr int first_learnt = 10'000;
inline constexpr uint8_t largest_size = 5;
/// Each colour is this or more, and less than any letter.
inline constexpr uint8_t colour = largest_size + 1;
inline constexpr int32_t huge_number = 100'000'000;

struct Token {
  Kind kind = Kind::other;
  Gap gap = Gap::none;
  /// How many brackets are open.
  uint8_t depth = 0;
  uint8_t length = 0;
  /// A number, a letter in lower case, or the index of the peg that a name stands for.
  int32_t value = 0;
  /// A hash of the word, or 0 for a number or an arrow.
  uint32_t word = 0;
  bool is_capital = false;
  Mood mood = Mood::plain;
  /// From 1 for "smallest" to `largest_size`, a `colour`, or 0 for any other word.
  uint8_t size = 0;

  [[nodiscard]] bool is_value() const { return kind <= Kind::role; }
};

using Tokens = std::vector<Token>;
/// The hashes of words that this text uses as pegs' names.
using LearntNames = std::vector<uint32_t>;

/// Each word as it is written, by its hash.
using Spellings = std::map<uint32_t, std::string_view>;

/// FNV-1a, a byte at a time.
[[nodiscard]] constexpr uint32_t hashed(uint32_t hash, uint32_t more) { return (hash ^ more) * 16'777'619U; }

[[nodiscard]] constexpr uint32_t hashed_word(std::string_view word) {
  uint32_t hash = 1;
  for (const char c : word) hash = hashed(hash, c);
  return hash;
}

/// Up to a comment. `tokens` is reused, since a list may have millions of lines.
void tokenize(std::string_view text, const LearntNames& names, Tokens& tokens,
              Spellings* spellings = nullptr);

}  // namespace hanoi::check
