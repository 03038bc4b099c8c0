#include "server/server.h"

#include <csignal>

#include "puzzle/text.h"
#include "server/api_worker.h"
#include "server/rate_limiter.h"

namespace hanoi::server {

void serve(const Settings& settings, std::span<const Asset> page,
           const std::function<void(const std::string& url)>& on_listening) {
  // A closed log or a file size limit must fail one write, not end the process.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  leaderboard::Leaderboard board(settings.database, leaderboard::now);
  ApiWorker api(board);
  RateLimiter limiter(settings.writes_per_minute);

  const auto route = [&](const Request& request, Reply reply) {
    if (!request.target.starts_with("/api/")) {
      reply(answer_asset(request, page));
      return;
    }
    const auto wait =
        request.is_read() ? 0 : limiter.admit(request.address, std::chrono::steady_clock::now()).count();
    if (wait > 0) {
      reply(try_later(429, "rate_limited",
                      join({"this address is past its limit of ",
                            counted(settings.writes_per_minute, "write"), " a minute"}),
                      static_cast<int>(wait)));
      return;
    }
    api.answer(request, std::move(reply));
  };
  serve_http(settings.listening, route, on_listening);
}

}  // namespace hanoi::server
