#pragma once

#include "check/survey.h"

namespace hanoi::check {

/// The one list of moves that a text gives as its answer.
struct Answer {
  /// The whole text, for an error to quote.
  std::string_view text;
  LearntNames names{};
  std::deque<Row> moves{};
  /// Where it is cut off or has a gap, or 0, and whether more of the list was begun after that.
  int32_t broken_at = 0;
  bool goes_on = false;
  bool are_pegs_named = false;
  /// As in `Solution`.
  std::vector<std::string> peg_names{};
  /// Whether the moves name what each disc rests on.
  bool is_plan = false;
  /// Whether they are the steps between positions.
  bool is_positions = false;
  /// What was judged and what was passed over, in sentences.
  std::vector<std::string> notes{};
  size_t moves_passed_over = 0;
  /// The same list elsewhere in the text. Its discs are still to be checked.
  std::vector<std::deque<Row>> repeats{};
  /// Why it may not pass, though it is marked as the answer and so may fail.
  std::optional<Error> doubt{};
};

/// It is an error if lists disagree, or if a line among the moves nearly fits. `uses` is filled even then.
[[nodiscard]] Result<Answer> find_answer(std::string_view text, const Question& question, LineUses& uses);

[[nodiscard]] Error disagreement(const Rows& one, const Rows& other);

}  // namespace hanoi::check
