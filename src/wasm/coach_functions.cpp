#include "wasm/coach_functions.h"

#include "coach/better_way.h"
#include "coach/losses.h"
#include "coach/reason.h"
#include "puzzle/notation.h"
#include "puzzle/text.h"
#include "wasm/game_functions.h"
#include "wasm/move_token.h"

namespace hanoi::wasm {
namespace {

std::optional<coach::LossFinder>& finder() {
  static std::optional<coach::LossFinder> under_way;
  return under_way;
}

Json describe(const coach::Loss& loss) {
  constexpr std::array<std::string_view, 3> aims{"home", "way", "own"};
  constexpr std::array<std::string_view, 9> faults{"cameBack", "wentRound", "detour",  "wentBack", "straight",
                                                   "away",     "stopover",  "tooSoon", "parked"};
  constexpr std::array<std::string_view, 6> clues{"slow", "far", "needed", "unmoved", "blocks", "covers"};
  const coach::Reason reason = reason_for(loss);
  const auto& better = loss.better;
  // A wrong peg shows in where the key disc lands, and a wrong setup in what stands ready for it.
  Position shown = better ? better->position : loss.stretch.goal;
  if (loss.kind() == coach::Loss::Kind::wrong_peg) shown.play(better->step.move);
  // With the move that it was for, which also keeps a stretch that came back to its start from being solved
  // already.
  Record retry{.mode = find_mode("practice"), .puzzle = loss.stretch};
  if (loss.purpose) retry.puzzle.goal.play(loss.purpose->move);
  return Json::object({{"move", loss.move + 1},
                       {"first", loss.begin + 1},
                       {"last", loss.end},
                       {"cost", loss.cost},
                       {"step", loss.played.step},
                       {"better", better ? Json(better->step) : Json()},
                       {"ghosts", shown},
                       {"purpose", loss.purpose},
                       {"aim", aims[static_cast<size_t>(reason.aim)]},
                       {"fault", faults[static_cast<size_t>(reason.fault)]},
                       {"target", reason.target},
                       {"parked", reason.parked},
                       {"clue", clues[static_cast<size_t>(reason.clue)]},
                       {"other", reason.other},
                       {"stretch", to_text(Record{.puzzle = loss.stretch})},
                       {"via", better ? token_of(better->position, better->step.move) : ""},
                       {"retry", retry.puzzle.start == retry.puzzle.goal ? Json() : Json(to_text(retry))}});
}

}  // namespace

/// Takes a game's record, or the line of a review, which may go on past its goal.
Result<Json> begin_explaining(const Arguments& arguments) {
  const auto record = parse_record(arguments.rest(0));
  if (!record) return record.error();
  std::vector<Move> moves;
  if (auto game = Playthrough::begin(*record); game && game->apply_all(record->events)) {
    for (const PlayedMove& played : game->moves()) moves.push_back(played.step.move);
  } else {
    for (const Event& event : record->events) moves.push_back(event.move);
  }
  finder().emplace(record->puzzle, moves, solver());
  return Json();
}

/// Does a little more, and answers with the losses once it has them all.
Result<Json> explain_more(const Arguments& /*arguments*/) {
  auto& own = finder();
  if (!own) return Error{"no game is being explained"};
  if (own->is_done()) return Json::array(own->losses(), describe);
  if (const Status advanced = own->advance(); !advanced) return advanced.error();
  return Json();
}

/// Takes a loss's `via` and `stretch`. Answers with each move, and the position that it leads to.
Result<Json> better_way(const Arguments& arguments) {
  const auto stretch = parse_record(arguments.rest(1));
  if (!stretch) return stretch.error();
  const auto via = read_token(arguments.text(0));
  const auto way = via ? coach::way_through(stretch->puzzle, via->position, via->step, solver())
                       : coach::shortest_way(stretch->puzzle, solver());
  if (!way) return way.error();
  Position position = stretch->puzzle.start;
  return Json::array(*way, [&](Step step) {
    position.play(step.move);
    return Json::object({{"step", step}, {"pegs", position}});
  });
}

}  // namespace hanoi::wasm
