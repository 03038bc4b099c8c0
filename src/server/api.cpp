#include "server/api.h"

#include "game/daily.h"
#include "leaderboard/refusal.h"
#include "puzzle/notation.h"
#include "puzzle/text.h"
#include "server/api_input.h"
#include "server/limits.h"
#include "server/room_lists.h"
#include "server/room_routes.h"
#include "solver/three_pegs.h"

namespace hanoi::server {
namespace {

Json describe(const leaderboard::Page& page) {
  Json entries = Json::array();
  for (const leaderboard::Entry& entry : page.entries) entries.push_back(server::to_json(entry));
  return {{"total", page.total}, {"entries", std::move(entries)}};
}

Json health(const Call& /*call*/) { return {{"status", "ok"}}; }

Json describe_daily(Date date) {
  const Puzzle puzzle = daily_puzzle(date);
  return {{"date", to_text(date)},
          {"start", to_text(puzzle.start)},
          {"goal", to_text(puzzle.goal)},
          {"minimum", three_pegs::distance(puzzle)}};
}

Json daily(const Call& call) { return describe_daily(call.board.today()); }

Json open_attempt(const Call& call) {
  const Body body(call.request.body, {"player", "date", "room", "name", {"puzzle", Field::Kind::count}});
  const auto refuse = [](const char* why) {
    throw leaderboard::Refusal(leaderboard::Refusal::Kind::malformed, "unknown_field", why);
  };
  const std::string& player = body.required("player");
  if (body.optional("room").empty()) {
    if (body.has("name") || body.has("puzzle")) refuse("only an attempt in a room takes a name or a puzzle");
    return {{"id", call.board.open_attempt(player, date_from(body.required("date")))}};
  }
  if (!body.optional("date").empty()) refuse("give a date or a room, not both");
  const leaderboard::Room room = call.board.rooms().with_id(body.required("room"));
  return {
      {"id", call.board.open_attempt(call.from(player), room, puzzle_of(room, body.optional("puzzle")).key,
                                     body.optional("name"))}};
}

/// The entry of the attempt that the route names.
Json describe_own(const Call& call, const leaderboard::Entry& entry) {
  Json json = to_json(entry);
  // The stars and the penalty for extra moves each follow from the minimum.
  if (call.board.hides_minimum_of(call.argument))
    json.update({{"score_ms", entry.result.time.count()}, {"stars", nullptr}});
  return json;
}

Json submit(const Call& call) {
  const Body body(call.request.body, {"player", "name", "record"});
  const std::string& player = body.required("player");
  return describe_own(call, call.board.submit(call.argument, call.from(player), body.optional("name"),
                                              body.required("record")));
}

Json rename(const Call& call) {
  const Body body(call.request.body, {"player", "name"});
  const std::string& player = body.required("player");
  return describe_own(call, call.board.rename(call.argument, call.from(player), body.required("name")));
}

Json rename_player(const Call& call) {
  const Body body(call.request.body, {"player", "name"});
  const std::string& player = body.required("player");
  return {{"renamed", call.board.rename_all(player, body.required("name"))}};
}

Json withdraw(const Call& call) {
  call.board.withdraw(call.argument, Body(call.request.body, {"player"}).required("player"));
  return {{"removed", true}};
}

Json standing(const Call& call) {
  const auto [own, around] = call.board.standing(call.argument, bearer_in(call.request.authorization));
  Json reply = describe_own(call, own);
  reply.update(describe(around));
  return reply;
}

Json board_page(const Call& call) {
  return page_asked_for(call, leaderboard::ContestKey::of_daily(date_from(call.argument)));
}

template <Json (*handler)(const Call&)>
Response in_json(const Call& call) {
  return reply_with(handler(call));
}

struct Route {
  std::string_view method;
  std::string_view path;
  Response (*handler)(const Call&);
};

constexpr auto routes = std::to_array<Route>({
    {"GET", "/api/v1/health", in_json<health>},
    {"GET", "/api/v1/daily", in_json<daily>},
    {"POST", "/api/v1/attempts", in_json<open_attempt>},
    {"PUT", "/api/v1/attempts/*/result", in_json<submit>},
    {"GET", "/api/v1/attempts/*/result", in_json<standing>},
    {"PATCH", "/api/v1/attempts/*/result", in_json<rename>},
    {"DELETE", "/api/v1/attempts/*/result", in_json<withdraw>},
    {"PATCH", "/api/v1/player", in_json<rename_player>},
    {"GET", "/api/v1/leaderboard/*", in_json<board_page>},
    {"POST", "/api/v1/rooms", make_room},
    {"GET", "/api/v1/rooms/*", show_room},
    {"PATCH", "/api/v1/rooms/*", change_room},
    {"DELETE", "/api/v1/rooms/*", delete_room},
    {"GET", "/api/v1/rooms/*/results", room_results},
    {"DELETE", "/api/v1/rooms/*/results", delete_room_entry},
    {"POST", "/api/v1/rooms/*/code", give_code},
    {"GET", "/api/v1/code", show_room_with_code},
    {"POST", "/api/v1/rooms/*/players", join_room},
    {"GET", "/api/v1/rooms/*/players", room_players},
    {"DELETE", "/api/v1/rooms/*/players", delete_room_player},
});

/// The segment that stands for the pattern's `*`, if the path fits.
std::optional<std::string_view> match(std::string_view pattern, std::string_view path) {
  const size_t star = pattern.find('*');
  if (star == std::string_view::npos)
    return pattern == path ? std::optional<std::string_view>("") : std::nullopt;
  if (!path.starts_with(pattern.substr(0, star))) return std::nullopt;
  const std::string_view segment = path.substr(star, path.find('/', star) - star);
  return path.substr(star + segment.size()) == pattern.substr(star + 1) ? std::optional(segment)
                                                                        : std::nullopt;
}

}  // namespace

std::string printed(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Response reply_with(const Json& json) { return json_response(200, printed(json)); }

Json to_json(const leaderboard::Entry& entry) {
  const leaderboard::StoredResult& result = entry.result;
  Json json{{"rank", entry.rank},    {"name", result.name},   {"score_ms", result.score.count()},
            {"moves", result.moves}, {"hints", result.hints}, {"stars", result.stars}};
  if (result.player != 0 && result.distinct_name != result.name) json["distinct_name"] = result.distinct_name;
  return json;
}

Json page_asked_for(const Call& call, leaderboard::ContestKey contest) {
  const std::string_view query = call.request.query();
  const int64_t limit =
      number_from(query, {.name = "limit", .otherwise = 20, .least = 1, .most = limits::page_entries});
  const int64_t offset =
      number_from(query, {.name = "offset", .otherwise = 0, .least = 0, .most = INT32_MAX});
  return describe(call.board.rankings().page(contest, offset, limit));
}

bool asks_for_list(const Request& request) {
  return request.is_read() && (match("/api/v1/rooms/*/results", request.path()) ||
                               match("/api/v1/rooms/*/players", request.path()));
}

Response answer_api(const Request& request, leaderboard::Leaderboard& board, WrongCodes& wrong_codes) try {
  std::string allowed;
  for (const Route& route : routes) {
    const auto argument = match(route.path, request.path());
    if (!argument) continue;
    if (route.method == (request.is_read() ? "GET" : request.method))
      return route.handler({board, request, *argument, wrong_codes});
    allowed += join({allowed.empty() ? "" : ", ", route.method});
  }
  return allowed.empty() ? error_response(404, "no_route", "there is no such route") : wrong_method(allowed);
} catch (const leaderboard::Refusal& refusal) {
  return error_response(static_cast<int>(refusal.kind), refusal.code, refusal.what());
}

std::string daily_json(Date date) { return describe_daily(date).dump(); }

}  // namespace hanoi::server
