#include "coach/clue.h"

namespace hanoi::coach {
namespace {

using enum Reason::Clue;

int steps_between(const Puzzle& puzzle, Peg from, Peg to) {
  int steps = 0;
  for (; from != to; from = next_peg(puzzle, from, to)) ++steps;
  return steps;
}

/// The largest of `discs` that is smaller than `disc`, or 0.
int largest_below(int disc, DiscSet discs) {
  return max_discs - std::countl_zero(discs & smallest_discs(disc - 1));
}

/// Whether the player's peg is one of the two that a move needs clear. A fault that the better peg shares is
/// no clue.
bool only_played_hinders(Move parked, Move needed) {
  const auto hinders = [&](Peg peg) { return peg == needed.from || peg == needed.to; };
  return hinders(parked.from) && !hinders(parked.to);
}

/// For a setup that makes the way on from the key move longer.
bool find_later_clue(const Loss& loss, const KeyMove& better, Reason& reason) {
  const Puzzle& stretch = loss.stretch;
  const Position after = loss.played.position.after(loss.played.step.move);
  const auto [disc, parked] = reason.parked;
  for (int other = loss.played.step.disc; other > disc; --other) {
    const Peg from = after.peg_of(other);
    const Peg end = stretch.goal.peg_of(other);
    if (from == end || !only_played_hinders(parked, {from, next_peg(stretch, from, end)})) continue;
    reason.clue = parked.from == from ? covers : blocks;
    reason.other = other;
    return true;
  }
  if (reason.fault == Reason::Fault::disturbed) return false;
  const Peg end = stretch.goal.peg_of(disc);
  if (steps_between(stretch, parked.from, end) > steps_between(stretch, parked.to, end)) {
    reason.clue = far_from_end;
    reason.peg = end;
    return true;
  }
  const int above = largest_below(disc, after.on(parked.from));
  if (parked.from != end && above > largest_below(disc, better.position.on(parked.to))) {
    reason.clue = buried;
    reason.other = above;
    return true;
  }
  return false;
}

/// For a setup that takes longer to reach.
void find_earlier_clue(const Loss& loss, Reason& reason) {
  const Puzzle& stretch = loss.stretch;
  const auto [disc, parked] = reason.parked;
  const Peg start = stretch.start.peg_of(disc);
  if (start != parked.to &&
      steps_between(stretch, start, parked.from) > steps_between(stretch, start, parked.to)) {
    reason.clue = far_from_start;
    return;
  }
  for (int other = loss.played.step.disc - 1; other > disc; --other) {
    const Move journey{stretch.start.peg_of(other), loss.played.position.peg_of(other)};
    if (journey.from == journey.to || !only_played_hinders(parked, journey)) continue;
    reason.clue = waits;
    reason.other = other;
    return;
  }
  const int occupant = largest_below(disc, stretch.start.on(parked.from));
  if (start != parked.from && occupant > largest_below(disc, stretch.start.on(parked.to))) {
    reason.clue = occupied;
    reason.other = occupant;
  }
}

}  // namespace

Peg next_peg(const Puzzle& puzzle, Peg from, Peg to) {
  if (puzzle.has_path({from, to})) return to;
  const int pegs = puzzle.start.peg_count();
  const Peg left = peg_at((index(from) + pegs - 1) % pegs);
  return to < from && puzzle.has_path({from, left}) ? left : peg_at((index(from) + 1) % pegs);
}

void find_clue(const Loss& loss, const KeyMove& better, Reason& reason) {
  if (better.after < loss.played.after && find_later_clue(loss, better, reason)) return;
  if (reason.fault == Reason::Fault::disturbed) {
    reason.clue = unneeded;
  } else if (better.before < loss.played.before) {
    find_earlier_clue(loss, reason);
  }
}

}  // namespace hanoi::coach
