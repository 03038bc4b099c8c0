#include "cli/memory_budget.h"

#include <sys/resource.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <filesystem>
#include <fstream>

#include "puzzle/text.h"

namespace hanoi::cli {
namespace {

/// The number after `key` in a file of the kernel's, or the file's first word if there is no key.
std::optional<int64_t> read_figure(const std::filesystem::path& path, std::string_view key = {}) {
  std::ifstream file(path);
  std::string word;
  while (!key.empty() && file >> word && word != key) {
  }
  return file >> word ? parse_count(word) : std::nullopt;
}

int64_t spare_in_control_groups() {
  int64_t spare = read_figure("/sys/fs/cgroup/memory/memory.limit_in_bytes").value_or(INT64_MAX);
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    if (!line.starts_with("0::/")) continue;
    for (std::filesystem::path group = line.substr(4);; group = group.parent_path()) {
      const auto folder = "/sys/fs/cgroup" / group;
      if (const auto most = read_figure(folder / "memory.max")) {
        spare = std::min(spare, *most - read_figure(folder / "memory.stat", "anon").value_or(0));
      }
      if (group.empty()) break;
    }
  }
  return std::max<int64_t>(spare, 0);
}

/// Under `ulimit -v` or `-d`, which count what is only reserved too.
int64_t spare_under_limits() {
  int64_t spare = INT64_MAX;
  for (const auto& [resource, key] : {std::pair{RLIMIT_AS, "VmSize:"}, {RLIMIT_DATA, "VmData:"}}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0 && limit.rlim_cur < INT64_MAX)
      spare = std::min(spare, static_cast<int64_t>(limit.rlim_cur) -
                                  (1024 * read_figure("/proc/self/status", key).value_or(0)));
  }
  return std::max<int64_t>(spare, 0);
}

}  // namespace

Result<uint64_t> parse_size(std::string_view text) {
  const Error fault = error({"--memory: ", excerpt(text), " is not a size such as 500M or 4G"});
  double amount = 0;
  const auto [end, failure] = std::from_chars(text.begin(), text.end(), amount, std::chars_format::fixed);
  if (failure != std::errc() || !std::isfinite(amount) || amount <= 0) return fault;

  std::string unit = lower_case(trim({end, text.end()}));
  if (unit.empty()) unit += 'm';
  const size_t power = std::string_view("bkmgt").find(unit.front());
  const std::string rest = unit.substr(1);
  if (power == std::string_view::npos || !(rest.empty() || rest == "b" || rest == "ib")) return fault;
  return static_cast<uint64_t>(std::min(1e18, amount * std::pow(rest == "ib" ? 1024 : 1000, power)));
}

uint64_t spare_memory() {
  const auto kilobytes = read_figure("/proc/meminfo", "MemAvailable:");
  return std::min(
             {kilobytes ? *kilobytes * 1024 : INT64_MAX, spare_in_control_groups(), spare_under_limits()}) /
         10 * 9;
}

}  // namespace hanoi::cli
