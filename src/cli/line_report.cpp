#include "cli/line_report.h"

#include <nlohmann/json.hpp>

#include "puzzle/text.h"

namespace hanoi::cli {

using Json = nlohmann::ordered_json;

namespace {

/// In the order of `check::Use`.
constexpr std::array<std::string_view, 17> use_names{
    "blank",  "prose",   "position", "header", "legend", "sketch", "marker",     "unmarked", "numbers",
    "remark", "smaller", "draft",    "repeat", "gap",    "rival",  "unreadable", "move"};

}  // namespace

Json lines_read(std::string_view text, const check::LineUses& uses,
                const std::vector<check::NamedMove>& moves) {
  Json lines = Json::array();
  auto move = moves.begin();
  for (int32_t at = 1; !text.empty(); ++at) {
    const std::string_view line = trim(take_line(text));
    if (line.empty()) continue;
    // The brackets and comments of a list are given no use.
    const check::Use use = std::max(uses.of(at), check::Use::prose);
    Json& read =
        lines.emplace_back(Json{{"line", at}, {"use", use_names[static_cast<size_t>(use)]}, {"text", line}});
    for (; move != moves.end() && move->line <= at; ++move) {
      read["moves"].push_back({number(move->move.from), number(move->move.to)});
    }
  }
  return lines;
}

std::string lines_as_text(const Json& lines) {
  constexpr size_t width = 12;
  std::string text;
  for (const Json& line : lines) {
    std::string reading = line["use"];
    for (const Json& move : line.value("moves", Json::array()))
      reading += join({" ", move[0].dump(), ">", move[1].dump()});
    std::string shown = line["text"];
    std::ranges::replace(shown, '\t', ' ');
    const std::string at = line["line"].dump();
    reading.resize(std::max(width, reading.size() + 1), ' ');
    text += join({std::string(5 - std::min<size_t>(5, at.size()), ' '), at, "  ", reading, "| ",
                  printable(shown), "\n"});
  }
  return text;
}

std::string printable(std::string_view text) {
  std::string shown;
  for (const char c : text) shown += static_cast<uint8_t>(c) < ' ' ? '?' : c;
  return shown;
}

}  // namespace hanoi::cli
