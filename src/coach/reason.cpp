#include "coach/reason.h"

#include <algorithm>

#include "coach/better_way.h"
#include "coach/clue.h"

namespace hanoi::coach {
namespace {

Reason::Need need_of(const Loss& loss) {
  if (!loss.purpose) return Reason::Need::home;
  const Peg peg = loss.played.step.move.from;
  if (peg == loss.purpose->move.from) return Reason::Need::frees;
  return peg == loss.purpose->move.to ? Reason::Need::makes_room : Reason::Need::aside;
}

Reason::Fault fault_of_key_disc(const Loss& loss, Peg target) {
  using enum Reason::Fault;
  const Move played = loss.played.step.move;
  if (!loss.better) return loss.stretch.has_path(played.reversed()) ? came_back : went_round;
  const Peg direct = next_peg(loss.stretch, played.from, target);
  if (loss.better->step.move.to == direct) return detour;
  return played.to == target ? shortcut : stopover;
}

Result<int> busier_disc(const Loss& loss, const KeyMove& better, Solver& solver) {
  std::array<int64_t, max_discs + 1> extra{};
  for (const KeyMove* key : {&loss.played, &better}) {
    const auto way = way_through(loss.stretch, key->position, key->step, solver);
    if (!way) return way.error();
    for (const Step step : *way) extra[step.disc] += key == &better ? -1 : 1;
  }
  int disc = loss.played.step.disc;
  while (extra[disc] <= 0) --disc;
  return disc;
}

Result<Reason> reason_for_setup(const Loss& loss, const KeyMove& better, Reason reason, Solver& solver) {
  const Puzzle& stretch = loss.stretch;
  const int disc = loss.played.position.largest_difference(better.position);
  reason.parked = {static_cast<uint8_t>(disc),
                   {loss.played.position.peg_of(disc), better.position.peg_of(disc)}};
  reason.fault = Reason::Fault::misplaced;
  if (reason.parked.move.to == stretch.start.peg_of(disc)) {
    // It may have to leave and come back, to let a larger disc by.
    const auto way = shortest_way({stretch.start, better.position, stretch.rules}, solver);
    if (!way) return way.error();
    if (std::ranges::find(*way, disc, &Step::disc) == way->end()) reason.fault = Reason::Fault::disturbed;
  }
  find_clue(loss, better, reason);
  reason.is_lap = !stretch.has_path(better.step.move.reversed());
  if (reason.is_lap || reason.clue == Reason::Clue::none) {
    const auto busier = busier_disc(loss, better, solver);
    if (!busier) return busier.error();
    reason.busier = *busier;
  }
  return reason;
}

}  // namespace

Result<Reason> reason_for(const Loss& loss, Solver& solver) {
  Reason reason{.need = need_of(loss), .target = loss.stretch.goal.peg_of(loss.played.step.disc)};
  if (loss.better && loss.kind() == Loss::Kind::wrong_setup)
    return reason_for_setup(loss, *loss.better, reason, solver);
  reason.fault = fault_of_key_disc(loss, reason.target);
  return reason;
}

}  // namespace hanoi::coach
