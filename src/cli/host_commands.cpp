#include <cstdio>
#include <cstdlib>
#include <thread>

#include "cli/commands.h"
#include "cli/output.h"
#include "cli/puzzle_flags.h"
#include "game/daily.h"
#include "leaderboard/copies.h"
#include "leaderboard/private_files.h"
#include "leaderboard/refusal.h"
#include "puzzle/notation.h"
#include "puzzle/text.h"
#include "server/api.h"
#include "server/public_address.h"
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

fs::path database_in_made_folder(const Flags& flags) {
  const fs::path folder = data_folder(flags);
  const std::error_code failure = leaderboard::make_private_folder(folder);
  if (failure) throw std::system_error(failure, "cannot make the data folder " + folder.string());
  return database_in(folder);
}

std::pair<int64_t, int64_t> ranks_from(const Flags& flags) {
  if (!flags.rank && !flags.name && !flags.room)
    throw std::runtime_error("say which entries to remove, with --rank or --name");
  return or_throw(range_from("--rank", flags.rank.value_or(join({"1-", INT32_MAX}))));
}

Date date_from(const Flags& flags) {
  return flags.date ? or_throw(parse_date(*flags.date)) : date_of(leaderboard::now());
}

/// Empty if none is given.
std::string site_from(const Flags& flags) {
  const auto site = flags.public_url ? server::parse_public_url(*flags.public_url) : std::string();
  if (!site) throw std::runtime_error("--public-url: " + site.error().message);
  return *site;
}

server::Proxies proxies_from(const Flags& flags) {
  server::Proxies proxies;
  if (flags.trust_proxy) proxies.add_this_machine();
  for (const std::string& network : flags.trusted_proxies) {
    if (const Status added = proxies.add(network); !added)
      throw std::runtime_error("--trust-proxy-at: " + added.error().message);
  }
  return proxies;
}

/// The one that --room names.
leaderboard::Room room_from(const Flags& flags, leaderboard::Rooms& rooms) try {
  return rooms.with_id(flags.room.value_or(""));
} catch (const leaderboard::Refusal& refusal) {
  throw std::runtime_error(join({"--room: ", refusal.what(), " (hanoi rooms lists their ids)"}));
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
  server::Settings settings{.listening = {.proxies = proxies_from(flags)},
                            .database = database_in_made_folder(flags)};
  settings.has_rooms = !flags.no_rooms;
  if (flags.room_share) settings.room_share = *flags.room_share * 1'000'000;
  if (flags.host) settings.listening.host = *flags.host;
  if (flags.port) settings.listening.port = *flags.port;
  if (flags.rate_limit) settings.writes_per_minute = *flags.rate_limit;
  const server::AddressedPage page(server::embedded_page(), site_from(flags));
  server::serve(settings, page.assets(), [](const std::vector<std::string>& urls) {
    std::string lines;
    for (const std::string& url : urls) lines += url + "\n";
    print(lines);
  });
  return 0;
}

int run_backup(const Flags& flags) {
  leaderboard::back_up(existing_database(flags), flags.file);
  return 0;
}

int run_restore(const Flags& flags) {
  if (!fs::is_regular_file(flags.file)) throw std::runtime_error("there is no file " + flags.file);
  const fs::path database = database_in_made_folder(flags);
  const auto [replaced, expired_rooms] = leaderboard::restore(database, fs::absolute(flags.file));
  print(join({"Restored ", database.native(), "\n"}));
  if (replaced) print(join({"What it replaced is in ", database_in(*replaced).native(), "\n"}));
  if (expired_rooms > 0) {
    print(join({"It has ", counted(expired_rooms, "expired room"), ", with no result for ",
                leaderboard::Room::lifetime.count(),
                " days, which hanoi serve will delete when it next starts. ", "Keep the backup if you need ",
                expired_rooms == 1 ? "it" : "them", "\n"}));
  }
  return 0;
}

int run_rooms(const Flags& flags) {
  leaderboard::Leaderboard board(existing_database(flags), leaderboard::now);
  const auto cell = [](const std::string& text, size_t width) {
    return std::string(width - std::min(width, text.size()), ' ') + text + "  ";
  };
  std::string lines = "id                     KB  kind      puzzles  players  state   last used   title\n";
  board.transact(leaderboard::Access::read, [&] {
    for (const auto& [room, bytes, players] : board.rooms().largest_first()) {
      lines += join({room.id(), "  ", cell(join({(bytes + 999) / 1000}), 7),
                     std::string(room.mode().name).append(10 - room.mode().name.size(), ' '),
                     cell(join({room.puzzles.size()}), 7), cell(join({players}), 7),
                     room.is_open ? "open    " : "closed  ", to_text(date_of(room.active)), "  ", room.title,
                     "\n"});
    }
  });
  print(lines);
  return 0;
}

int run_host_link(const Flags& flags) {
  const std::string site = site_from(flags);
  leaderboard::Leaderboard board(existing_database(flags), leaderboard::now);
  std::string link;
  board.transact(leaderboard::Access::write, [&] {
    const leaderboard::Room room = room_from(flags, board.rooms());
    link = join({site, "?room=", room.id(), "#host=", board.rooms().replace_host(room), "\n"});
  });
  print(link);
  std::fprintf(stderr, "hanoi: the room's earlier host link no longer works%s\n",
               site.empty() ? "; put your site's address in front of this one, as --public-url does" : "");
  return 0;
}

int run_remove(const Flags& flags) {
  const Date date = date_from(flags);
  const auto ranks = ranks_from(flags);
  leaderboard::Leaderboard board(existing_database(flags), leaderboard::now);
  std::string lines;
  board.transact(leaderboard::Access::write, [&] {
    if (flags.room) {
      board.rooms().remove(room_from(flags, board.rooms()).number);
      lines = join({"Removed room ", *flags.room, "\n"});
      return;
    }
    for (const auto& [rank, number, result] : board.remove(date, ranks.first, ranks.second, flags.name))
      lines += join({"Removed rank ", rank, " of ", to_text(date), ": ", "\"",
                     result.name.empty() ? "Anonymous" : result.name, "\"\n"});
  });
  // After this, no running server can still be showing them.
  std::this_thread::sleep_for(server::ReadCache::lifetime);
  print(lines);
  return 0;
}

}  // namespace hanoi::cli
