#include "server/room_lists.h"

#include "game/csv.h"
#include "leaderboard/refusal.h"
#include "puzzle/text.h"
#include "server/api_input.h"
#include "server/listing.h"
#include "server/room_routes.h"

namespace hanoi::server {
namespace {

using leaderboard::Contest;
using leaderboard::ContestKey;
using leaderboard::Entry;
using leaderboard::Refusal;
using leaderboard::Room;

constexpr std::string_view formats = "json csv excel";

/// Excel takes a file without this mark for one in a local code page.
std::string_view mark_for(std::string_view format) { return format == "excel" ? "\xEF\xBB\xBF" : ""; }

/// A player's best at a puzzle, as it ranked when the list was begun.
struct Listed {
  ContestKey puzzle;
  int64_t player;
  int64_t rank;
};

std::vector<Listed> entries_asked_for(const Call& call, const Room& room) {
  leaderboard::Players& players = call.board.players();
  if (const std::string entry = text_from(call.request.query(), "entry"); !entry.empty()) {
    const auto [puzzle, player] = players.find_entry(room, parse_count(entry).value_or(0));
    return {{puzzle, player, players.entry_of(player, puzzle).value().rank}};
  }
  const std::string only = text_from(call.request.query(), "puzzle");
  std::vector<Listed> entries;
  for (const Contest& puzzle : room.puzzles) {
    if (!only.empty() && puzzle.key != puzzle_of(room, only).key) continue;
    for (int64_t rank = 0; const int64_t player : players.finishers_of(puzzle.key))
      entries.push_back({puzzle.key, player, ++rank});
  }
  return entries;
}

/// For a row that has gone. If the room has gone with it, this throws, so that the list does not pass for
/// whole.
std::string left_out(leaderboard::Leaderboard& board, const Room& room) {
  std::ignore = board.rooms().with_number(room.number);
  return "";
}

std::string csv_row(const Room& room, const Contest& puzzle, const Entry& entry, std::string_view format) {
  const leaderboard::StoredResult& result = entry.result;
  return join({entry.rank, ",", csv_text(format == "excel" ? result.distinct_name : result.name), ",",
               result.moves, ",", puzzle.minimum, ",", result.tries, ",", result.hints, ",",
               result.time.count(), ",", room.mode().is_scored ? join({result.score.count()}) : "",
               room.puzzles.size() > 1 ? join({",", puzzle.key.puzzle() + 1}) : "", "\r\n"});
}

std::string json_row(const Room& room, const Contest& puzzle, const Entry& entry,
                     leaderboard::Records records) {
  Json row = to_json(entry);
  row.update({{"entry", join({entry.result.entry})},
              {"tries", entry.result.tries},
              {"time_ms", entry.result.time.count()}});
  if (room.puzzles.size() > 1) row["puzzle"] = puzzle.key.puzzle() + 1;
  if (!records.best.empty()) row["record"] = std::move(records.best);
  if (!records.first.empty()) row["first_record"] = std::move(records.first);
  return printed(row);
}

std::string grid_header(const Room& room) {
  std::string header = "name,finished";
  for (const auto& [key, opening, minimum] : room.puzzles) {
    header +=
        "," + csv_text(join({"moves ", key.puzzle() + 1, " (", counted(opening.puzzle.start.discs(), "disc"),
                             ", minimum ", minimum, ")"}));
  }
  for (const char* const figure : {",tries ", ",time_ms "}) {
    for (const Contest& puzzle : room.puzzles) header += join({figure, puzzle.key.puzzle() + 1});
  }
  return header + "\r\n";
}

std::string grid_row(const Json& player) {
  const auto name = player["name"].get<std::string>();
  const Json& cells = player["puzzles"];
  std::string row =
      join({csv_text(name.empty() ? "Anonymous" : name), ",",
            std::ranges::count_if(cells, [](const Json& cell) { return cell.contains("moves"); })});
  for (const std::string figure : {"moves", "tries", "time_ms"}) {
    for (const Json& cell : cells) {
      const bool is_only_begun = figure == "moves" && cell["begun"];
      row += "," + (cell.contains(figure) ? cell[figure].dump() : std::string(is_only_begun ? "begun" : ""));
    }
  }
  return row + "\r\n";
}

}  // namespace

Response room_results(const Call& call) {
  const std::string_view query = call.request.query();
  const std::string_view format = choice_from(query, "format", formats);
  const bool has_records = choice_from(query, "records", "yes no") == "yes";
  const int64_t limit =
      number_from(query, {.name = "limit", .otherwise = INT32_MAX, .least = 1, .most = INT32_MAX});
  const int64_t offset =
      number_from(query, {.name = "offset", .otherwise = 0, .least = 0, .most = INT32_MAX});
  const Room room = call.board.rooms().with_id(call.argument);
  if (!call.board.players().may_see_games(room, bearer_in(call.request.authorization))) {
    throw Refusal(Refusal::Kind::forbidden, "not_entitled",
                  "the games are for the host, and in a race for those who have finished");
  }
  std::vector<Listed> entries = entries_asked_for(call, room);
  const int64_t total = std::ssize(entries);
  const auto row = [&board = call.board, room, format, has_records, offset,
                    entries = std::move(entries)](size_t at) {
    const Listed& listed = entries[offset + at];
    auto entry = board.players().entry_of(listed.player, listed.puzzle);
    if (!entry) return left_out(board, room);
    entry->rank = listed.rank;
    const Contest& puzzle = room.puzzles[listed.puzzle.puzzle()];
    if (format != "json") return csv_row(room, puzzle, *entry, format);
    return json_row(room, puzzle, *entry, has_records ? board.records_of(*entry) : leaderboard::Records{});
  };
  const std::string head =
      format == "json" ? join({R"({"total":)", total, R"(,"entries":[)"})
                       : join({mark_for(format), "rank,name,moves,minimum,tries,hints,time_ms,score_ms",
                               room.puzzles.size() > 1 ? ",puzzle" : "", "\r\n"});
  return reply_with(Listing{format != "json", head,
                            static_cast<size_t>(std::clamp<int64_t>(total - offset, 0, limit)), row});
}

Response room_players(const Call& call) {
  const std::string_view format = choice_from(call.request.query(), "format", formats);
  const Room room = call.board.rooms().with_id(call.argument);
  if (!is_host(room, bearer_in(call.request.authorization)))
    throw Refusal(Refusal::Kind::forbidden, "not_host", "only the room's host can see its players");
  const std::vector<int64_t> players = call.board.players().all_in(room);
  const auto row = [&board = call.board, room, format, players](size_t at) {
    const auto player = board.players().with_number(room, players[at]);
    if (!player) return left_out(board, room);
    const Json described = describe_player(board, room, *player);
    return format == "json" ? printed(described) : grid_row(described);
  };
  const std::string head =
      format == "json" ? join({R"({"puzzles":)",
                               printed(describe_puzzles(call.board, room, {.minimums = true, .bests = true})),
                               R"(,"players":[)"})
                       : join({mark_for(format), grid_header(room)});
  return reply_with(Listing{format != "json", head, players.size(), row});
}

}  // namespace hanoi::server
