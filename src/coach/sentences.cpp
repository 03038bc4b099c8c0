#include "coach/sentences.h"

#include "puzzle/text.h"

namespace hanoi::coach {
namespace {

std::string need_in_words(const Loss& loss) {
  const int disc = loss.played.step.disc;
  const int peg = number(loss.reason.target);
  const int larger = loss.purpose ? loss.purpose->disc : 0;
  switch (loss.reason.need) {
    case Reason::Need::home:
      return join(
          {"Disc ", disc, loss.better ? " belongs on peg " : " was already in its place on peg ", peg, "."});
    case Reason::Need::frees:
      return join({"To free disc ", larger, ", disc ", disc, " only needed to reach peg ", peg, "."});
    case Reason::Need::makes_room:
      return join(
          {"To make room for disc ", larger, ", disc ", disc, " only needed to reach peg ", peg, "."});
    case Reason::Need::aside: break;
  }
  if (loss.better) return join({"Disc ", disc, " ended up on peg ", peg, "."});
  return join({"On peg ", peg, ", disc ", disc, " was already out of the way of disc ", larger, "."});
}

std::string clue_in_words(const Reason& reason) {
  const int peg = number(reason.parked.move.from);
  const int other = reason.other;
  using enum Reason::Clue;
  switch (reason.clue) {
    case blocks: return join({"On peg ", peg, " it blocked disc ", other, ", which had to go there."});
    case covers: return join({"On peg ", peg, " it covered disc ", other, ", which still had to move."});
    case far_from_end:
      if (reason.peg == reason.parked.move.to) return "It had to go there later anyway.";
      return join({"From peg ", peg, " it had further to go to reach peg ", number(reason.peg), "."});
    case buried:
      return join({"On peg ", peg, " it was stuck under disc ", other, ", and still had to move."});
    case unneeded: return "It was not in the way there.";
    case far_from_start: return join({"Peg ", peg, " was further away."});
    case occupied: return join({"To put it on peg ", peg, ", disc ", other, " had to be cleared off first."});
    case waits: return join({"To stay on peg ", peg, ", it had to wait for disc ", other, " to move."});
    case none: break;
  }
  return join({"It was on peg ", peg, " instead."});
}

std::string setup_in_words(const Loss& loss, const std::string& cost) {
  const Reason& reason = loss.reason;
  const int disc = loss.played.step.disc;
  const int parked = reason.parked.disc;
  const int place = number(reason.parked.move.to);
  const std::string need =
      reason.fault == Reason::Fault::disturbed
          ? join({"Disc ", parked, " could have stayed on peg ", place, " until disc ", disc, " had moved."})
          : join({"Before disc ", disc, " moved, the best place for disc ", parked, " was peg ", place, "."});
  const std::string start = join({need, " ", clue_in_words(reason)});
  if (reason.busier == 0) return join({start, " That cost ", cost, "."});
  return join(
      {start,
       reason.is_lap ? " That meant an extra lap of the ring for disc " : " That meant more work for disc ",
       reason.busier, ", and cost ", cost, "."});
}

}  // namespace

std::string in_words(const Loss& loss) {
  const std::string cost = counted(loss.cost, "move");
  const int went = number(loss.played.step.move.to);
  const int stop = loss.better ? number(loss.better->step.move.to) : 0;
  const auto by_way_of = [&](std::string_view why) {
    return join({"Taking disc ", loss.played.step.disc, " to peg ", number(loss.reason.target),
                 " by way of peg ", stop, " saves ", cost, ". ", why});
  };
  using enum Reason::Fault;
  switch (loss.reason.fault) {
    case came_back: return join({need_in_words(loss), " Moving it away and back cost ", cost, "."});
    case went_round: return join({need_in_words(loss), " Sending it all the way round cost ", cost, "."});
    case detour:
      return join({need_in_words(loss), " It went to peg ", went, " first, which cost ", cost, "."});
    case shortcut: return by_way_of("It looks longer, but the smaller discs move less.");
    case stopover: return by_way_of(join({"It went by way of peg ", went, " instead."}));
    case misplaced:
    case disturbed: break;
  }
  return setup_in_words(loss, cost);
}

}  // namespace hanoi::coach
