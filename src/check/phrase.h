#pragma once

#include <algorithm>

#include "check/tokens.h"

/// What comes before a line's moves, and the lines that only look like moves.
namespace hanoi::check {

using Phrase = std::span<const Token>;

[[nodiscard]] inline bool has(Phrase tokens, Kind kind) {
  return std::ranges::find(tokens, kind, &Token::kind) != tokens.end();
}

/// Without its numbering, or a label such as "Moves:".
[[nodiscard]] Phrase without_preamble(Phrase tokens);

/// A list's first line may have words such as "Output:" before those of its template.
[[nodiscard]] Phrase without_label(Phrase tokens);

/// Whether it speaks of several discs, or of a tower, before any single move is complete.
[[nodiscard]] bool is_outline(Phrase tokens);

/// As in "Do not move disc 3 to B".
[[nodiscard]] bool is_denied(Phrase phrase);

/// "hanoi(2, A, B, C)".
[[nodiscard]] bool echoes_call(Phrase phrase);

/// What follows a call for one disc, as in "hanoi(1, A, C, B) -> move disc 1 from A to C", or else all of it.
[[nodiscard]] Phrase without_base_call(Phrase phrase);

/// The moves that spell an outline out, as in "Move 2 discs to B: A->C, A->B, C->B", or else all of it.
[[nodiscard]] Phrase without_outline(Phrase phrase);

/// "A = left", "Leftmost: Source (S)".
[[nodiscard]] bool is_legend(Phrase phrase);

/// "peg 1: 3, 2", "A: 3 2" and "A: B: 2 1" list what pegs hold.
[[nodiscard]] bool is_contents(Phrase phrase);

}  // namespace hanoi::check
