#pragma once

#include "check/tokens.h"

namespace hanoi::check {

/// The value of a word that only its neighbours can settle: "moves" may be a verb, and "tower" the whole
/// pile.
inline constexpr int has_two_senses = 1;

/// `word` is in lower case.
[[nodiscard]] Token meaning_of(std::string_view word);

/// Whether a label such as "initial_state" introduces a position, so that its list holds no moves.
[[nodiscard]] bool labels_a_position(std::string_view label);

}  // namespace hanoi::check
