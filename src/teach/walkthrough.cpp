#include "teach/walkthrough.h"

#include "puzzle/text.h"
#include "solver/frame_stewart.h"
#include "solver/three_pegs.h"

namespace hanoi::teach {
namespace {

Scene arrival(const Position& position, size_t moves) {
  return {position, 0, join({"Home in ", counted(moves, "move"), ": the minimum."})};
}

}  // namespace

std::vector<Scene> walk_through_gathering(const Puzzle& puzzle) {
  std::vector<Scene> scenes;
  for (Position position = puzzle.start; position != puzzle.goal;) {
    const int disc = position.largest_difference(puzzle.goal);
    const Peg home = puzzle.goal.peg_of(disc);
    const Move move = three_pegs::first_move({position, puzzle.goal});
    const Peg spare = three_pegs::third(position.peg_of(disc), home);
    scenes.push_back(
        {position, only_disc(disc),
         position.top(move.from) == disc
             ? join({"The way is clear: disc ", disc, " goes home to peg ", number(home), "."})
             : join({"Disc ", disc, " is the largest not home. Clear its way: every smaller disc ",
                     "must go to peg ", number(spare), "."})});
    position.play(move);
  }
  scenes.push_back(arrival(puzzle.goal, scenes.size()));
  return scenes;
}

std::vector<Scene> walk_through_split(int discs) {
  const int parked = frame_stewart::best_split(discs);
  const uint64_t parking_moves = frame_stewart::distance(parked);
  const DiscSet small = smallest_discs(parked);
  Position position = Position::tower(discs, max_pegs, peg_at(0));
  std::vector<Scene> scenes;
  frame_stewart::solve(discs, {peg_at(0), position.last_peg()}, [&](std::span<const Step> steps) {
    const Step step = steps.front();
    if (step.disc > parked) {
      scenes.push_back(
          {position, smallest_discs(discs) & ~small,
           join({"Move the other ", counted(discs - parked, "disc"), " on the three free pegs."})});
    } else if (scenes.size() < parking_moves) {
      scenes.push_back(
          {position, small, join({"Park ", counted(parked, "small disc"), ", using all four pegs."})});
    } else {
      scenes.push_back({position, small, "Bring back what was parked, using all four pegs."});
    }
    position.play(step.move);
    return true;
  });
  scenes.push_back(arrival(position, scenes.size()));
  return scenes;
}

}  // namespace hanoi::teach
