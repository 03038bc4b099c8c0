#pragma once

#include "game/game.h"

namespace hanoi {

/// A place among a player's kept games that a finished game competes for.
struct Claim {
  /// Stored with the player's data, so these names never change:
  /// "free 8 4", "challenge easy stars", "challenge easy score", "daily 2026-12-25".
  std::string place;
  /// Lower is better, compared in order.
  std::pair<int64_t, int64_t> merit;
};

/// Whether the game can still set a record. Free play needs a tower and no help.
[[nodiscard]] bool counts(const Game& game);

[[nodiscard]] std::vector<Claim> claims(const Game& game);

/// Whether `claim` takes its place from `holder`. A tie does not, so a day's first Daily stays.
[[nodiscard]] bool beats(const Claim& claim, const Game& holder);

}  // namespace hanoi
