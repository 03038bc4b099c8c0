#pragma once

#include <chrono>

#include "cli/commands.h"
#include "solver/thread_team.h"

namespace hanoi::cli {

/// The threads, the budget and the progress line that the flags ask for.
class SearchSetup {
 public:
  explicit SearchSetup(const Flags& flags);
  SearchSetup(const SearchSetup&) = delete;
  SearchSetup& operator=(const SearchSetup&) = delete;
  ~SearchSetup() { clear_progress(); }

  [[nodiscard]] const SearchOptions& options() const { return options_; }
  /// Call it before printing a result.
  void clear_progress();

 private:
  void show_progress(int discs, uint64_t distance);

  ThreadTeam team_;
  SearchOptions options_;
  std::chrono::steady_clock::time_point next_progress_;
  bool is_showing_ = false;
};

}  // namespace hanoi::cli
