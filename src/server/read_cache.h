#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <optional>

#include "server/http.h"

namespace hanoi::server {

/// Pages of the leaderboard, ready to send. A write through this server empties it, and a page is dropped
/// after `lifetime`, so that a change by another program shows too.
class ReadCache {
 public:
  using Time = std::chrono::steady_clock::time_point;

  static constexpr std::chrono::milliseconds lifetime{100};

  [[nodiscard]] std::optional<Response> find(const Request& request) const;
  /// `read_at` is no later than the moment the database was read.
  void keep(const Request& request, const Response& response, Time read_at);
  void clear();

 private:
  mutable std::mutex mutex_;
  std::map<std::string, std::pair<Response, Time>, std::less<>> pages_;
};

}  // namespace hanoi::server
