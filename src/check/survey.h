#pragma once

#include "check/question.h"
#include "check/recap.h"

/// The first stage: what each line is, taken by itself.
namespace hanoi::check {

/// A line that holds no move, and may matter if it lies among some.
struct Oddity {
  enum Kind : uint8_t { near_miss, outline, scrap, ellipsis, cut_off };

  Kind kind;
  int32_t line;
  uint8_t unknown_words = 0;
  /// Of an outline: the peg that it takes discs from.
  Value source{};
};

/// All that a text holds which might be its answer.
struct Survey {
  std::string_view text;
  /// Template by template, and each in the order of the text.
  std::deque<Row> rows{};
  std::vector<Oddity> oddities{};
  /// The lines that announce the answer, and those that start over.
  std::vector<int32_t> announcements{};
  std::vector<int32_t> restarts{};
  /// Those of either kind that say which list is meant.
  std::vector<int32_t> labels{};
  /// From each position that is shown to the next.
  std::deque<Row> steps{};
  std::vector<Recap> recaps{};
  LineUses uses{};
  int32_t last_line = 0;
};

/// Takes text from `plain_text`. Nothing if it has too many rows.
[[nodiscard]] std::optional<Survey> survey(std::string_view text, const LearntNames& names,
                                           const Question& question);

/// Whether two rows that only a template can read begin with the same word.
[[nodiscard]] bool begin_alike(const Row& one, const Row& other);

}  // namespace hanoi::check
