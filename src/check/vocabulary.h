#pragma once

#include "check/tokens.h"

namespace hanoi::check {

/// The value of "moves", a title word unless a disc is what moves.
inline constexpr int may_be_verb = 1;

/// `word` is in lower case.
[[nodiscard]] Token meaning_of(std::string_view word);

/// Whether a label such as "initial_state" introduces a position, so that its list holds no moves.
[[nodiscard]] bool labels_a_position(std::string_view label);

}  // namespace hanoi::check
