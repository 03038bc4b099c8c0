#pragma once

#include <functional>
#include <nlohmann/json.hpp>

#include "cli/explanation.h"
#include "cli/search_setup.h"
#include "cli/text_input.h"

namespace hanoi::cli {

/// "--discs 2", or for a line of `--jsonl` its fields, with the goal and the pegs where they are not the
/// usual.
[[nodiscard]] std::string flags_naming(const Puzzle& puzzle, bool as_fields,
                                       std::span<const std::string> peg_names = {});

/// Judges answers one at a time within one memory budget. The solver keeps its tables from one short answer
/// to the next, and gives them up for a long one. What stops an answer is thrown.
class Checker {
 public:
  struct Judged {
    check::Solution solution;
    check::Verdict verdict;
    /// If they were asked for.
    std::optional<Losses> losses;
  };

  explicit Checker(const Flags& flags);

  [[nodiscard]] uint64_t budget() const { return search_.options().memory_budget; }

  [[nodiscard]] std::string read(const std::string& path);
  /// As `TextInput::next_line`.
  [[nodiscard]] std::optional<std::string> read_line(TextInput& input);

  Judged judge(std::string text, const Flags& flags);

  /// Adds the verdict on the answer that `judged` reads and judges, or whatever stops it.
  /// Returns its losses, if they were asked for.
  std::optional<Losses> fill(nlohmann::ordered_json& row, const std::function<Judged()>& judged);

  /// Of the last answer, if `--lines` asked for them and it could be opened.
  nlohmann::ordered_json take_lines();

  [[nodiscard]] int exit_code() const { return all_pass_ ? 0 : 1; }

 private:
  /// Reading so much takes a small part of the budget, whatever it holds.
  [[nodiscard]] uint64_t short_bytes() const { return budget() / 2000; }
  void drop_tables(uint64_t bytes_held = 0);
  /// Keeps the solver to what the answer leaves of the budget.
  void leave_room_for(uint64_t bytes);
  Losses explain(const check::Solution& solution, const check::Verdict& verdict, uint64_t bytes_held);
  Result<check::Solution> read_by_line(const std::string& text, const check::Given& given);

  nlohmann::ordered_json lines_ = nlohmann::ordered_json::array();
  SearchSetup search_;
  Solver solver_;
  bool explains_;
  /// What the report on the present answer's lines takes until its row is printed.
  uint64_t bytes_held_ = 0;
  bool all_pass_ = true;
};

}  // namespace hanoi::cli
