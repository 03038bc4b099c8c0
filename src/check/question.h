#pragma once

#include "check/solution.h"

/// Which puzzle an answer is judged against. Nothing here looks at its prose.
namespace hanoi::check {

/// What every stage of reading is told.
struct Question {
  Given given;
  Puzzle puzzle;
  /// How many moves the memory budget has room for.
  size_t most_rows;

  /// Each remark on a move is a list, and takes the room of several moves.
  [[nodiscard]] size_t most_lists() const { return most_rows / 16; }
};

/// The puzzle in the header that `hanoi solve --format json` writes.
[[nodiscard]] std::optional<Puzzle> header_of(std::string_view text);

/// What is given, and from the file's `own` puzzle what that leaves open. One of the two must have a start.
/// A goal that is a peg's name is left as the last peg, for the file's names to settle.
[[nodiscard]] Result<Puzzle> puzzle_asked(const Given& given, const std::optional<Puzzle>& own);

/// Whether a goal can only be a name that a file gives a peg.
[[nodiscard]] bool is_peg_name(std::string_view goal, int pegs);
[[nodiscard]] Error pegs_have_numbers(std::string_view name);

/// The tower that the moves take whole to another peg, on the puzzle's pegs or a fourth, and under its rules.
[[nodiscard]] std::optional<Puzzle> tower_solved_by(const Solution& solution);

/// "This solves 2 discs, not 3."
[[nodiscard]] std::string difference_in_words(const Solution& solution);

}  // namespace hanoi::check
