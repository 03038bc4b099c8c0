#pragma once

#include "check/answer.h"

namespace hanoi::check {

/// Rewrites pegs that have letters or words as numbers from 1, by one naming for the whole answer. If the
/// given goal is one of those names, it becomes the puzzle's goal.
Status number_named_pegs(Answer& answer, const Given& given, Puzzle& puzzle);

}  // namespace hanoi::check
