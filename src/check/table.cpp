#include "check/table.h"

#include <algorithm>

#include "puzzle/text.h"

namespace hanoi::check {
namespace {

std::vector<Tokens> cells_of(std::string_view line, char separator, const LearntNames& names) {
  std::vector<Tokens> cells;
  bool is_quoted = false;
  for (size_t at = 0, first = 0; at <= line.size(); ++at) {
    if (at < line.size() && line[at] == '"') is_quoted = !is_quoted;
    if (at < line.size() && (is_quoted || line[at] != separator)) continue;
    if (separator != ' ' || at > first) {
      tokenize(line.substr(first, at - first), names, cells.emplace_back());
      std::erase_if(cells.back(),
                    [](const Token& word) { return word.kind == Kind::filler || word.kind == Kind::move; });
    }
    first = at + 1;
  }
  return cells;
}

std::optional<Row::Slot> slot_named(const Tokens& words) {
  if (words.size() <= 2 && std::ranges::count(words, Kind::disc, &Token::kind) > 0) return Row::disc;
  if (words.empty() || words.size() > 2 || (words.size() == 2 && words[1].kind != Kind::other))
    return std::nullopt;
  const Token& word = words[0];
  // "start time" is no peg.
  const bool is_role = word.kind == Kind::role && words.size() == 1;
  if (word.kind == Kind::from || (is_role && word.value == 0)) return Row::from;
  if (word.kind == Kind::to || (is_role && word.value == last_peg)) return Row::to;
  return std::nullopt;
}

/// "Each move is [disk, from peg, to peg]" describes a list, and "solve(n, from, to)" is code.
bool quotes_format(std::string_view line) {
  size_t open = 0;
  for (size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '[' || line[at] == '(') open = at;
    if (open == 0 || (line[at] != ']' && line[at] != ')')) continue;
    const auto names_source = [](const Tokens& cell) { return slot_named(cell) == Row::from; };
    const auto cells = cells_of(line.substr(open + 1, at - open), ',', {});
    if (cells.size() > 1 && std::ranges::any_of(cells, names_source)) return true;
    open = 0;
  }
  return false;
}

/// Another cell may say the move again, and name its disc.
Value disc_in_remark(const std::vector<Tokens>& cells, const Row& move) {
  for (const Tokens& cell : cells) {
    const bool is_move = cell.size() >= 6 && cell[0].kind == Kind::disc && cell[1].kind == Kind::number &&
                         cell[2].kind == Kind::from;
    if (is_move && Value::of(cell[3]) == move.values[Row::from]) return Value::of(cell[1]);
  }
  return {};
}

}  // namespace

std::optional<Table> Table::from_header(std::string_view line) {
  if (quotes_format(line)) return std::nullopt;
  for (const char separator : {',', ';', '\t', '|', ' '}) {
    if (line.find(separator) == std::string_view::npos) continue;
    Table table;
    table.separator_ = separator;
    bool is_prose = false;
    for (size_t column = 0; const Tokens& cell : cells_of(line, separator, {})) {
      // Later columns of the same name hold what is on the pegs.
      if (const auto slot = slot_named(cell); slot && !table.columns_[*slot]) table.columns_[*slot] = column;
      is_prose = is_prose ||
                 (separator == ' ' && !cell.empty() && (cell[0].kind == Kind::other || cell[0].is_value()));
      table.width_ = ++column;
    }
    if (!is_prose && table.columns_[Row::from] && table.columns_[Row::to]) return table;
  }
  return std::nullopt;
}

std::optional<Row> Table::read_row(std::string_view line, const LearntNames& names) const {
  std::vector<Tokens> cells = cells_of(line, separator_, names);
  if (cells.size() >= 2 * width_ && !cells.back().empty()) return std::nullopt;
  Row move{.is_bare = true};
  for (const Row::Slot slot : {Row::disc, Row::from, Row::to}) {
    const size_t column = columns_[slot].value_or(cells.size());
    Tokens cell = column < cells.size() ? cells[column] : Tokens();
    std::erase_if(cell, [](const Token& word) { return word.kind == Kind::disc; });
    if (slot == Row::disc && cell.size() == 1 && cell[0].kind != Kind::number) {
      move.wording = static_cast<uint16_t>(cell[0].word);
      move.disc_name = cell[0].kind == Kind::letter ? static_cast<uint8_t>(cell[0].value) : cell[0].size;
    }
    if (std::ranges::count(cell, Kind::number, &Token::kind) > 1) return std::nullopt;
    if (slot == Row::disc && (cell.empty() || cell[0].kind != Kind::number)) continue;
    if (slot != Row::disc && (cell.size() != 1 || !cell[0].is_value())) return std::nullopt;
    move.values[slot] = Value::of(cell[0]);
  }
  if (!move.names(Row::disc)) move.values[Row::disc] = disc_in_remark(cells, move);
  return move;
}

}  // namespace hanoi::check
