#pragma once

#include <string_view>

#include "check/tokens.h"

namespace hanoi::check {

/// Of a word in lower case. Known words fix a slot's role. All others are wording, in whatever language.
[[nodiscard]] Token meaning_of(std::string_view word);

/// What a line in lower case does: announce the answer, or take back what came before it. Each takes a whole
/// label, such as "Final answer:", since a sentence that only speaks of an answer may mean someone else's.
[[nodiscard]] bool announces_answer(std::string_view line);
[[nodiscard]] bool starts_over(std::string_view line);

}  // namespace hanoi::check
