#include <iostream>
#include <utility>

#include "check/encoding.h"
#include "cli/output.h"
#include "cli/puzzle_flags.h"
#include "cli/search_setup.h"
#include "cli/solution_writer.h"
#include "puzzle/text.h"
#include "solver/layers.h"
#include "solver/solver.h"

namespace hanoi::cli {
namespace {

/// Answers each line as it comes, so that another program can hold a conversation with this one.
void answer_each_line(const Flags& flags, SearchSetup& search, Solver& solver) {
  std::ios::sync_with_stdio(false);
  std::string answers;
  const auto send_answers = [&] {
    search.clear_progress();
    print(std::exchange(answers, {}));
  };
  int64_t number = 0;
  for (std::string line; std::getline(std::cin, line);) {
    ++number;
    // A position is all ASCII, so UTF-16 needs only its zero bytes and its mark dropped.
    std::erase_if(line, [](char c) { return c == '\0' || c == '\xFE' || c == '\xFF'; });
    line = check::plain_text(std::move(line));
    if (!trim(line).empty()) {
      const auto puzzle = puzzle_from(start_from(line, flags), flags);
      const auto distance = puzzle ? solver.distance(*puzzle) : puzzle.error();
      if (!distance) {
        send_answers();
        throw std::runtime_error(join({"line ", number, ": ", distance.error().message}));
      }
      answers += join({*distance, "\n"});
    }
    if (std::cin.rdbuf()->in_avail() <= 0 || answers.size() > 4096) send_answers();
  }
  send_answers();
}

}  // namespace

int run_solve(const Flags& flags) {
  SolutionWriter writer(flags.format);
  const Puzzle puzzle = or_throw(puzzle_from(start_from(flags), flags));
  SearchSetup search(flags);
  Solver solver(search.options());
  const uint64_t minimum = or_throw(solver.distance(puzzle));
  search.clear_progress();
  writer.begin(puzzle, minimum);
  or_throw(solver.solve(puzzle, [&](std::span<const Step> steps) {
    writer.write(steps);
    return true;
  }));
  writer.end();
  return 0;
}

int run_distance(const Flags& flags) {
  SearchSetup search(flags);
  Solver solver(search.options());
  if (flags.from == "-") {
    answer_each_line(flags, search, solver);
    return 0;
  }
  const uint64_t minimum = or_throw(solver.distance(or_throw(puzzle_from(start_from(flags), flags))));
  search.clear_progress();
  print(join({minimum, "\n"}));
  return 0;
}

int run_layers(const Flags& flags) {
  SearchSetup search(flags);
  const Position tower = or_throw(start_from(flags));
  const auto layers = or_throw(count_layers(tower.discs(), tower.peg_count(), search.options()));
  search.clear_progress();
  std::string table;
  for (size_t distance = 0; distance < layers.size(); ++distance)
    table += join({distance, "\t", layers[distance], "\n"});
  print(table);
  return 0;
}

}  // namespace hanoi::cli
