// What the first board needs. web/src/engine/play.ts is its other half.

#include <algorithm>
#include <memory>

#include "game/bests.h"
#include "game/daily.h"
#include "game/deal.h"
#include "game/player_name.h"
#include "puzzle/text.h"
#include "wasm/boundary.h"
#include "wasm/game_view.h"

namespace hanoi::wasm {
namespace {

/// The game on the board.
std::unique_ptr<Game>& current() {
  static std::unique_ptr<Game> game;
  return game;
}

Result<Json> catalog(const Arguments& /*arguments*/) {
  Json levels = Json::empty_array();
  for (const Mode& mode : modes) {
    if (mode.kind == ModeKind::challenge)
      levels.append(view_of(
          *Game::replay(Record{.mode = &mode, .puzzle = Puzzle::classic(mode.discs, mode.pegs)}, solver())));
  }
  const auto describe = [](const Preset& preset) {
    return Json::object({{"title", preset.title}, {"discs", preset.discs}, {"pegs", min_pegs}});
  };
  return Json::object({{"discs", Json::array(std::array{min_game_discs, max_game_discs})},
                       {"pegs", Json::array(std::array{min_pegs, max_pegs})},
                       {"presets", Json::array(presets, describe)},
                       {"levels", levels},
                       {"hintMs", hint_penalty.count()},
                       {"extraMoveMs", extra_move_penalty.count()}});
}

/// Takes the link's parameters as names and values in turn.
Result<Json> deal_link(const Arguments& arguments) {
  PuzzleLink link;
  for (size_t at = 0; !arguments.text(at).empty(); at += 2) {
    const std::string_view name = arguments.text(at);
    const std::string_view value = arguments.text(at + 1);
    if (name == "discs") link.discs = value;
    if (name == "pegs") link.pegs = value;
    if (name == "from") link.from = value;
    if (name == "to") link.to = value;
    if (name == "challenge") link.challenge = value;
    if (name == "practice") link.is_practice = true;
  }
  const auto record = deal(link);
  if (!record) return record.error();
  return Json(to_text(*record));
}

Result<Json> scatter(const Arguments& arguments) {
  return Json(
      to_text(deal_scattered(arguments.number(0, min_game_discs, max_game_discs),
                             arguments.number(1, min_pegs, max_pegs), arguments.number(2), solver())));
}

Instant instant(const Arguments& arguments, size_t at) { return Instant(Milliseconds(arguments.number(at))); }

Result<Json> day(const Arguments& arguments) {
  const Instant now = instant(arguments, 0);
  const Date today = date_of(now);
  return Json::object(
      {{"date", to_text(today)},
       {"record", to_text(deal_daily(today))},
       {"msLeft", (today + std::chrono::days(1) - now).count()},
       {"oldestOpen",
        to_text(is_daily_open(today - std::chrono::days(1), now) ? today - std::chrono::days(1) : today)}});
}

Result<Json> count_streak(const Arguments& arguments) {
  std::vector<Date> finished;
  for (const std::string_view text : words_of(arguments.text(1))) {
    if (const auto date = parse_date(text)) finished.push_back(*date);
  }
  return Json(streak(finished, date_of(instant(arguments, 0))));
}

Result<Json> player_name(const Arguments& arguments) {
  const auto name = parse_player_name(arguments.rest(0));
  if (!name) return name.error();
  return Json(*name);
}

Result<Json> inspect(const Arguments& arguments) {
  const auto game = Game::replay(arguments.rest(0), solver());
  if (!game) return game.error();
  return view_of(*game);
}

/// Whether the first record takes the named place from the second.
Result<Json> takes_place(const Arguments& arguments) {
  const auto game = Game::replay(arguments.text(1), solver());
  if (!game) return game.error();
  const auto holder = Game::replay(arguments.text(2), solver());
  return Json(std::ranges::any_of(claims(*game), [&](const Claim& claim) {
    return claim.place == arguments.text(0) && (!holder || beats(claim, *holder));
  }));
}

Result<Json> begin(const Arguments& arguments) {
  auto game = Game::replay(arguments.rest(0), solver());
  if (!game) return game.error();
  current() = std::make_unique<Game>(std::move(*game));
  return view_of(*current());
}

/// Answers with the new view, and the line that the record gained.
Result<Json> act(const Arguments& arguments) {
  const auto action = find_action(arguments.text(0));
  if (!current() || !action) return Error{"there is no such action"};
  Game& game = *current();
  const size_t events = game.record().events.size();
  const Status done =
      game.act(*action, Milliseconds(arguments.number(1)), {arguments.peg(2), arguments.peg(3)});
  if (!done) return done.error();
  return Json::object(
      {{"view", view_of(game)},
       {"appended", game.record().events.size() > events ? to_text(game.record().events.back()) : ""}});
}

}  // namespace

std::span<const Function> functions() {
  static constexpr std::array<Function, 10> all{{{"catalog", catalog},
                                                 {"deal", deal_link},
                                                 {"scatter", scatter},
                                                 {"day", day},
                                                 {"streak", count_streak},
                                                 {"name", player_name},
                                                 {"inspect", inspect},
                                                 {"takesPlace", takes_place},
                                                 {"begin", begin},
                                                 {"act", act}}};
  return all;
}

}  // namespace hanoi::wasm
