#include "coach/aims.h"

#include <algorithm>

#include "coach/better_way.h"

namespace hanoi::coach {
namespace {

/// The start of a shortest way is a shortest way to wherever it leads, so this needs no further search.
void add_aims(const Position& start, std::span<const Step> way, std::vector<Aim>& all) {
  while (!way.empty()) {
    const auto key = std::ranges::max_element(way, {}, &Step::disc);
    way = way.first(key - way.begin());
    Position position = start;
    for (const Step step : way) position.play(step.move);
    all.push_back({position, *key});
  }
}

}  // namespace

Result<std::vector<Aim>> aims(const Puzzle& puzzle, const std::optional<Aim>& held, Solver& solver) {
  const auto way = shortest_way(puzzle, solver);
  if (!way) return way.error();
  std::vector<Aim> all;
  add_aims(puzzle.start, *way, all);
  if (!held) return all;
  if (const auto own = std::ranges::find(all, *held); own != all.end()) return std::vector(own, all.end());

  // Four pegs have many shortest ways, and the player may be on another.
  const auto rest = solver.distance(puzzle.from(held->position.after(held->step.move)));
  const auto lead = shortest_way({puzzle.start, held->position, puzzle.rules}, solver);
  if (!rest || !lead) return rest ? lead.error() : rest.error();
  if (lead->size() + 1 + *rest > way->size()) return all;
  all = {*held};
  add_aims(puzzle.start, *lead, all);
  return all;
}

bool is_stuck(const Playthrough& game, Solver& solver) {
  constexpr size_t run = 6;
  const std::vector<PlayedMove>& moves = game.moves();
  if (game.mode().is_scored || !game.mode().allows_hints || game.is_won() || moves.size() < run) return false;
  Position earlier = game.position();
  for (size_t back = 1; back <= run; ++back) earlier.play(moves[moves.size() - back].step.move.reversed());
  return *solver.distance(game.remaining()) >= *solver.distance(game.remaining().from(earlier));
}

}  // namespace hanoi::coach
