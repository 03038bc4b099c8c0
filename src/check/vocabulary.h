#pragma once

#include <string_view>

#include "check/tokens.h"

namespace hanoi::check {

/// Of a word in lower case. Known words fix a slot's role. All others are wording, in whatever language.
[[nodiscard]] Token meaning_of(std::string_view word);

/// What a line in lower case does: speak of the answer, or take back what came before it. Either parts two
/// lists.
[[nodiscard]] bool announces_answer(std::string_view line);
[[nodiscard]] bool starts_over(std::string_view line);

/// Whether such a line is a whole label, as "Final answer:" is, and so says which list is meant. A sentence
/// may speak of someone else's.
[[nodiscard]] bool is_label(std::string_view line);

}  // namespace hanoi::check
