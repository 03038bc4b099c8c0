#pragma once

#include "coach/aims.h"
#include "puzzle/notation.h"
#include "puzzle/text.h"

namespace hanoi::wasm {

/// A move and the position that it is made from, as text that the page only hands back.
[[nodiscard]] inline std::string token_of(const Position& position, Move move) {
  return join({index(move.from), index(move.to), to_text(position)});
}

[[nodiscard]] inline std::optional<coach::Aim> read_token(std::string_view token) {
  const auto position = parse_position(token.substr(std::min<size_t>(2, token.size())));
  if (!position) return std::nullopt;
  return coach::Aim{*position, position->step({peg_at(token[0] - '0'), peg_at(token[1] - '0')})};
}

}  // namespace hanoi::wasm
