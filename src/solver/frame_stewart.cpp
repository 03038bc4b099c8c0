#include "solver/frame_stewart.h"

#include <algorithm>

namespace hanoi::frame_stewart {
namespace {

struct Split {
  uint32_t moves = 0;
  uint8_t parked = 0;
};

constexpr auto best_splits = [] {
  constexpr int most_left = 20;  // Moving more on three pegs costs more than all 64 discs do on four.
  std::array<Split, max_discs + 1> best{};
  for (int discs = 1; discs <= max_discs; ++discs) {
    best[discs].moves = UINT32_MAX;
    for (int parked = std::max(0, discs - most_left); parked < discs; ++parked) {
      const auto moves = static_cast<uint32_t>(smallest_discs(discs - parked)) + (2 * best[parked].moves);
      if (moves < best[discs].moves) best[discs] = {moves, static_cast<uint8_t>(parked)};
    }
  }
  return best;
}();

/// Moves the discs above `parked` and up to `discs`, with one spare peg.
bool move_large(int discs, int parked, Move move, Peg spare, const StepSink& sink) {
  if (discs == parked) return true;
  const Step step{static_cast<uint8_t>(discs), move};
  return move_large(discs - 1, parked, {move.from, spare}, move.to, sink) && sink({&step, 1}) &&
         move_large(discs - 1, parked, {spare, move.to}, move.from, sink);
}

bool move_tower(int discs, Move move, const StepSink& sink) {
  if (discs == 0) return true;
  Peg parking = peg_at(0);
  while (parking == move.from || parking == move.to) parking = peg_at(index(parking) + 1);
  const Peg spare = peg_at(6 - index(move.from) - index(move.to) - index(parking));
  const int parked = best_split(discs);
  return move_tower(parked, {move.from, parking}, sink) && move_large(discs, parked, move, spare, sink) &&
         move_tower(parked, {parking, move.to}, sink);
}

}  // namespace

uint64_t distance(int discs) { return best_splits[discs].moves; }

uint64_t cost_of_split(int discs, int parked) {
  return (2 * distance(parked)) + smallest_discs(discs - parked);
}

int best_split(int discs) { return best_splits[discs].parked; }

void solve(int discs, Move move, const StepSink& sink) { move_tower(discs, move, sink); }

std::optional<Move> next_move(const Position& position, Peg goal) {
  std::optional<Move> next;
  for (const Peg source : position.pegs()) {
    if (source == goal || next) continue;
    Position passing = Position::tower(position.discs(), max_pegs, source);
    solve(position.discs(), {source, goal}, [&](std::span<const Step> steps) {
      if (passing == position) next = steps.front().move;
      passing.play(steps.front().move);
      return !next;
    });
  }
  return next;
}

}  // namespace hanoi::frame_stewart
