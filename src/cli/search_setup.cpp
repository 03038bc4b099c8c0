#include "cli/search_setup.h"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <utility>

#include "cli/memory_budget.h"
#include "puzzle/text.h"

namespace hanoi::cli {
namespace {

constexpr std::string_view erase_line = "\r\x1B[K";
constexpr std::chrono::milliseconds progress_interval{200};

int usable_cores() {
  cpu_set_t cores{};
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void erase_line_and_stop(int signal) {
  std::ignore = write(STDERR_FILENO, erase_line.data(), erase_line.size());
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

SearchSetup::SearchSetup(const Flags& flags)
    : team_(flags.threads.value_or(usable_cores())),
      next_progress_(std::chrono::steady_clock::now() + progress_interval) {
  if (flags.memory) options_.memory_budget = or_throw(parse_size(*flags.memory));
  options_.memory_budget = std::min(options_.memory_budget, spare_memory());
  if (team_.count() > 1) options_.workers = &team_;
  if (isatty(STDERR_FILENO) == 0) return;
  std::signal(SIGINT, erase_line_and_stop);
  options_.on_progress = [this](int discs, uint64_t distance) { show_progress(discs, distance); };
}

void SearchSetup::show_progress(int discs, uint64_t distance) {
  const auto now = std::chrono::steady_clock::now();
  if (now < next_progress_) return;
  next_progress_ = now + progress_interval;
  is_showing_ = true;
  std::fputs(
      join({erase_line, "searching ", discs, " discs: distance ", distance, " (Ctrl-C stops)"}).c_str(),
      stderr);
}

void SearchSetup::clear_progress() {
  if (std::exchange(is_showing_, false)) std::fwrite(erase_line.data(), 1, erase_line.size(), stderr);
}

}  // namespace hanoi::cli
