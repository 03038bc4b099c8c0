#include "fuzz.h"
#include "puzzle/notation.h"

void hanoi::try_input(std::string_view input) {
  const auto position = parse_position(input);
  require(position ? *parse_position(to_text(*position)) == *position : !position.error().message.empty());
  const auto goal = parse_goal(input, Position::tower(3, 3, peg_at(0)));
  require(!goal || goal->discs() == 3);
}
