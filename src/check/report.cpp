#include "check/report.h"

#include <nlohmann/json.hpp>

#include "game/csv.h"
#include "puzzle/notation.h"
#include "puzzle/text.h"

namespace hanoi::check {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view columns =
    "file,verdict,moves,minimum,first_illegal,first_wasted,legal_moves,moves_left,passed_over,error,solves";

}  // namespace

void add_fields(const Solution& solution, const Verdict& verdict, Json& row) {
  const auto move_of = [](const std::optional<Finding>& finding) {
    return finding ? Json(finding->move) : Json();
  };
  row["verdict"] = verdict.name();
  row["moves"] = verdict.moves;
  row["minimum"] = verdict.minimum;
  row["first_illegal"] = move_of(verdict.first_illegal);
  row["first_wasted"] = move_of(verdict.first_wasted);
  row["graded"] = !verdict.not_graded;
  row["legal_moves"] = verdict.legal_moves;
  row["position"] = to_text(verdict.end);
  row["moves_left"] = verdict.moves_left ? Json(*verdict.moves_left) : Json();
  row["rules"] = solution.puzzle.rules->name;
  row["start"] = to_text(solution.puzzle.start);
  row["goal"] = to_text(solution.puzzle.goal);
  const auto& other = solution.solves;
  row["solves"] = other ? Json(join({to_text(other->start), " to ", to_text(other->goal)})) : Json();
  row["passed_over"] = solution.moves_passed_over;
  row["findings"] = verdict.findings();
  row["reading"] = solution.reading;
}

void add_unreadable(std::string_view cause, Json& row) {
  row["verdict"] = "unreadable";
  row["error"] = cause;
}

std::string as_json(const Json& row) {
  return row.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string csv_header(std::string_view more_columns) { return join({columns, more_columns, "\n"}); }

std::string as_csv(const Json& row, std::string_view more_columns) {
  const std::string all = join({columns, more_columns});
  std::string line;
  for (const std::string_view column : split(all, ',')) {
    const auto value = row.find(column);
    if (value != row.end() && !value->is_null())
      line += value->is_string() ? csv_text(*value->get_ptr<const std::string*>()) : value->dump();
    line += ',';
  }
  line.back() = '\n';
  return line;
}

}  // namespace hanoi::check
