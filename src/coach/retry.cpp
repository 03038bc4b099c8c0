#include "coach/retry.h"

#include <algorithm>

#include "coach/better_way.h"
#include "game/levels.h"

namespace hanoi::coach {
namespace {

/// Follows the game for as long as it is on the better way.
Result<Retry> at_fork(const Loss& loss, std::span<const Move> moves, Solver& solver) {
  Retry retry{.fork = loss.begin, .puzzle = loss.stretch, .better_way = {}};
  Position& position = retry.puzzle.start;
  const Position& waypoint = loss.better ? loss.better->position : loss.stretch.goal;
  for (; retry.fork < loss.move && position != waypoint; ++retry.fork) {
    const auto nearer = solver.nearer_moves({position, waypoint, loss.stretch.rules});
    if (!nearer) return nearer.error();
    if (std::ranges::find(*nearer, moves[retry.fork]) == nearer->end()) break;
    position.play(moves[retry.fork]);
  }
  return retry;
}

/// Whether the better way, which leads to `end`, begins a shortest way to `goal`, and the mistake does not.
Result<bool> tells_them_apart(const Loss& loss, const Retry& retry, const Position& end, const Position& goal,
                              Solver& solver) {
  const KeyMove& played = loss.played;
  const Position& fork = retry.puzzle.start;
  const Rules* rules = loss.stretch.rules;
  const auto from_end = solver.distance({end, goal, rules});
  const auto minimum = solver.distance({fork, goal, rules});
  const auto from_mistake = solver.distance({played.position.after(played.step.move), goal, rules});
  const auto to_mistake = solver.distance({fork, played.position, rules});
  for (const auto* distance : {&from_end, &minimum, &from_mistake, &to_mistake}) {
    if (!*distance) return distance->error();
  }
  const bool is_near = end == goal || *minimum <= longest_level;
  return is_near && retry.better_way.size() + *from_end == *minimum &&
         *to_mistake + 1 + *from_mistake > *minimum;
}

/// A wrong peg shows in where the key disc lands, a wrong setup in what stands ready for it, and a needless
/// move in what as many moves could have done.
void choose_shown(const Loss& loss, Retry& retry) {
  const size_t with_key_move = loss.kind() == Loss::Kind::wrong_setup ? 0 : 1;
  retry.played_shown = loss.move - retry.fork + with_key_move;
  retry.better_shown = loss.better ? loss.better->before - (retry.fork - loss.begin) + with_key_move
                                   : std::min(retry.played_shown, retry.better_way.size());
}

}  // namespace

Result<Retry> retry_of(const Loss& loss, const Position& goal, std::span<const Move> moves, Solver& solver) {
  auto retry = at_fork(loss, moves, solver);
  if (!retry) return retry;
  const auto way = loss.better ? way_through(retry->puzzle, loss.better->position, loss.better->step, solver)
                               : shortest_way(retry->puzzle, solver);
  if (!way) return way.error();
  retry->better_way = *way;
  if (loss.purpose) {
    retry->better_way.push_back(*loss.purpose);
    const Position end = loss.stretch.goal.after(loss.purpose->move);
    // The end of the stretch always tells them apart, but means least to a player.
    for (const Position& further : {goal, end}) {
      const auto is_fair = tells_them_apart(loss, *retry, end, further, solver);
      if (!is_fair) return is_fair.error();
      if (!*is_fair) continue;
      retry->puzzle.goal = further;
      break;
    }
  }
  choose_shown(loss, *retry);
  return retry;
}

}  // namespace hanoi::coach
