#pragma once

#include "check/solution.h"
#include "game/review.h"

namespace hanoi::check {

/// A move that the verdict points to.
struct Finding {
  /// From 1.
  size_t move;
  /// A sentence that begins with the line.
  std::string explanation;
};

struct Verdict {
  enum class Outcome : uint8_t { optimal, solved, unfinished, illegal };

  Outcome outcome = Outcome::optimal;
  size_t moves = 0;
  uint64_t minimum = 0;
  std::optional<Finding> first_illegal{};
  std::optional<Finding> first_wasted{};
  /// Why `first_wasted` could not be looked for: the positions on the way were past the memory budget.
  std::optional<Error> not_graded{};
  size_t legal_moves = 0;
  /// Where the legal moves end, and how far that is from the goal if the budget lets it be known.
  Position end{};
  std::optional<uint64_t> moves_left{};
  /// That the moves are a whole solution to another puzzle, as a sentence, or nothing.
  std::string other_puzzle{};

  [[nodiscard]] bool passes() const { return outcome == Outcome::optimal || outcome == Outcome::solved; }
  [[nodiscard]] std::string_view name() const;
  /// The headline.
  [[nodiscard]] std::string summary() const;
  /// A line for each fault: another puzzle, then the illegal move, then the wasted one.
  [[nodiscard]] std::vector<std::string> findings() const;
};

/// In time linear in the number of moves.
[[nodiscard]] Result<Verdict> judge(const Solution& solution, Solver& solver);

}  // namespace hanoi::check
