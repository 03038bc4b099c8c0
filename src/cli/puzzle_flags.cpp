#include "cli/puzzle_flags.h"

#include "puzzle/notation.h"
#include "puzzle/text.h"

namespace hanoi::cli {

Result<Position> start_from(std::string_view text, const Flags& flags) {
  auto start = parse_position(text);
  if (start && flags.pegs && *flags.pegs != start->peg_count()) {
    return error({"the position has ", start->peg_count(), " pegs, but --pegs is ", *flags.pegs});
  }
  return start;
}

Result<Position> start_from(const Flags& flags) {
  if (flags.discs) return Position::tower(*flags.discs, flags.pegs.value_or(min_pegs), peg_at(0));
  if (!flags.from) return Error{"name the puzzle with --discs N or --from POSITION"};
  auto start = start_from(*flags.from, flags);
  if (!start) return error({"--from: ", start.error().message});
  return start;
}

Result<Puzzle> puzzle_from(const Result<Position>& start, const Flags& flags) {
  if (!start) return start.error();
  const auto goal = parse_goal(flags.to, *start);
  if (!goal) return error({"--to: ", goal.error().message});
  return Puzzle{*start, *goal};
}

}  // namespace hanoi::cli
