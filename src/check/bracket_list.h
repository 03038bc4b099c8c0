#pragma once

#include "check/move_list.h"

namespace hanoi::check {

/// Where a list in JSON or Python form opens on this line, if one does.
[[nodiscard]] std::optional<size_t> find_list(std::string_view line);

/// Reads the list that `text` begins with into `list`, and removes it from `text`. It may span lines,
/// which `line` counts. `label` is what stood before it, such as `moves =`.
[[nodiscard]] Status take_list(std::string_view& text, int& line, std::string_view label, size_t most_moves,
                               MoveList& list);

}  // namespace hanoi::check
