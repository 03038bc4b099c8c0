#pragma once

#include "server/api_call.h"

namespace hanoi::server {

/// What is not shown is null.
struct Shown {
  bool minimums;
  bool bests;
};

/// What a request for a new room asks for, as the records of games not yet begun.
[[nodiscard]] std::vector<Record> puzzles_asked_for(std::string_view json);
/// `number` counts from 1, and an empty one means the first.
[[nodiscard]] const leaderboard::Contest& puzzle_of(const leaderboard::Room& room, std::string_view number);
/// For each puzzle: how many have finished it, and in how few moves.
[[nodiscard]] Json describe_puzzles(leaderboard::Leaderboard& board, const leaderboard::Room& room,
                                    Shown shown);
/// A row of the host's grid.
[[nodiscard]] Json describe_player(leaderboard::Leaderboard& board, const leaderboard::Room& room,
                                   const leaderboard::Player& player);

Response make_room(const Call& call);
Response show_room(const Call& call);
Response show_room_with_code(const Call& call);
Response give_code(const Call& call);
Response change_room(const Call& call);
Response delete_room(const Call& call);
Response join_room(const Call& call);
Response delete_room_player(const Call& call);
Response delete_room_entry(const Call& call);

}  // namespace hanoi::server
