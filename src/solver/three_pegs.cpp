#include "solver/three_pegs.h"

#include <limits>

namespace hanoi::three_pegs {
namespace {

/// Moves that gather the `discs` smallest discs on `target`. It takes as many to spread them out again.
uint64_t gathering_cost(const Position& position, int discs, Peg target) {
  uint64_t moves = 0;
  for (int disc = discs; disc >= 1; --disc) {
    const Peg peg = position.peg_of(disc);
    if (peg == target) continue;
    moves += uint64_t{1} << (disc - 1);
    target = third(peg, target);
  }
  return moves;
}

/// How the largest disc that is out of place gets home: directly, or by way of the third peg.
struct Route {
  int disc = 0;
  Move move;
  bool is_direct = true;
  uint64_t length = 0;
};

Route shortest_route(const Puzzle& puzzle) {
  const int disc = puzzle.start.largest_difference(puzzle.goal);
  if (disc == 0) return {};
  const Move move{puzzle.start.peg_of(disc), puzzle.goal.peg_of(disc)};
  const auto cost = [&](Peg first, Peg last) {
    return gathering_cost(puzzle.start, disc - 1, first) + gathering_cost(puzzle.goal, disc - 1, last);
  };
  const Peg spare = third(move.from, move.to);
  const uint64_t direct = cost(spare, spare) + 1;
  const uint64_t crossing = smallest_discs(disc - 1) + 2;
  const uint64_t ends = cost(move.to, move.from);
  // With 64 discs the detour may not fit 64 bits, and is then the longer.
  const bool fits = ends <= std::numeric_limits<uint64_t>::max() - crossing;
  if (fits && ends + crossing < direct) return {disc, move, false, ends + crossing};
  return {disc, move, true, direct};
}

/// Writes a solution. Each function returns false once the sink has had enough.
class Writer {
 public:
  explicit Writer(const StepSink& sink) : sink_(sink) {}

  bool step(int disc, Move move) {
    const Step one{static_cast<uint8_t>(disc), move};
    return sink_({&one, 1});
  }

  bool tower(int discs, Move move) {
    if (discs == ready_made_discs) return sink_(ready_made(move));
    return discs == 0 || recurse(discs, move);
  }

  bool gather(const Position& position, int discs, Peg target) {
    if (discs == 0) return true;
    const Peg peg = position.peg_of(discs);
    if (peg == target) return gather(position, discs - 1, target);
    const Peg spare = third(peg, target);
    return gather(position, discs - 1, spare) && step(discs, {peg, target}) &&
           tower(discs - 1, {spare, target});
  }

  bool spread(Peg source, const Position& position, int discs) {
    if (discs == 0) return true;
    const Peg peg = position.peg_of(discs);
    if (peg == source) return spread(source, position, discs - 1);
    const Peg spare = third(peg, source);
    return tower(discs - 1, {source, spare}) && step(discs, {source, peg}) &&
           spread(spare, position, discs - 1);
  }

 private:
  /// Towers of this size are worked out once for each pair of pegs, and handed over whole.
  static constexpr int ready_made_discs = 9;

  bool recurse(int discs, Move move) {
    const Peg spare = third(move.from, move.to);
    return tower(discs - 1, {move.from, spare}) && step(discs, move) && tower(discs - 1, {spare, move.to});
  }

  const std::vector<Step>& ready_made(Move move) {
    std::vector<Step>& steps = ready_made_[index(move.from)][index(move.to)];
    if (steps.empty()) {
      const StepSink keep = [&](std::span<const Step> more) {
        steps.push_back(more.front());
        return true;
      };
      Writer(keep).recurse(ready_made_discs, move);
    }
    return steps;
  }

  const StepSink& sink_;
  std::array<std::array<std::vector<Step>, 3>, 3> ready_made_;
};

}  // namespace

uint64_t distance(const Puzzle& puzzle) { return shortest_route(puzzle).length; }

Move first_move(const Puzzle& puzzle) {
  const Route route = shortest_route(puzzle);
  Move move = route.move;
  if (!route.is_direct) move.to = third(move.from, move.to);
  Peg target = third(move.from, move.to);
  for (int disc = route.disc - 1; disc >= 1; --disc) {
    const Peg peg = puzzle.start.peg_of(disc);
    if (peg == target) continue;
    move = {peg, target};
    target = third(peg, target);
  }
  return move;
}

void solve(const Puzzle& puzzle, const StepSink& sink) {
  const Route route = shortest_route(puzzle);
  if (route.disc == 0) return;
  const auto [from, to] = route.move;
  const Peg spare = third(from, to);
  const int smaller = route.disc - 1;
  Writer out(sink);
  const bool crossed = route.is_direct
                           ? out.gather(puzzle.start, smaller, spare) && out.step(route.disc, route.move)
                           : out.gather(puzzle.start, smaller, to) && out.step(route.disc, {from, spare}) &&
                                 out.tower(smaller, {to, from}) && out.step(route.disc, {spare, to});
  if (crossed) out.spread(route.is_direct ? spare : from, puzzle.goal, smaller);
}

}  // namespace hanoi::three_pegs
