#pragma once

#include "check/answer.h"

/// The last stage: how an answer counts and orders its numbers.
namespace hanoi::check {

/// The usual way, unless only another solves the puzzle.
[[nodiscard]] Result<Solution> solution_of(Answer answer, const Question& question);

}  // namespace hanoi::check
