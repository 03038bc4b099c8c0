#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace hanoi::check {

enum class Kind : uint8_t {
  number,
  /// A peg by letter, by place ("left") or by role ("source"). The value is its index, or `last_peg`.
  letter,
  place,
  role,
  from,
  /// "to", or an arrow.
  to,
  /// "using", whose peg is not part of the move.
  via,
  disc_word,
  move_word,
  step_word,
  /// "peg", "the": may stand between "from" and its peg.
  filler,
  /// "discs", "total", "Hanoi": marks a line that is about the solution and not part of it.
  title_word,
  other_word,
  open,
  close,
};

/// What lies before a token. Moves on one line are parted by wider gaps than the pegs within them.
enum class Gap : uint8_t { none, dash, comma, space, colon, comma_and_space, stop };

/// The value of "right" and "target", whose index depends on how many pegs there are.
inline constexpr int last_peg = -1;

/// The value of a `Kind::to` that is not a word.
inline constexpr int arrow = 1;

struct Token {
  Kind kind;
  Gap gap = Gap::none;
  /// Of a number.
  uint8_t digits = 0;
  int32_t value = 0;

  [[nodiscard]] bool is_number() const { return kind == Kind::number; }
  [[nodiscard]] bool may_be_peg() const { return kind <= Kind::role; }
};

using Tokens = std::vector<Token>;

/// Case, punctuation, a trailing comment and remarks in brackets are left behind.
[[nodiscard]] Tokens tokenize(std::string_view text);

[[nodiscard]] bool has(const Tokens& tokens, Kind kind);

}  // namespace hanoi::check
