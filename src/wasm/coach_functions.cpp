#include "wasm/coach_functions.h"

#include "coach/losses.h"
#include "coach/retry.h"
#include "wasm/game_functions.h"

namespace hanoi::wasm {
namespace {

std::optional<coach::LossFinder>& finder() {
  static std::optional<coach::LossFinder> under_way;
  return under_way;
}

/// Those that stand in a game's record, or all in the line of a review, which may go on past its goal.
std::vector<Move> moves_of(const Record& record) {
  std::vector<Move> moves;
  if (auto game = Playthrough::begin(record); game && game->apply_all(record.events)) {
    for (const PlayedMove& played : game->moves()) moves.push_back(played.step.move);
  } else {
    for (const Event& event : record.events) moves.push_back(event.move);
  }
  return moves;
}

Json describe(const coach::Loss& loss, const Position& goal) {
  constexpr std::array<std::string_view, 4> needs{"home", "frees", "makesRoom", "aside"};
  constexpr std::array<std::string_view, 7> faults{"cameBack", "wentRound", "detour",   "shortcut",
                                                   "stopover", "misplaced", "disturbed"};
  constexpr std::array<std::string_view, 9> clues{
      "none", "blocks", "covers", "farFromEnd", "buried", "unneeded", "farFromStart", "occupied", "waits"};
  const coach::Reason& reason = loss.reason;
  return Json::object({{"move", loss.move + 1},
                       {"first", loss.begin + 1},
                       {"last", loss.end},
                       {"cost", loss.cost},
                       {"leadsTo", loss.leads_to ? Json(*loss.leads_to + 1) : Json()},
                       {"step", loss.played.step},
                       {"better", loss.better ? Json(loss.better->step) : Json()},
                       {"purpose", loss.purpose},
                       {"goal", goal.tower_peg()},
                       {"need", needs[static_cast<size_t>(reason.need)]},
                       {"fault", faults[static_cast<size_t>(reason.fault)]},
                       {"target", reason.target},
                       {"parked", reason.parked},
                       {"clue", clues[static_cast<size_t>(reason.clue)]},
                       {"other", reason.other},
                       {"peg", reason.peg},
                       {"busier", reason.busier},
                       {"isLap", reason.is_lap}});
}

}  // namespace

Result<Json> begin_explaining(const Arguments& arguments) {
  const auto record = parse_record(arguments.rest(0));
  if (!record) return record.error();
  finder().emplace(record->puzzle, moves_of(*record), solver());
  return Json();
}

/// Does a little more, and answers with the losses once it has them all, in the order that a review tells
/// them.
Result<Json> explain_more(const Arguments& /*arguments*/) {
  auto& own = finder();
  if (!own) return Error{"no game is being explained"};
  if (own->is_done()) {
    return Json::array(coach::by_importance(own->losses()),
                       [&](const coach::Loss& loss) { return describe(loss, own->last_position()); });
  }
  if (const Status advanced = own->advance(); !advanced) return advanced.error();
  return Json();
}

/// Takes the number of a loss's key move, and the record.
Result<Json> better_way(const Arguments& arguments) {
  const auto record = parse_record(arguments.rest(1));
  if (!record) return record.error();
  const std::vector<Move> moves = moves_of(*record);
  const auto loss = coach::LossFinder(record->puzzle, moves, solver())
                        .loss_at(static_cast<size_t>(arguments.number(0) - 1));
  if (!loss) return loss.error();
  const auto retry = coach::retry_of(*loss, record->puzzle.goal, moves, solver());
  if (!retry) return retry.error();

  Position position = retry->puzzle.start;
  Json positions = Json::empty_array();
  positions.append(position);
  for (const Step step : retry->better_way) {
    position.play(step.move);
    positions.append(position);
  }
  const Record practice{.mode = find_mode("practice"), .puzzle = retry->puzzle};
  return Json::object(
      {{"fork", retry->fork},
       {"positions", positions},
       {"playedShown", retry->played_shown},
       {"betterShown", retry->better_shown},
       {"retry", retry->puzzle.start == retry->puzzle.goal ? Json() : Json(to_text(practice))},
       {"isWholePuzzle", retry->puzzle == record->puzzle}});
}

}  // namespace hanoi::wasm
