#pragma once

#include <array>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "cli/commands.h"

namespace hanoi::cli {

/// Counts a batch's verdicts by the size of their puzzles.
class VerdictSummary {
 public:
  /// The size of an unreadable row is what the flags say, if they do.
  void add(const nlohmann::ordered_json& row, const Flags& flags);

  /// A table, or with `--json` or `--csv` a row for each size.
  [[nodiscard]] std::string text(const Flags& flags) const;

 private:
  static constexpr std::array<std::string_view, 5> verdicts{"optimal", "solved", "unfinished", "illegal",
                                                            "unreadable"};
  using Counts = std::array<uint64_t, verdicts.size()>;

  /// By discs and pegs, which are 0 where they are not known.
  std::map<std::pair<int, int>, Counts> by_size_;
};

}  // namespace hanoi::cli
