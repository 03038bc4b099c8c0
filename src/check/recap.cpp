#include "check/recap.h"

#include <map>

namespace hanoi::check {
namespace {

/// Until its template is known, any of a row's values may be its pegs.
std::span<const Value> pegs_of(const Row& row) {
  return row.is_unlabelled ? std::span(row.values) : std::span(row.values).subspan(Row::from, 2);
}

bool goes(const Row& row, Value from, Value to) {
  const auto pegs = pegs_of(row);
  const auto source = std::ranges::find(pegs, from);
  return from.form != Value::absent && from.form == to.form && from != to &&
         std::find(source, pegs.end(), to) != pegs.end();
}

std::optional<Recap> recap_of(const Row& aside, const Row& across, const Row& back) {
  for (const Value source : pegs_of(across)) {
    for (const Value target : pegs_of(across)) {
      const auto is_spare = [&](Value spare) {
        return goes(aside, source, spare) && goes(back, spare, target);
      };
      if (goes(across, source, target) && std::ranges::any_of(pegs_of(aside), is_spare))
        return Recap{{aside.line, across.line, back.line}, source, target};
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Recap> recaps_in(const std::deque<Row>& rows) {
  constexpr size_t most = 4;
  std::vector<Recap> recaps;
  std::map<uint16_t, int> uses;
  for (auto row = rows.begin(); rows.end() - row > 2 && recaps.size() < most; ++row) {
    // Three single moves have the same pegs. But they are worded like each other or like the rest of the
    // list, or the first names its one disc, or more follow.
    if (row->wording == row[1].wording || row->values[Row::disc] == Value{Value::number, 1} ||
        row->disc_name != 0 || row[2].line - row->line > 6 ||
        (rows.end() - row > 3 && row[3].shape == row[2].shape && row[3].gap == 0))
      continue;
    const auto recap = recap_of(*row, row[1], row[2]);
    if (recap && uses.empty()) {
      for (const Row& any : rows) ++uses[any.wording];
    }
    if (recap && uses[row->wording] == (row->wording == row[2].wording ? 2 : 1)) recaps.push_back(*recap);
  }
  return recaps;
}

}  // namespace hanoi::check
