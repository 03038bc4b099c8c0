#pragma once

#include <string>
#include <utility>

#include "check/statement.h"
#include "puzzle/position.h"

namespace hanoi::check {

/// Finds where one text shows what the pegs hold, and the steps between those positions. A position has each
/// disc once, whatever the pegs are called, and three moves cannot be written without some number twice.
class Positions {
 public:
  /// A list of positions may leave out the first, which is `start`.
  explicit Positions(const Position& start);

  /// The rest of a line that has one, as in "A: [3, 2] B: [] C: [1]" or "3 2 | | 1".
  [[nodiscard]] std::optional<std::string> taken_out_of(std::string_view line);

  /// The length of the lines that begin the text and give a peg each, as in "left: 3 2", or 0.
  [[nodiscard]] size_t length_at_start_of(std::string_view text);

  /// Takes a text that has been read as moves.
  void note_moves(std::string_view text) {
    brackets_in_move_ = text.find('[') == std::string_view::npos ? 0 : std::ranges::count(text, '[');
  }

  /// The move to the position just found, once. It names no disc if there is no such legal move.
  [[nodiscard]] std::optional<Row> take_step() { return std::exchange(step_, {}); }

 private:
  using Texts = std::span<const std::string_view>;
  using Discs = std::array<DiscSet, max_pegs>;

  [[nodiscard]] std::optional<Discs> shown_by(Texts stacks, bool may_have_one_each);
  [[nodiscard]] bool is_plain_position(std::string_view line);
  void add(const Discs& shown, Texts labels);

  Position start_;
  Discs last_{};
  /// One disc on each peg looks like a move, as "[1] [2] [3]" or "1:3 2:1 3:2" do. So that depends on the
  /// position before it, on how the last move was written, or on whether other positions have come as lines.
  ptrdiff_t brackets_in_move_ = min_pegs;
  bool has_found_lines_ = false;
  /// Whether any peg's numbers have risen, and whether any have fallen.
  std::array<bool, 2> runs_{};
  /// As the first position has them.
  std::vector<Value> names_;
  bool begins_list_ = true;
  /// Whether the last line read began with a word such as "Goal".
  bool is_goal_named_ = false;
  std::optional<Row> step_;
};

}  // namespace hanoi::check
