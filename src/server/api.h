#pragma once

#include "leaderboard/leaderboard.h"
#include "server/http.h"

namespace hanoi::server {

/// Answers a request under /api/, inside a transaction of `board`. Only a `StoreError` escapes.
[[nodiscard]] Response answer_api(const Request& request, leaderboard::Leaderboard& board);

/// What `GET /api/v1/daily` and `hanoi daily --json` give.
[[nodiscard]] std::string daily_json(Date date);

}  // namespace hanoi::server
