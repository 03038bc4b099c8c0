#pragma once

#include <algorithm>
#include <array>
#include <deque>
#include <ranges>

#include "check/tokens.h"

namespace hanoi::check {

/// A peg or a disc as it was written, before it is known how the text names and counts them.
struct Value {
  /// `disc` is a disc that stands for the place on top of it, as in a planner's actions.
  enum Form : uint8_t { absent, number, letter, word, disc };

  Form form : 3 = absent;
  int32_t value : 29 = 0;

  [[nodiscard]] static Value of(const Token& token) {
    return {static_cast<Form>(1 + std::min(2, static_cast<int>(token.kind))),
            token.value + (token.kind == Kind::role ? first_role : 0)};
  }
  friend bool operator==(Value a, Value b) { return a.form == b.form && a.value == b.value; }
};

/// A move, or a line that may turn out to be one by the template that it shares with others.
struct Row {
  /// The places of a move's values. `lead` is a number with no label: the disc, or the move's own.
  /// `total` is a lone number such as 13, which may be a count, and `shown` how many discs a position has.
  enum Slot : uint8_t { lead, disc, from, to, total, shown };

  std::array<Value, 6> values{};
  int32_t line = 0;
  /// Its place in the text, while rows are being sorted.
  uint32_t order = 0;
  /// Equal for the rows of one template.
  uint32_t shape = 0;
  /// Hashes of what lies between this and the row before, which is 0 for nothing, and of its own words.
  uint16_t gap = 0;
  uint16_t wording = 0;
  /// As in "8." or "Step 8:", or 0.
  uint16_t numbering = 0;
  /// The letter that it gives its disc, or else `Token::size`.
  uint8_t disc_name = 0;
  Mood mood = Mood::plain;
  uint8_t unknown_words : 4 = 0;
  bool is_bare : 1 = false;
  /// Whether the disc is only a number after the pegs, which may yet be the move's own.
  bool has_disc_last : 1 = false;
  /// Or it follows the call that makes it, in a trace of the recursion. Either way the move may come again.
  bool is_heading : 1 = false;
  bool begins_list : 1 = false;
  bool follows_ellipsis : 1 = false;
  bool is_bracketed : 1 = false;
  /// Whether only its template, and no word or arrow, can make it a move.
  bool is_unlabelled : 1 = false;
  /// Whether its line has such words as "source" and "target", and no disc.
  bool has_roles : 1 = false;
  /// As "solve(2, A, C, B)" is.
  bool is_call : 1 = false;
  /// Whether prose goes on after it on its line.
  bool is_quoted : 1 = false;
  /// Whether it takes several discs at once.
  bool is_heap : 1 = false;

  [[nodiscard]] bool names(Slot slot) const { return values[slot].form != Value::absent; }
  /// Whether words or arrows say which value is which.
  [[nodiscard]] bool is_directed() const { return !is_bare && !is_unlabelled; }
};

using Rows = std::ranges::subrange<std::deque<Row>::iterator>;

[[nodiscard]] inline bool has_peg(const Rows& rows, int number) {
  const Value wanted{Value::number, number};
  return std::ranges::any_of(
      rows, [&](const Row& row) { return row.values[Row::from] == wanted || row.values[Row::to] == wanted; });
}

/// What one line, or one item of a list, says.
struct Statement {
  enum Kind : uint8_t { remark, legend, moves, unlabelled, outline, near_miss };

  Kind kind = remark;
  /// Moves, or for `unlabelled` the values of each sentence.
  std::vector<Row> rows;
  uint32_t first_word = 0;
};

/// `statement` is reused, and `tokens` is spent.
void read_statement(Tokens& tokens, Statement& statement);

}  // namespace hanoi::check
