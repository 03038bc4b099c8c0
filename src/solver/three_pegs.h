#pragma once

#include "solver/step_sink.h"

/// Three pegs need no search.
namespace hanoi::three_pegs {

/// The peg that is neither `a` nor `b`.
[[nodiscard]] constexpr Peg third(Peg a, Peg b) { return peg_at(3 - index(a) - index(b)); }

/// In O(discs).
[[nodiscard]] uint64_t distance(const Puzzle& puzzle);

/// The first move of `solve`, in O(discs). The puzzle must not be solved.
[[nodiscard]] Move first_move(const Puzzle& puzzle);

/// In constant memory.
void solve(const Puzzle& puzzle, const StepSink& sink);

}  // namespace hanoi::three_pegs
