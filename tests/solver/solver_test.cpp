#include <rapidcheck.h>

#include "puzzle/notation.h"
#include "solver/frame_stewart.h"
#include "support/plain_search.h"
#include "support/samples.h"

namespace hanoi::test {
namespace {

bool solves(Puzzle puzzle, const std::vector<Step>& steps) {
  for (const Step step : steps) {
    if (!puzzle.start.allows(step.move) || puzzle.start.top(step.move.from) != step.disc) return false;
    puzzle.start.play(step.move);
  }
  return puzzle.start == puzzle.goal;
}

void expect_agreement_everywhere(const Position& goal, Solver& solver) {
  const PlainSearch plain(goal);
  for (size_t number = 0; number < plain.size(); ++number) {
    const Position start = numbered(number, goal.discs(), goal.peg_count());
    const uint64_t distance = plain.distance(start);
    ASSERT_EQ(*solver.distance({start, goal}), distance) << to_text(start) << " to " << to_text(goal);
    if (distance == 0) continue;
    const Move best = solver.best_step({start, goal})->move;
    ASSERT_TRUE(start.allows(best));
    ASSERT_EQ(plain.distance(start.after(best)), distance - 1) << to_text(start) << " to " << to_text(goal);
  }
}

class EveryPosition : public ::testing::TestWithParam<std::pair<int, int>> {};

TEST_P(EveryPosition, OfUpToEightDiscsAgreesWithAPlainSearch) {
  const auto [pegs, goal] = GetParam();
  Solver solver;
  for (int discs = 1; discs <= 8; ++discs)
    expect_agreement_everywhere(Position::tower(discs, pegs, peg_at(goal)), solver);
}

INSTANTIATE_TEST_SUITE_P(PegsAndGoal, EveryPosition,
                         ::testing::ValuesIn(std::vector<std::pair<int, int>>{
                             {3, 0}, {3, 1}, {3, 2}, {4, 0}, {4, 1}, {4, 2}, {4, 3}}));

TEST(Solver, AgreesWithAPlainSearchBetweenAnyTwoSmallPositions) {
  Solver solver;
  for (size_t goal = 0; goal < 243; ++goal) expect_agreement_everywhere(numbered(goal, 5, 3), solver);
  for (size_t goal = 0; goal < 256; ++goal) expect_agreement_everywhere(numbered(goal, 4, 4), solver);
}

TEST(Solver, AgreesWithAPlainSearchWhereTheTableHasSeveralChunks) {
  Solver solver;
  for (const Position& goal : {Position::tower(11, 4, peg_at(2)), position("9,7,2/10,6,5,4,3/8,1/")}) {
    const PlainSearch plain(goal);
    for (size_t number = 0; number < plain.size(); number += 499) {
      const Position start = numbered(number, goal.discs(), 4);
      ASSERT_EQ(*solver.distance({start, goal}), plain.distance(start)) << to_text(start);
    }
  }
}

TEST(Solver, ReproducesTheReferenceDistancesWithLegalSolutions) {
  Solver solver;
  for (const auto& row : read_table("distances.tsv")) {
    const Puzzle puzzle{position(row[0]), position(row[1])};
    EXPECT_EQ(std::to_string(*solver.distance(puzzle)), row[2]) << row[0];
    const auto steps = solution_of(puzzle, solver);
    EXPECT_EQ(std::to_string(steps.size()), row[2]) << row[0];
    EXPECT_TRUE(solves(puzzle, steps)) << row[0];
  }
}

TEST(Solver, ReproducesTheReferenceTowers) {
  Solver solver;
  for (const auto& row : read_table("towers.tsv")) {
    const int discs = std::stoi(row[0]);
    EXPECT_EQ(std::to_string(*solver.distance(Puzzle::classic(discs, 3))), row[1]);
    const Puzzle on_four = Puzzle::classic(discs, 4);
    EXPECT_EQ(std::to_string(*solver.distance(on_four)), row[2]);
    const auto steps = solution_of(on_four, solver);
    EXPECT_EQ(std::to_string(steps.size()), row[2]);
    EXPECT_TRUE(solves(on_four, steps));
  }
}

TEST(Solver, EverySolutionIsLegalAndAsLongAsTheDistanceBothWays) {
  Solver solver;
  EXPECT_TRUE(rc::check([&](uint32_t from, uint32_t to, bool from_a_tower) {
    const int pegs = *rc::gen::inRange(3, 5);
    const int discs = *rc::gen::inRange(1, pegs == 3 ? 13 : 10);
    const Puzzle puzzle{numbered(from_a_tower ? 0 : from, discs, pegs), numbered(to, discs, pegs)};
    const auto steps = solution_of(puzzle, solver);
    RC_ASSERT(solves(puzzle, steps));
    RC_ASSERT(steps.size() == *solver.distance({puzzle.goal, puzzle.start}));
  }));
}

TEST(Solver, ALosingRouteThatOverflowsIsNotTaken) {
  Position start = Position::tower(64, 3, peg_at(1));
  Position goal = start;
  start.place(64, peg_at(0));
  goal.place(64, peg_at(2));
  EXPECT_EQ(*Solver().distance({start, goal}), 1U);
}

TEST(Solver, TheLargestDiscMovesTwiceWhenThatIsShorter) {
  Position start = Position::tower(64, 3, peg_at(2));
  Position goal = Position::tower(64, 3, peg_at(0));
  start.place(64, peg_at(0));
  goal.place(64, peg_at(2));
  // Aside, the other 63 across, and home.
  EXPECT_EQ(*Solver().distance({start, goal}), 1 + ((uint64_t{1} << 63U) - 1) + 1);
}

TEST(FrameStewart, IsConfirmedOptimalByTheSearch) {
  search::Tables tables({});
  for (int discs = 1; discs <= 12; ++discs) {
    EXPECT_EQ(tables.solve(Puzzle::classic(discs, 4))->size(), frame_stewart::distance(discs));
  }
}

TEST(FrameStewart, IsWhatBestStepsFollowFromATower) {
  Solver solver;
  for (int discs = 3; discs <= 10; ++discs) {
    Puzzle rest = Puzzle::classic(discs, 4);
    for (const Step step : solution_of(rest, solver)) {
      ASSERT_EQ(*solver.best_step(rest), step);
      rest.start.play(step.move);
    }
  }
}

TEST(Budget, ASearchPastItIsRefusedAndLargeDiscsInPlaceCostNothing) {
  Solver solver({.memory_budget = 1'000'000});
  Puzzle puzzle = Puzzle::classic(14, 4);
  puzzle.start.place(1, peg_at(1));
  EXPECT_TRUE(fails_with(solver.distance(puzzle), "the budget is 1 MB"));

  puzzle = Puzzle::classic(64, 4);
  puzzle.start.place(1, peg_at(1));
  EXPECT_TRUE(fails_with(solver.distance(puzzle), "beyond any memory budget"));

  puzzle.start = puzzle.goal;
  puzzle.start.place(1, peg_at(0));
  puzzle.start.place(2, peg_at(1));
  EXPECT_EQ(*solver.distance(puzzle), 2U);
}

}  // namespace
}  // namespace hanoi::test
