#pragma once

#include "check/solution.h"
#include "check/statement.h"

namespace hanoi::check {

/// The first move whose letter, size or other word for its disc is not that of the disc that moves.
/// `rows` are the solution's moves as they were written.
[[nodiscard]] std::optional<Solution::Fault> first_misnamed(const Solution& solution,
                                                            const std::deque<Row>& rows);

/// The refusal for moves that solve the puzzle and keep to one number for each disc, but not to its own.
[[nodiscard]] std::optional<Error> doubt_of_numbering(const Solution& solution);

}  // namespace hanoi::check
