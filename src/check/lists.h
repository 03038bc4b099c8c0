#pragma once

#include "check/survey.h"

/// The second stage: the rows of each template as lists of moves.
namespace hanoi::check {

/// Moves of one template that continue each other.
struct List {
  Rows rows;
  /// Whether it stands apart from the lists of its template, in words that only speak of moves.
  bool is_remark = false;
  /// Settled already for a solution of another size, among several in turn.
  Use use = Use::move;
  /// Whether its moves are the steps between positions.
  bool is_positions = false;

  [[nodiscard]] ptrdiff_t size() const { return std::ssize(rows); }
  [[nodiscard]] int32_t first_line() const { return rows.front().line; }
  [[nodiscard]] int32_t last_line() const { return rows.back().line; }
  [[nodiscard]] bool spans(int32_t line) const { return line >= first_line() && line <= last_line(); }
};

/// In the order of the text. The rules of the game tell going on from starting over, and choose nothing: a
/// wrong guess here can only leave lists that disagree.
[[nodiscard]] std::vector<List> lists_in(Survey& survey, const Question& question);

/// How many discs it takes whole to another peg, whatever its names for the pegs, or 0.
[[nodiscard]] int tower_moved_by(const List& list);

/// Whether one of `lines`, which are in order, is after `after` and no later than `last`.
[[nodiscard]] bool has_line_in(const std::vector<int32_t>& lines, int32_t after, int32_t last);

}  // namespace hanoi::check
