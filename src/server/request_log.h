#pragma once

#include <mutex>
#include <thread>

#include "server/http.h"

namespace hanoi::server {

/// A request's path as it is logged: without its query, and with anything that could be a secret masked.
[[nodiscard]] std::string loggable_path(std::string_view path);

/// One line a request on stderr, written by its own thread. If nothing reads them, lines are dropped
/// rather than let the server stall.
class RequestLog {
 public:
  RequestLog();

  /// From one thread only.
  void add(const Request& request, int status, size_t bytes);

 private:
  void write_out();

  std::time_t second_ = 0;
  std::string timestamp_;
  std::mutex mutex_;
  std::string pending_;
  std::jthread thread_;
};

}  // namespace hanoi::server
