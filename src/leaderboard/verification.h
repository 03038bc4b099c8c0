#pragma once

#include "leaderboard/contest.h"
#include "puzzle/text.h"

namespace hanoi::leaderboard {

inline constexpr size_t longest_record = 60'000;

[[nodiscard]] bool is_secret(std::string_view text);
[[nodiscard]] Contest daily_contest(Date date);

// Each of these throws a `Refusal` for input that it cannot accept.

/// All that is stored of a player's secret.
[[nodiscard]] std::string hash_of_player(std::string_view secret);

/// The name as it is shown.
[[nodiscard]] std::string verified_name(std::string_view name);

[[nodiscard]] std::string verified_title(std::string_view title);

struct VerifiedGame {
  Performance performance;
  /// As the core writes it.
  std::string record;
  std::string record_hash;
};

/// Replays a record, which must be a finished game of that contest, at a human pace where time ranks.
[[nodiscard]] VerifiedGame verified_game(std::string_view record, const Contest& contest);

[[nodiscard]] std::string new_secret();
[[nodiscard]] std::string new_attempt_id();
[[nodiscard]] std::string new_room_id();
/// Eight digits, which every keyboard has and nobody misreads.
[[nodiscard]] std::string new_room_code();
/// What the space that a network uses is counted under.
[[nodiscard]] int64_t share_of(std::string_view salt, std::string_view network);

}  // namespace hanoi::leaderboard
