#pragma once

#include <optional>

#include "check/written_move.h"

namespace hanoi::check {

using WrittenMoves = std::vector<WrittenMove>;

/// The moves on one line, as sentences, arrows or bare pegs. Nothing unless the whole line is understood.
[[nodiscard]] std::optional<WrittenMoves> read_phrase(const Tokens& tokens);

/// Whether a line that could not be read was probably meant as a move.
[[nodiscard]] bool looks_like_move(const Tokens& tokens);

/// Whether the line has "disc" and a number.
[[nodiscard]] bool names_a_disc(const Tokens& tokens);

}  // namespace hanoi::check
