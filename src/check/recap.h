#pragma once

#include "check/statement.h"

namespace hanoi::check {

/// Three lines that move a tower as a whole: the smaller discs aside, the largest across, and the rest on
/// top.
struct Recap {
  std::array<int32_t, 3> lines;
  Value source;
  Value target;
};

/// By the pegs that the lines name, and so in any language. The rows must be in the order of the text.
[[nodiscard]] std::vector<Recap> recaps_in(const std::deque<Row>& rows);

}  // namespace hanoi::check
