#pragma once

#include "coach/loss.h"

namespace hanoi::coach {

/// A loss as a puzzle of its own, in which the better way is perfect and the same mistake is not.
struct Retry {
  /// An index into the game's moves: the first that leaves the better way. The puzzle starts just before it.
  size_t fork = 0;
  /// Its goal is the game's own wherever that is near and keeps the promise above. Only a list of moves that
  /// goes on past its goal gives one that is solved already.
  Puzzle puzzle;
  /// From the fork to the end of the stretch, and then the move that the stretch prepared.
  std::vector<Step> better_way;
  /// How many moves from the fork show the difference best, as played and on the better way.
  size_t played_shown = 0;
  size_t better_shown = 0;
};

/// `goal` and `moves` are those of the whole game.
[[nodiscard]] Result<Retry> retry_of(const Loss& loss, const Position& goal, std::span<const Move> moves,
                                     Solver& solver);

}  // namespace hanoi::coach
