#include "check/verdict.h"

#include "check/question.h"
#include "puzzle/notation.h"
#include "puzzle/text.h"

namespace hanoi::check {
namespace {

Finding wasted_finding(size_t number, int line, const GradedMove& graded) {
  return {number,
          join({"line ", line, ": move ", number, " (", to_text(graded.step), ") wastes ",
                counted(graded.wasted, "move"), "; ",
                graded.better ? "better is " + to_text(*graded.better) : "the puzzle was already solved"})};
}

std::string why_illegal(const Puzzle& puzzle, const NamedMove& move) {
  const Peg from = move.move.from;
  const int top = index(from) < puzzle.start.peg_count() ? puzzle.start.top(from) : 0;
  if (move.disc == 0 || top == 0 || top == move.disc) return puzzle.check(move.move).error().message;
  return join({"it names disc ", move.disc, ", but the top disc of peg ", number(from), " is disc ", top});
}

void find_first_wasted(const Solution& solution, Solver& solver, Verdict& verdict) {
  Puzzle rest = solution.puzzle;
  for (size_t at = 0; at < verdict.legal_moves; ++at) {
    const NamedMove& move = solution.moves[at];
    const auto graded = grade(rest, verdict.minimum - at, move.move, solver);
    if (!graded) {
      verdict.not_graded = graded.error();
      return;
    }
    if (graded->wasted > 0) {
      verdict.first_wasted = wasted_finding(at + 1, move.line, *graded);
      return;
    }
    rest.start.play(move.move);
  }
}

}  // namespace

std::string_view Verdict::name() const {
  constexpr std::array<std::string_view, 4> names{"optimal", "solved", "unfinished", "illegal"};
  return names[static_cast<size_t>(outcome)];
}

std::string Verdict::summary() const {
  const std::string count = counted(moves, "move");
  const std::array<std::string, 4> sentences{
      join({"Optimal: legal and finished in ", count, ", the minimum."}),
      join({"Solved: legal and finished in ", count, ", ", moves - minimum, " over the minimum of ", minimum,
            "."}),
      join({"Unfinished: legal, but after ", count, " the position is ", to_text(end), ". The minimum is ",
            minimum, "."}),
      join({"Illegal: the list of ", count, " breaks a rule. The minimum is ", minimum, "."})};
  return sentences[static_cast<size_t>(outcome)];
}

std::vector<std::string> Verdict::findings() const {
  std::vector<std::string> lines;
  if (!other_puzzle.empty()) lines.push_back(other_puzzle);
  if (first_illegal) lines.push_back(first_illegal->explanation);
  if (first_wasted) lines.push_back(first_wasted->explanation);
  if (not_graded) lines.push_back("the first wasted move is not known: " + not_graded->message);
  return lines;
}

Result<Verdict> judge(const Solution& solution, Solver& solver) {
  const auto minimum = solver.distance(solution.puzzle);
  if (!minimum) return minimum.error();
  Verdict verdict{.moves = solution.moves.size(), .minimum = *minimum};

  if (solution.solves) verdict.other_puzzle = difference_in_words(solution);

  const auto& fault = solution.fault;
  const auto before_fault = std::span(solution.moves).first(fault ? fault->move - 1 : solution.moves.size());
  std::tie(verdict.legal_moves, verdict.end) = legal_part(solution.puzzle, before_fault);
  const auto blame = [&](int32_t line, std::string_view cause) {
    const size_t move = verdict.legal_moves + 1;
    verdict.first_illegal = {move, join({"line ", line, ": move ", move, " is illegal: ", cause})};
  };
  if (verdict.legal_moves < before_fault.size()) {
    const NamedMove& move = before_fault[verdict.legal_moves];
    blame(move.line, why_illegal(solution.puzzle.from(verdict.end), move));
  } else if (fault) {
    blame(fault->line, fault->cause);
  }

  using enum Verdict::Outcome;
  if (verdict.first_illegal) {
    verdict.outcome = illegal;
  } else if (verdict.end != solution.puzzle.goal) {
    verdict.outcome = unfinished;
  } else if (verdict.moves > verdict.minimum) {
    verdict.outcome = solved;
  }
  if (verdict.outcome != optimal) find_first_wasted(solution, solver, verdict);
  const auto left =
      verdict.end == solution.puzzle.goal ? uint64_t{0} : solver.distance(solution.puzzle.from(verdict.end));
  if (left) verdict.moves_left = *left;
  return verdict;
}

}  // namespace hanoi::check
