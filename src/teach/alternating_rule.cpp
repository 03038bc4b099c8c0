#include "teach/alternating_rule.h"

#include "puzzle/notation.h"
#include "puzzle/text.h"

namespace hanoi::teach {

std::string_view AlternatingRule::circle() const {
  return position_.discs() % 2 == 1 ? "1 → 3 → 2 → 1" : "1 → 2 → 3 → 1";
}

std::string AlternatingRule::prompt() const {
  if (is_finished()) return join({"Home in ", moves_made_, " moves: the minimum, with no planning at all."});
  if (is_smallest_due()) return join({"Move ", moves_made_ + 1, " is odd: take disc 1 to its next peg."});
  return join({"Move ", moves_made_ + 1, " is even: make the only move that leaves disc 1 alone."});
}

Move AlternatingRule::due_move() const {
  const int smallest = index(position_.peg_of(1));
  const Move between_others{peg_at((smallest + 1) % 3), peg_at((smallest + 2) % 3)};
  if (is_smallest_due()) {
    return {peg_at(smallest), position_.discs() % 2 == 1 ? between_others.to : between_others.from};
  }
  return position_.allows(between_others) ? between_others : between_others.reversed();
}

Status AlternatingRule::play(Move move) {
  if (is_finished()) return Error{"the tower is already home"};
  if (Status legal = position_.check(move); !legal) return legal;
  if (move != due_move()) {
    std::string why = "disc 1 has just moved, so it rests";
    if (is_smallest_due()) {
      why =
          position_.top(move.from) == 1 ? join({"disc 1 always circles ", circle()}) : "it is disc 1's turn";
    }
    return error({why, ". Move ", to_text(position_.step(due_move()))});
  }
  position_.play(move);
  ++moves_made_;
  return Done{};
}

}  // namespace hanoi::teach
