#pragma once

#include <cstdint>
#include <vector>

#include "server/http.h"
#include "server/proxies.h"

namespace hanoi::server {

struct Listening {
  std::string host = "127.0.0.1";
  uint16_t port = 8080;
  Proxies proxies{};
};

using Handler = std::function<void(const Request&, Reply)>;
using OnListening = std::function<void(const std::vector<std::string>& urls)>;

/// Serves until SIGTERM or SIGINT, then finishes the requests in hand. Throws if it cannot listen.
void serve_http(const Listening& listening, const Handler& handler, const OnListening& on_listening);

}  // namespace hanoi::server
