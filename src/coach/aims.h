#pragma once

#include "game/game.h"

namespace hanoi::coach {

/// Something to aim for: a position, and the move that it makes way for.
struct Aim {
  Position position;
  Step step;

  friend bool operator==(const Aim&, const Aim&) = default;
};

/// The key move of a shortest way, then that of the way to it, and so on down to a move that can be made at
/// once. While `held` still lies on a shortest way, they begin with it. The puzzle must not be solved.
[[nodiscard]] Result<std::vector<Aim>> aims(const Puzzle& puzzle, const std::optional<Aim>& held,
                                            Solver& solver);

/// Whether the game is untimed, has hints, and is no nearer home than it was a run of moves ago.
[[nodiscard]] bool is_stuck(const Playthrough& game, Solver& solver);

}  // namespace hanoi::coach
