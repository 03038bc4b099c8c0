#pragma once

#include "solver/step_sink.h"

/// A tower on four pegs: park some small discs, move the rest on three pegs, bring the small ones back.
/// The best such split is a shortest solution (Bousch, 2014).
namespace hanoi::frame_stewart {

[[nodiscard]] uint64_t distance(int discs);

/// Moves in all if the `parked` smallest discs are set aside. At most 62 discs may be left.
[[nodiscard]] uint64_t cost_of_split(int discs, int parked);

/// How many discs `solve` parks.
[[nodiscard]] int best_split(int discs);

/// In constant memory.
void solve(int discs, Move move, const StepSink& sink);

/// The move that `solve` makes next, if it passes through `position` on its way from any tower to `goal`.
[[nodiscard]] std::optional<Move> next_move(const Position& position, Peg goal);

}  // namespace hanoi::frame_stewart
