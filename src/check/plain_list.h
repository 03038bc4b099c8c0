#pragma once

#include "check/answer.h"

namespace hanoi::check {

/// All that `--strict` reads: every line is a move or some moves, with no other word or remark.
[[nodiscard]] Result<Answer> read_plain_list(std::string_view text, size_t most_rows, LineUses& uses);

}  // namespace hanoi::check
