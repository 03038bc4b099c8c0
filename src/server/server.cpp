#include "server/server.h"

#include <csignal>
#include <cstdio>

#include "leaderboard/copies.h"
#include "server/site.h"

namespace hanoi::server {

void serve(const Settings& settings, std::span<const Asset> page, const OnListening& on_listening) {
  // A closed log must fail one write, not end the process.
  std::signal(SIGPIPE, SIG_IGN);

  const auto claim = leaderboard::forbid_restoring(settings.database);
  leaderboard::Leaderboard board(
      settings.database, leaderboard::now, [&](const leaderboard::Upgrade& upgrade) {
        std::fprintf(stderr, "hanoi: upgraded %s from version %zu; a copy of it as it was is in %s\n",
                     settings.database.c_str(), upgrade.old_version, upgrade.copy.c_str());
      });
  if (!board.is_writable()) {
    std::fprintf(stderr, "hanoi: the disk that holds %s is full; results are refused until it has room\n",
                 settings.database.c_str());
  }
  if (!settings.has_rooms) board.rooms().turn_off();
  if (settings.room_share) board.space().set_share(*settings.room_share);
  Site site(board, page, settings.writes_per_minute);
  serve_http(settings.listening, std::bind_front(&Site::answer, &site), on_listening);
}

}  // namespace hanoi::server
