#pragma once

#include "check/move_list.h"
#include "check/solution.h"

namespace hanoi::check {

/// Works out how the file counts, and whatever `given` leaves open of the puzzle.
[[nodiscard]] Result<Solution> infer_solution(MoveList list, const Given& given);

/// The puzzle of a file that states its own start and goal, where `given` does not override them.
[[nodiscard]] Result<Puzzle> stated_puzzle(const Given& given, const Position& start, const Position& goal);

}  // namespace hanoi::check
