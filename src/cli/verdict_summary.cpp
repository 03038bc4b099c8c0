#include "cli/verdict_summary.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

#include "puzzle/notation.h"
#include "puzzle/text.h"

namespace hanoi::cli {
namespace {

using Json = nlohmann::ordered_json;

/// The row's names or its values, with the values of a table under the ends of their names.
std::string line_of(const Json& row, bool is_header, bool is_csv) {
  std::string line;
  for (const auto& [name, value] : row.items()) {
    std::string cell = value.is_string() ? value.get<std::string>() : value.dump();
    if (value.is_null()) cell = is_csv ? "" : "?";
    if (is_header) cell = name;
    if (!is_csv) cell.insert(0, name.size() - std::min(name.size(), cell.size()), ' ');
    line += join({cell, is_csv ? "," : "  "});
  }
  line.resize(line.size() - (is_csv ? 1 : 2));
  return line + "\n";
}

}  // namespace

void VerdictSummary::add(const Json& row, const Flags& flags) {
  const std::string start = row.value("start", "");
  const auto position = parse_position(start.empty() && flags.from ? *flags.from : start);
  std::pair size{flags.discs.value_or(0), flags.discs ? flags.pegs.value_or(min_pegs) : 0};
  if (position) size = {position->discs(), position->peg_count()};
  ++by_size_[size][std::ranges::find(verdicts, row.value("verdict", "")) - verdicts.begin()];
}

std::string VerdictSummary::text(const Flags& flags) const {
  const auto row_of = [](const Json& discs, const Json& pegs, const Counts& counts) {
    Json row{{"discs", discs}, {"pegs", pegs}, {"answers", std::reduce(counts.begin(), counts.end())}};
    for (size_t at = 0; at < verdicts.size(); ++at) row[verdicts[at]] = counts[at];
    return row;
  };
  Counts all{};
  std::string lines = flags.json ? "" : line_of(row_of({}, {}, all), true, flags.csv);
  for (const auto& [size, counts] : by_size_) {
    const Json row = size.first == 0 ? row_of({}, {}, counts) : row_of(size.first, size.second, counts);
    lines += flags.json ? row.dump() + "\n" : line_of(row, false, flags.csv);
    std::ranges::transform(all, counts, all.begin(), std::plus());
  }
  return flags.json || flags.csv ? lines : lines + line_of(row_of("all", "", all), false, false);
}

}  // namespace hanoi::cli
