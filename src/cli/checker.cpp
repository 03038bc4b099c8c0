#include "cli/checker.h"

#include <malloc.h>

#include "check/report.h"
#include "cli/answer_line.h"
#include "cli/line_report.h"
#include "cli/puzzle_flags.h"
#include "puzzle/notation.h"
#include "puzzle/text.h"

namespace hanoi::cli {
namespace {

using Json = nlohmann::ordered_json;

/// With the flag, or in a line of `--jsonl` the field, that settles it.
std::string refusal_in_words(const Error& fault, bool as_fields) {
  if (fault.advice == Advice::goal)
    return join({fault.message, "; give ", as_fields ? R"("goal")" : "--to", " with the goal's name"});
  if (fault.advice != Advice::discs) return with_advice(fault);
  std::string advice =
      join({fault.message, "; give ",
            as_fields ? R"("discs" or "start", or --discs)" : "--discs N or --from POSITION"});
  if (fault.values.empty()) return advice;
  const Position start = *parse_position(fault.values[0]);
  return join({advice, " (the moves would solve ",
               flags_naming({start, *parse_goal(fault.values[1], start)}, as_fields), ")"});
}

}  // namespace

std::string flags_naming(const Puzzle& puzzle, bool as_fields, std::span<const std::string> peg_names) {
  std::string text;
  const auto add = [&](std::string_view flag, std::string_view field, const std::string& value) {
    const std::string_view quote = parse_count(value) ? "" : "\"";
    text += as_fields ? join({text.empty() ? "" : ", ", "\"", field, "\": ", quote, value, quote})
                      : join({text.empty() ? "" : " ", flag, " ", value});
  };
  const Position& start = puzzle.start;
  const auto goal = puzzle.goal.tower_peg();
  if (start.tower_peg() != peg_at(0)) {
    add("--from", "start", to_text(start));
  } else {
    add("--discs", "discs", join({start.discs()}));
    if (start.peg_count() != min_pegs) add("--pegs", "pegs", join({start.peg_count()}));
  }
  if (goal && !peg_names.empty()) {
    add("--to", "goal", peg_names[index(*goal)]);
  } else if (goal != start.last_peg()) {
    add("--to", "goal", goal ? join({number(*goal)}) : to_text(puzzle.goal));
  }
  if (!puzzle.is_classic()) add("--rules", "rules", std::string(puzzle.rules->name));
  return text;
}

Checker::Checker(const Flags& flags) : search_(flags), solver_(search_.options()), explains_(flags.explain) {
  // Left to itself the allocator raises this, and then keeps one long answer's blocks beside the next one's.
  mallopt(M_MMAP_THRESHOLD, 256 * 1024);
}

void Checker::drop_tables(uint64_t bytes_held) {
  SearchOptions options = search_.options();
  options.memory_budget -= std::min(bytes_held, budget() - (budget() / 16));
  solver_ = Solver(options);
  malloc_trim(0);
}

void Checker::leave_room_for(uint64_t bytes) {
  const bool is_much = bytes > budget() / 32;
  if (is_much || solver_.memory_budget() != budget()) drop_tables(is_much ? bytes : 0);
}

std::string Checker::read(const std::string& path) {
  TextInput input(path);
  auto text = input.rest(short_bytes());
  if (!text) drop_tables();
  if (!text) text = input.rest(budget() / 4);
  if (!text) throw std::runtime_error(with_advice(check::too_long()));
  return std::move(*text);
}

std::optional<std::string> Checker::read_line(TextInput& input) {
  try {
    return input.next_line(short_bytes());
  } catch (const std::length_error&) {
    drop_tables();
    return input.next_line(longest_line(budget()));
  }
}

Checker::Judged Checker::judge(std::string text, const Flags& flags) {
  check::Given given{.discs = flags.discs,
                     .pegs = flags.pegs,
                     .goal = flags.to,
                     .first_peg = flags.first_peg,
                     .is_strict = flags.strict};
  if (flags.from) given.start = or_throw(start_from(flags));
  if (flags.rules) given.rules = or_throw(rules_from(flags));
  const bool is_long = text.size() > short_bytes();
  auto solution =
      flags.lines ? read_by_line(text, given) : check::read_solution(std::move(text), given, budget());
  if (!solution) throw std::runtime_error(refusal_in_words(solution.error(), flags.jsonl));
  if (is_long) malloc_trim(0);
  const uint64_t held = bytes_held_ + (solution->moves.capacity() * sizeof(check::NamedMove));
  leave_room_for(held);
  auto verdict = or_throw(check::judge(*solution, solver_));
  auto losses = explains_ ? std::optional(explain(*solution, verdict, held)) : std::nullopt;
  search_.clear_progress();
  if (verdict.not_graded) verdict.not_graded->message = with_advice(*verdict.not_graded);
  all_pass_ = all_pass_ && verdict.passes();
  return {std::move(*solution), std::move(verdict), std::move(losses)};
}

Losses Checker::explain(const check::Solution& solution, const check::Verdict& verdict, uint64_t bytes_held) {
  const uint64_t bytes = bytes_held + bytes_to_explain(verdict);
  if (bytes > budget() || verdict.moves > INT32_MAX)
    return Error{"the game is too long to explain within the memory budget", Advice::memory};
  leave_room_for(bytes);
  return losses_of(solution, verdict, solver_);
}

std::optional<Losses> Checker::fill(Json& row, const std::function<Judged()>& judged) {
  const auto refuse = [&](std::string_view cause) {
    check::add_unreadable(cause, row);
    if (explains_) row["losses"] = nullptr;
    all_pass_ = false;
  };
  try {
    auto [solution, verdict, losses] = judged();
    check::add_fields(solution, verdict, row);
    return std::move(losses);
  } catch (const std::bad_alloc&) {
    drop_tables();
    refuse("the system has no more memory to give (see --memory)");
  } catch (const std::exception& fault) {
    refuse(fault.what());
  }
  return {};
}

Json Checker::take_lines() { return std::exchange(lines_, Json::array()); }

Result<check::Solution> Checker::read_by_line(const std::string& text, const check::Given& given) {
  constexpr uint64_t bytes_a_line = 1000;
  constexpr uint64_t bytes_a_byte = 60;
  const auto parts =
      std::ranges::count_if(text, [](char c) { return c == '\n' || c == '\r' || c == ',' || c == '>'; });
  bytes_held_ = (parts * bytes_a_line) + (text.size() * bytes_a_byte);
  if (bytes_held_ > budget())
    return Error{"the solution is too long to show by line within the memory budget", Advice::memory};
  check::LineUses uses;
  auto solution = check::read_solution(text, given, budget(), &uses);
  lines_ = lines_read(text, uses, solution ? solution->moves : std::vector<check::NamedMove>());
  return solution;
}

}  // namespace hanoi::cli
