#pragma once

#include "coach/loss.h"

namespace hanoi::coach {

/// The first peg on a lone disc's way between two different pegs.
[[nodiscard]] Peg next_peg(const Puzzle& puzzle, Peg from, Peg to);

/// Looks for what a player could have seen to be wrong with a setup. `reason` has its fault and parked disc.
void find_clue(const Loss& loss, const KeyMove& better, Reason& reason);

}  // namespace hanoi::coach
