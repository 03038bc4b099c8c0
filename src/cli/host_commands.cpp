#include <cstdlib>
#include <thread>

#include "cli/commands.h"
#include "cli/output.h"
#include "game/daily.h"
#include "leaderboard/schema.h"
#include "puzzle/notation.h"
#include "puzzle/text.h"
#include "server/api.h"
#include "server/read_cache.h"
#include "server/server.h"
#include "solver/three_pegs.h"

namespace hanoi::cli {
namespace {

namespace fs = std::filesystem;

fs::path data_folder(const Flags& flags) {
  if (flags.data) return fs::absolute(flags.data->empty() ? "." : *flags.data);
  const char* const xdg = std::getenv("XDG_DATA_HOME");
  if (xdg != nullptr && fs::path(xdg).is_absolute()) return fs::path(xdg) / "hanoi";
  const char* const home = std::getenv("HOME");
  if (home == nullptr) throw std::runtime_error("HOME is not set; name a folder with --data");
  return fs::path(home) / ".local/share/hanoi";
}

fs::path database_in(const fs::path& folder) { return folder / "leaderboard.sqlite"; }

fs::path existing_database(const Flags& flags) {
  fs::path database = database_in(data_folder(flags));
  if (!fs::exists(database))
    throw std::runtime_error("there is no leaderboard at " + database.string() + " (see --data)");
  return database;
}

Date date_from(const Flags& flags) {
  return flags.date ? or_throw(parse_date(*flags.date)) : date_of(leaderboard::now());
}

}  // namespace

int run_daily(const Flags& flags) {
  const Date date = date_from(flags);
  const Puzzle puzzle = daily_puzzle(date);
  print(flags.json ? server::daily_json(date) + "\n"
                   : join({"date     ", to_text(date), "\nstart    ", to_text(puzzle.start), "\ngoal     ",
                           to_text(puzzle.goal), "\nminimum  ", three_pegs::distance(puzzle), "\n"}));
  return 0;
}

int run_serve(const Flags& flags) {
  const fs::path folder = data_folder(flags);
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure) throw std::system_error(failure, "cannot make the data folder " + folder.string());

  server::Settings settings{.listening = {.trusts_proxy = flags.trust_proxy},
                            .database = database_in(folder)};
  if (flags.host) settings.listening.host = *flags.host;
  if (flags.port) settings.listening.port = *flags.port;
  if (flags.rate_limit) settings.writes_per_minute = *flags.rate_limit;
  server::serve(settings, server::embedded_page(), [](const std::string& url) { print(url + "\n"); });
  return 0;
}

int run_backup(const Flags& flags) {
  leaderboard::back_up(existing_database(flags), flags.file);
  return 0;
}

int run_remove(const Flags& flags) {
  const Date date = date_from(flags);
  leaderboard::Leaderboard board(existing_database(flags), leaderboard::now);
  std::string name;
  board.transact(leaderboard::Access::write,
                 [&] { name = board.remove(date, flags.rank, flags.name).result.name; });
  // After this, no running server can still be showing it.
  std::this_thread::sleep_for(server::ReadCache::lifetime);
  print(join({"Removed rank ", flags.rank, " of ", to_text(date), ": ", excerpt(name), "\n"}));
  return 0;
}

}  // namespace hanoi::cli
