#pragma once

#include <cstdint>

#include "game/calendar.h"

namespace hanoi {

inline constexpr Milliseconds extra_move_penalty{5'000};
inline constexpr Milliseconds hint_penalty{20'000};

/// How a finished game was played.
struct Performance {
  int moves = 0;
  int minimum = 0;
  int hints = 0;
  Milliseconds time{};

  [[nodiscard]] constexpr int extra_moves() const { return moves - minimum; }
};

/// The minimum plus a quarter of it, rounded up.
[[nodiscard]] constexpr int most_moves_for_two_stars(int minimum) { return minimum + ((minimum + 3) / 4); }

[[nodiscard]] constexpr int stars(const Performance& played) {
  if (played.moves == played.minimum) return 3;
  return played.moves <= most_moves_for_two_stars(played.minimum) ? 2 : 1;
}

/// Lower is better.
struct Score {
  Milliseconds time;
  Milliseconds for_extra_moves;
  Milliseconds for_hints;

  [[nodiscard]] constexpr Milliseconds total() const { return time + for_extra_moves + for_hints; }
};

[[nodiscard]] constexpr Score score(const Performance& played) {
  return {played.time, played.extra_moves() * extra_move_penalty, played.hints * hint_penalty};
}

}  // namespace hanoi
