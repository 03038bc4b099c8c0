#pragma once

#include <nlohmann/json.hpp>

#include "leaderboard/leaderboard.h"
#include "server/http.h"
#include "server/wrong_codes.h"

/// What the routes share.
namespace hanoi::server {

using Json = nlohmann::ordered_json;

struct Call {
  leaderboard::Leaderboard& board;
  const Request& request;
  /// What stood for the route's `*`.
  std::string_view argument;
  WrongCodes& wrong_codes;
  std::string network = network_of(request.address);

  [[nodiscard]] leaderboard::Sender from(std::string_view secret) const { return {secret, network}; }
};

[[nodiscard]] std::string printed(const Json& json);
[[nodiscard]] Response reply_with(const Json& json);
[[nodiscard]] Json to_json(const leaderboard::Entry& entry);
/// `total`, and the `entries` that the query's limit and offset name.
[[nodiscard]] Json page_asked_for(const Call& call, leaderboard::ContestKey contest);

}  // namespace hanoi::server
