#include "check/verdict.h"
#include "fuzz.h"

void hanoi::try_input(std::string_view input) {
  constexpr uint64_t budget = 200'000;
  static Solver solver({.memory_budget = budget});
  for (const check::Given& given : {check::Given{}, check::Given{.discs = 3, .goal = "green"},
                                    check::Given{.discs = 2, .is_strict = true}, check::Given{.discs = 3},
                                    check::Given{.start = Position::tower(3, 4, peg_at(1))}}) {
    const auto solution = check::read_solution(std::string(input), given, budget);
    const auto verdict = solution ? check::judge(*solution, solver) : solution.error();
    require(verdict ? !verdict->passes() || verdict->moves >= verdict->minimum
                    : !verdict.error().message.empty());
  }
}
