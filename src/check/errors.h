#pragma once

#include "puzzle/text.h"

namespace hanoi::check {

[[nodiscard]] inline Error unreadable(int line, std::string_view text) {
  return error({"line ", line, ": cannot read ", excerpt(trim(text)),
                R"( as a move; write it as "1 3", "A -> C" or "move disc 1 from A to C")"});
}

[[nodiscard]] inline Error too_long() {
  return {"the solution is too long to check within the memory budget (see --memory)"};
}

}  // namespace hanoi::check
