#include <nlohmann/json.hpp>

#include "check/question.h"
#include "check/report.h"
#include "cli/answer_line.h"
#include "cli/checker.h"
#include "cli/line_report.h"
#include "cli/output.h"
#include "cli/puzzle_flags.h"
#include "cli/verdict_summary.h"
#include "puzzle/notation.h"
#include "puzzle/text.h"

namespace hanoi::cli {
namespace {

using Json = nlohmann::ordered_json;

std::string as_text(const Checker::Judged& judged) {
  const auto& [solution, verdict, losses] = judged;
  const Puzzle& puzzle = solution.puzzle;
  std::vector<std::string> lines = verdict.findings();
  if (solution.solves)
    lines[0] +=
        join({" To check it as that, give ", flags_naming(*solution.solves, false, solution.peg_names), "."});
  lines.insert(lines.begin() + (solution.solves ? 1 : 0), verdict.summary());
  std::string text;
  for (const std::string& line : lines) text += line + "\n";
  if (losses) text += losses_as_text(*losses, "");
  text += join({"The puzzle is ", to_text(puzzle.start), " to ", to_text(puzzle.goal),
                puzzle.is_classic() ? "" : join({", under ", puzzle.rules->name, " rules"}), ".\n"});
  for (const std::string& line : solution.reading) text += line + "\n";
  return text;
}

std::string table_line(const std::array<std::string, 3>& cells, std::string_view file, size_t width,
                       std::string_view remark) {
  std::string line = printable(file);
  line.resize(width + 2, ' ');
  for (const auto& [cell, room] : {std::pair{0, 12U}, {1, 8U}, {2, 9U}})
    line += join({cells[cell], std::string(room - std::min<size_t>(room - 1, cells[cell].size()), ' ')});
  return join({trim(join({line, remark})), "\n"});
}

std::string as_table_line(const Json& row, size_t width) {
  const auto number = [&](const char* field) { return row.contains(field) ? row[field].dump() : "-"; };
  const std::string remark = row.contains("error") || row["findings"].empty()
                                 ? row.value("error", "")
                                 : row["findings"][0].get<std::string>();
  return table_line({row["verdict"].get<std::string>(), number("moves"), number("minimum")},
                    row["file"].get<std::string>(), width, remark);
}

/// Gives the explanation as text, where one was asked for.
std::string fill_from_file(Json& row, const std::string& file, const Flags& flags, Checker& checker) {
  const auto losses = checker.fill(row, [&] { return checker.judge(checker.read(file), flags); });
  if (losses && flags.json) add_losses(*losses, row);
  std::string explanation = losses && !flags.json ? losses_as_text(*losses, "  ") : "";
  if (flags.csv) row["explanation"] = trim(explanation);
  if (flags.lines) row["lines"] = checker.take_lines();
  return explanation;
}

void check_files(const Flags& flags, Checker& checker) {
  const std::vector<std::string> files = flags.files.empty() ? std::vector<std::string>{"-"} : flags.files;
  const size_t width = std::max<size_t>(4, std::ranges::max(files, {}, &std::string::size).size());
  const std::string_view more_columns = flags.explain ? ",explanation" : "";
  VerdictSummary summary;
  if (!flags.json && !flags.summary)
    print(flags.csv ? check::csv_header(more_columns)
                    : table_line({"verdict", "moves", "minimum"}, "file", width, ""));
  for (const std::string& file : files) {
    Json row{{"file", file}};
    const std::string explanation = fill_from_file(row, file, flags, checker);
    if (flags.summary) {
      summary.add(row, flags);
    } else if (flags.json || flags.csv) {
      print(flags.json ? check::as_json(row) : check::as_csv(row, more_columns));
    } else {
      print(as_table_line(row, width) + explanation + lines_as_text(row["lines"]));
    }
  }
  if (flags.summary) print(summary.text(flags));
}

void check_one(const Flags& flags, Checker& checker) {
  try {
    const auto judged = checker.judge(checker.read(flags.files.empty() ? "-" : flags.files[0]), flags);
    Json row;
    check::add_fields(judged.solution, judged.verdict, row);
    if (judged.losses && flags.json) add_losses(*judged.losses, row);
    if (flags.lines) row["lines"] = checker.take_lines();
    print(flags.json ? check::as_json(row) : as_text(judged) + lines_as_text(row["lines"]));
  } catch (const std::runtime_error&) {
    // A refusal is when they are wanted most.
    if (const Json lines = checker.take_lines(); !lines.empty())
      print(flags.json ? check::as_json({{"lines", lines}}) : lines_as_text(lines));
    throw;
  }
}

/// With no `line`, `fault` says why it could not be read.
void check_line(std::optional<std::string> line, const std::string& fault, const Flags& flags,
                Checker& checker, VerdictSummary& summary) {
  Json row = Json::object();
  Json object = Json::object();
  std::optional<Flags> own;
  const auto losses = checker.fill(row, [&] {
    if (!line) throw std::runtime_error(fault);
    object = parse_line(*std::exchange(line, {}), checker.budget());
    if (object.contains("id")) row["id"] = object["id"];
    // So that even a line with no answer is counted under its size.
    if (flags.summary) own = flags_for(object, flags);
    std::string answer = take_answer(object);
    return checker.judge(std::move(answer), own ? *own : flags_for(object, flags));
  });
  if (losses) add_losses(*losses, row);
  if (flags.lines) row["lines"] = checker.take_lines();
  if (flags.keep) keep_fields(object, row);
  if (flags.summary) summary.add(row, own ? *own : flags);
  if (!flags.summary) print(check::as_json(row));
}

void check_lines(const Flags& flags, Checker& checker) {
  if (flags.files.size() > 1) throw std::runtime_error("--jsonl takes one file, or stdin");
  TextInput input(flags.files.empty() ? "-" : flags.files[0]);
  VerdictSummary summary;
  bool has_answers = false;
  for (;;) {
    std::optional<std::string> line;
    std::string fault;
    try {
      if (line = checker.read_line(input); !line) break;
    } catch (const std::length_error& cause) {
      input.skip_line();
      fault = join({"the line cannot be read: ", cause.what(), " (see --memory)"});
    }
    if (line && (trim(*line).empty() || *line == "\uFEFF")) continue;
    if (!std::exchange(has_answers, true) && line && begins_json_document(*line))
      throw std::runtime_error(
          "--jsonl takes one object on each line, and this is a JSON array or an object "
          "over several lines; jq -c '.[]' turns an array into lines");
    check_line(std::move(line), fault, flags, checker, summary);
  }
  if (!has_answers) throw std::runtime_error("--jsonl was given no lines, so nothing was checked");
  if (flags.summary) print(summary.text(flags));
}

}  // namespace

int run_check(const Flags& flags) {
  // A fault in the flags is not any answer's.
  if (flags.from) or_throw(start_from(flags));
  or_throw(rules_from(flags));
  if (const auto start = start_from(flags);
      start && !flags.jsonl && !check::is_peg_name(flags.to, start->peg_count()))
    or_throw(puzzle_from(start, flags));
  if (flags.jsonl && flags.csv && !flags.summary)
    throw std::runtime_error("--jsonl gives JSON, so it takes --csv only with --summary");
  Checker checker(flags);
  if (flags.jsonl) {
    check_lines(flags, checker);
  } else if (flags.files.size() > 1 || flags.csv || flags.summary) {
    check_files(flags, checker);
  } else {
    check_one(flags, checker);
  }
  return checker.exit_code();
}

}  // namespace hanoi::cli
