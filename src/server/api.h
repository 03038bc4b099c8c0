#pragma once

#include "leaderboard/leaderboard.h"
#include "server/http.h"
#include "server/wrong_codes.h"

namespace hanoi::server {

/// Answers a request under /api/, inside a transaction of `board`. Only a `StoreError` escapes.
[[nodiscard]] Response answer_api(const Request& request, leaderboard::Leaderboard& board,
                                  WrongCodes& wrong_codes);

/// Whether its reply may come in parts, each of which must then be read inside a transaction.
[[nodiscard]] bool asks_for_list(const Request& request);

/// What `GET /api/v1/daily` and `hanoi daily --json` give.
[[nodiscard]] std::string daily_json(Date date);

}  // namespace hanoi::server
