#pragma once

#include "leaderboard/contest.h"

namespace hanoi::leaderboard {

struct Room {
  /// Since its last result, or since it was made.
  static constexpr std::chrono::days lifetime{90};
  /// Since the host last asked for it.
  static constexpr std::chrono::hours code_lifetime{24};
  /// Of those who have a result.
  static constexpr int64_t most_players = 1'000;
  static constexpr int64_t most_record_bytes = 20'000'000;

  int64_t number = 0;
  /// A contest for each. A race has one.
  std::vector<Contest> puzzles;
  std::string host_hash{};
  std::string title;
  bool is_open = true;
  bool hides_minimums = false;
  Instant active{};

  [[nodiscard]] const std::string& id() const { return puzzles.front().opening.id; }
  [[nodiscard]] const Mode& mode() const { return *puzzles.front().opening.mode; }
  /// Whether its players are shown ranks. The best of them would give a hidden minimum away.
  [[nodiscard]] bool has_ranks() const { return puzzles.size() == 1 && !hides_minimums; }
};

/// Someone who has given a name or a result in a room.
struct Player {
  int64_t number = 0;
  int64_t room = 0;
  std::string hash;
  /// As given, and as shown: nobody else in the room has the second.
  std::string name{};
  std::string distinct_name{};
  bool is_removed = false;
  /// A bit for each puzzle that they have opened.
  uint32_t begun = 0;
  /// The one that they are at, from 1, or 0 for none.
  size_t at_puzzle = 0;
  Instant at_since{};
};

}  // namespace hanoi::leaderboard
