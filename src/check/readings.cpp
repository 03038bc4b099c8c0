#include "check/readings.h"

#include <algorithm>
#include <functional>

#include "check/disc_names.h"
#include "check/peg_names.h"
#include "check/question.h"
#include "puzzle/text.h"

namespace hanoi::check {
namespace {

using Moves = std::deque<Row>;

/// In "move(1, a, c, 7)" the number at the end is the move's own.
void put_counts_first(Moves& moves) {
  const auto counts_by = [&](int step) {
    return moves.size() > 2 && std::ranges::adjacent_find(moves, [&](const Row& move, const Row& next) {
                                 return !move.has_disc_last ||
                                        next.values[Row::disc].value != move.values[Row::disc].value + step;
                               }) == moves.end();
  };
  if (counts_by(1) || counts_by(-1)) {
    for (Row& move : moves) std::swap(move.values[Row::lead], move.values[Row::disc]);
  }
}

/// Unlabelled numbers are discs, unless they count the moves up or down or are too large.
void settle_leads(Moves& moves) {
  put_counts_first(moves);
  size_t rises = 0;
  size_t falls = 0;
  size_t leads = 0;
  size_t named = 0;
  int32_t before = 0;
  for (const Row& move : moves) {
    named += move.names(Row::disc) ? 1 : 0;
    if (!move.names(Row::lead)) continue;
    // In a very short list, discs may rise too.
    const int32_t rise = move.values[Row::lead].value - before;
    rises += leads++ > 0 && (rise == 1 || (rise > 0 && moves.size() > 3)) ? 1 : 0;
    falls += rise == -1 ? 1 : 0;
    before = move.values[Row::lead].value;
  }
  if (leads == 0 || (leads > 3 && falls == leads - 1)) return;
  // A number before a line of several moves is a label, as in "n = 2: A->B, A->C, B->C".
  const bool are_labels =
      2 * (leads + named) < moves.size() && moves.back().line - moves[0].line < std::ssize(moves) / 2;
  if (are_labels || 4 * rises >= 3 * (leads - 1) ||
      (moves[0].values[Row::lead].value > max_discs && before > max_discs))
    return;
  for (Row& move : moves) {
    if (!move.names(Row::disc)) move.values[Row::disc] = move.values[Row::lead];
  }
}

/// Which of a row's slots hold the disc, the source and the target.
struct Order {
  std::string_view name;
  Row::Slot disc;
  Row::Slot from;
  Row::Slot to;
};

/// In the others the source comes after the target, which is also what a program with a slip prints.
constexpr size_t trusted_orders = 3;
constexpr std::array<Order, 6> orders{{{"disc, from, to", Row::disc, Row::from, Row::to},
                                       {"from, to, disc", Row::to, Row::lead, Row::from},
                                       {"from, disc, to", Row::from, Row::lead, Row::to},
                                       {"to, from", Row::disc, Row::to, Row::from},
                                       {"to, from, disc", Row::to, Row::from, Row::lead},
                                       {"to, disc, from", Row::from, Row::to, Row::lead}}};

/// One way of taking an answer's numbers.
struct Way {
  size_t order = 0;
  int first_peg = 1;
  int first_disc = 1;
  bool is_first_largest = false;
};

/// Turns rows into moves, one after another.
class Reading {
 public:
  Reading(const Answer& answer, const Puzzle& puzzle, Way way)
      : answer_(answer), way_(way), order_(orders[way.order]), places_(puzzle.start), solution_{puzzle} {}

  /// With `must_be_legal` it gives up at the first move that is not.
  Result<Solution> solution(bool must_be_legal) && {
    if (!must_be_legal) solution_.moves.reserve(answer_.moves.size());
    for (Puzzle rest = solution_.puzzle; const Row& row : answer_.moves) {
      if (const Status added = add(row); !added) return added.error();
      if (!must_be_legal) continue;
      if (!is_legal(rest, solution_.moves.back())) return Error{};
      rest.start.play(solution_.moves.back().move);
    }
    if (!solution_.fault) solution_.fault = first_misnamed(solution_, answer_.moves);
    return std::move(solution_);
  }

 private:
  /// It quotes the line, since a stray number is likelier than a peg or disc that is really meant.
  [[nodiscard]] Error no_such(std::string_view noun, Value value, int32_t line,
                              std::string_view limit = "") const {
    return {join({"line ", line, ": there is no ", noun,
                  value.value < huge_number ? join({" ", value.value}) : " with so large a number", limit,
                  ", so ", excerpt(trim(line_of(answer_.text, line))), " is no move"}),
            limit.empty() ? Advice::none : Advice::first_peg};
  }

  [[nodiscard]] int disc_in(Value value) const {
    if (value.form == Value::absent) return 0;
    const int disc = value.value + 1 - way_.first_disc;
    return way_.is_first_largest && disc <= places_.discs() ? places_.discs() + 1 - disc : disc;
  }

  void blame(const Row& row, std::string cause) {
    if (!solution_.fault) solution_.fault = {solution_.moves.size() + 1, row.line, std::move(cause)};
  }

  /// A move may leave its source unsaid, and a plan names what the disc rests on, before and after.
  int end_of(const Row& row, Row::Slot slot, int disc) {
    const Value end = row.values[slot];
    const int beneath = end.form == Value::disc ? std::clamp(disc_in(end), 1, max_discs) : 0;
    const int peg = end.form == Value::number ? end.value - way_.first_peg
                                              : index(places_.peg_of(beneath > 0 ? beneath : disc));
    if (!answer_.is_plan || peg < 0 || peg >= max_pegs) return peg;
    const DiscSet others = places_.on(peg_at(peg)) & ~only_disc(disc);
    if ((others & -others) != (beneath > 0 ? only_disc(beneath) : 0))
      blame(row, slot == order_.from ? "the disc does not lie on what the move names"
                                     : "what the move names is not clear");
    return peg;
  }

  Status add(const Row& row) {
    if (row.is_heap) blame(row, "it takes several discs at once");
    const int disc = disc_in(row.values[order_.disc]);
    if (disc > max_discs) return no_such("disc", row.values[order_.disc], row.line);
    std::array<Peg, 2> ends{};
    for (size_t at = 0; const Row::Slot slot : {order_.from, order_.to}) {
      const int peg = end_of(row, slot, std::max(1, disc));
      // Only the numbers at either end of the range could be mended by counting the other way.
      if (const Value end = row.values[slot]; peg < 0 || peg >= max_pegs)
        return no_such(
            "peg", end, row.line,
            end.value <= max_pegs ? join({" when at most 4 are counted from ", way_.first_peg}) : "");
      ends[at++] = peg_at(peg);
    }
    if (answer_.is_positions && disc == 0) blame(row, "no one legal move leads to this position");
    if (const int shown = row.values[Row::shown].value; answer_.is_positions && shown != places_.discs())
      blame(row, join({"the position has ", counted(shown, "disc"), ", not ", places_.discs()}));
    if (disc != 0) places_.place(disc, ends[1]);
    solution_.moves.push_back({row.line, static_cast<uint8_t>(disc), {ends[0], ends[1]}});
    return Done{};
  }

  const Answer& answer_;
  Way way_;
  const Order& order_;
  Position places_;
  Solution solution_;
};

bool reaches_goal(const Result<Solution>& solution) {
  return solution && !solution->fault &&
         legal_part(solution->puzzle, solution->moves) ==
             std::pair(solution->moves.size(), solution->puzzle.goal);
}

std::array<bool, 4> slots_with_zero(const Moves& moves) {
  std::array<bool, 4> has_zero{};
  for (const Row& row : moves) {
    for (size_t slot = 0; slot < has_zero.size(); ++slot)
      has_zero[slot] |= row.values[slot] == Value{Value::number, 0};
  }
  return has_zero;
}

bool is_three_numbers(const Row& row) { return row.names(Row::lead) && !row.is_directed(); }

/// The usual one first. Pegs count from 1, unless the answer has a peg 0.
std::vector<Way> ways_to_read(const Answer& answer, const Given& given) {
  const auto has_zero = slots_with_zero(answer.moves);
  const auto first_peg = answer.are_pegs_named ? 1 : given.first_peg;
  if (given.is_strict)
    return {{.first_peg = first_peg.value_or(1), .first_disc = has_zero[Row::disc] ? 0 : 1}};
  const bool has_three_numbers =
      !answer.are_pegs_named && std::ranges::all_of(answer.moves, is_three_numbers);
  const bool has_unknown_words = !answer.moves.empty() && answer.moves[0].is_unlabelled;
  // From a given position, a list that counts from 0 may never touch that peg.
  const bool may_hide_zero = given.start && !first_peg;
  std::vector<Way> ways;
  for (size_t at = 0; at < (has_unknown_words ? orders.size() : trusted_orders); ++at) {
    const auto [name, disc, from, to] = orders[at];
    if (disc != Row::disc && !has_three_numbers) continue;
    const int likely = first_peg.value_or(has_zero[from] || has_zero[to] ? 0 : 1);
    const int first_disc = has_zero[disc] ? 0 : 1;
    for (int peg = likely; peg >= (may_hide_zero ? 0 : likely); --peg)
      ways.insert(ways.end(), {{at, peg, first_disc, false}, {at, peg, first_disc, true}});
  }
  return ways;
}

void add_notes(const Answer& answer, Way way, Solution& solution) {
  auto& notes = solution.reading = answer.notes;
  if (answer.is_positions) notes.emplace_back("Each move is the step from one position to the next.");
  if (answer.are_pegs_named && !answer.is_positions)
    notes.emplace_back("Pegs are named in the file, and counted from 1 here, left to right.");
  if (!answer.are_pegs_named)
    notes.emplace_back(way.first_peg == 0 ? "Pegs are counted from 0 in the file, and from 1 here."
                                          : "Pegs are counted from 1.");
  if (way.first_disc == 0) notes.emplace_back("Discs are counted from 0 in the file, and from 1 here.");
  if (way.is_first_largest)
    notes.emplace_back("The file counts discs from the largest. Here disc 1 is the smallest.");
  if (way.order > 0) notes.push_back(join({"Each move is read as ", orders[way.order].name, "."}));
  solution.moves_passed_over = answer.moves_passed_over;
  solution.peg_names = answer.peg_names;
}

Result<Solution> read_list(Answer& answer, const Question& question) {
  const Given& given = question.given;
  Puzzle puzzle = question.puzzle;
  if (const Status named = number_named_pegs(answer, given, puzzle); !named) return named.error();
  if (answer.moves.empty() && puzzle.start != puzzle.goal) return Error{"no moves were found"};
  settle_leads(answer.moves);
  answer.is_plan = std::ranges::any_of(answer.moves, [](const Row& move) {
    return move.values[Row::to].form == Value::disc || move.values[Row::from].form == Value::disc;
  });
  const std::vector<Way> ways = ways_to_read(answer, given);
  auto way = ways.begin();
  auto solution = Reading(answer, puzzle, *way).solution(false);
  if (!reaches_goal(solution)) {
    const auto solves = [&](Way other) {
      return reaches_goal(Reading(answer, puzzle, other).solution(true));
    };
    if (const auto other = std::find_if(way + 1, ways.end(), solves); other != ways.end()) {
      solution = Reading(answer, puzzle, *(way = other)).solution(false);
    } else if (solution && answer.broken_at == 0) {
      solution->solves = tower_solved_by(*solution);
      const Puzzle tall = puzzle.from(Position::tower(max_discs, puzzle.start.peg_count(), peg_at(0)));
      for (auto next = way + 1; !solution->solves && next != ways.end() && next->order < trusted_orders;
           ++next) {
        if (const auto read = Reading(answer, tall, *next).solution(true))
          solution->solves = tower_solved_by(*read);
      }
      if (solution->solves == puzzle) solution->solves.reset();
    }
  }
  if (!solution) return solution;
  if (way->order >= trusted_orders)
    return error({"the moves solve the puzzle only if each is read as ", orders[way->order].name,
                  R"(, and nothing says so; write them as "A -> C")"});
  if (const auto doubt = given.is_strict ? std::nullopt : doubt_of_numbering(*solution)) return *doubt;
  add_notes(answer, *way, *solution);
  return solution;
}

}  // namespace

Result<Solution> solution_of(Answer answer, const Question& question) {
  auto solution = read_list(answer, question);
  const bool is_in_doubt = answer.goes_on || answer.doubt || !answer.repeats.empty();
  if (!is_in_doubt || !reaches_goal(solution)) return solution;
  if (answer.goes_on)
    return error({"line ", answer.broken_at,
                  ": the list reaches the goal, and then goes on in a part that cannot be read"});
  if (answer.doubt) return *answer.doubt;
  for (Moves& repeat : answer.repeats) {
    Answer again{.text = answer.text, .names = answer.names, .moves = std::move(repeat)};
    if (!reaches_goal(read_list(again, question))) return disagreement(answer.moves, again.moves);
  }
  return solution;
}

}  // namespace hanoi::check
