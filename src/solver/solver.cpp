#include "solver/solver.h"

#include "solver/frame_stewart.h"
#include "solver/three_pegs.h"

namespace hanoi {
namespace {

/// A shortest way never moves the largest discs if they are already in place.
Puzzle without_settled_discs(const Puzzle& puzzle) {
  const int discs = puzzle.start.largest_difference(puzzle.goal);
  return {puzzle.start.smallest(discs), puzzle.goal.smallest(discs)};
}

std::optional<Move> tower_move(const Puzzle& puzzle) {
  const auto from = puzzle.start.tower_peg();
  const auto to = puzzle.goal.tower_peg();
  return from && to ? std::optional(Move{*from, *to}) : std::nullopt;
}

bool has_three_pegs(const Puzzle& puzzle) { return puzzle.start.peg_count() == min_pegs; }

}  // namespace

Result<uint64_t> Solver::distance(const Puzzle& puzzle) {
  if (has_three_pegs(puzzle)) return three_pegs::distance(puzzle);
  const Puzzle rest = without_settled_discs(puzzle);
  if (tower_move(rest)) return frame_stewart::distance(rest.start.discs());
  const auto steps = tables_.solve(rest);
  if (!steps) return steps.error();
  return uint64_t{steps->size()};
}

Status Solver::solve(const Puzzle& puzzle, const StepSink& sink) {
  const Puzzle rest = without_settled_discs(puzzle);
  if (has_three_pegs(puzzle)) {
    three_pegs::solve(puzzle, sink);
  } else if (const auto move = tower_move(rest)) {
    frame_stewart::solve(rest.start.discs(), *move, sink);
  } else {
    const auto steps = tables_.solve(rest);
    if (!steps) return steps.error();
    sink(*steps);
  }
  return Done{};
}

Result<Step> Solver::best_step(const Puzzle& puzzle) {
  if (has_three_pegs(puzzle)) return puzzle.start.step(three_pegs::first_move(puzzle));
  if (const auto home = puzzle.goal.tower_peg()) {
    if (const auto move = frame_stewart::next_move(puzzle.start, *home)) return puzzle.start.step(*move);
  }
  const auto steps = tables_.solve(without_settled_discs(puzzle));
  if (!steps) return steps.error();
  return steps->front();
}

}  // namespace hanoi
