#include "check/table.h"

#include <algorithm>

#include "puzzle/text.h"

namespace hanoi::check {
namespace {

std::vector<std::string_view> cells_of(std::string_view line, char separator) {
  if (separator == ' ') return words_of(line);
  std::vector<std::string_view> cells;
  size_t first = 0;
  bool is_quoted = false;
  for (size_t at = 0; at <= line.size(); ++at) {
    if (at < line.size() && line[at] == '"') is_quoted = !is_quoted;
    if (at < line.size() && (is_quoted || line[at] != separator)) continue;
    cells.push_back(line.substr(first, at - first));
    first = at + 1;
  }
  return cells;
}

}  // namespace

Field field_named(std::string_view name) {
  Tokens words = tokenize(name);
  std::erase_if(words,
                [](const Token& word) { return word.kind == Kind::filler || word.kind == Kind::move_word; });
  if (words.empty() || words.size() > 2 || (words.size() == 2 && words[1].kind != Kind::other_word)) {
    return Field::other;
  }
  const Token& word = words[0];
  if (word.kind == Kind::disc_word) return Field::disc;
  if (word.kind == Kind::from) return Field::from;
  if (word.kind == Kind::to) return Field::to;
  // "start time" is no peg.
  if (word.kind != Kind::role || words.size() > 1 || word.value == 1) return Field::other;
  return word.value == 0 ? Field::from : Field::to;
}

bool fill(WrittenMove& move, Field field, std::string_view cell) {
  if (field == Field::other) return true;
  Tokens value = tokenize(cell);
  std::erase_if(value,
                [](const Token& word) { return word.kind == Kind::filler || word.kind == Kind::disc_word; });
  if (field == Field::disc && value.empty()) return true;
  if (value.size() != 1 || !value[0].may_be_peg()) return false;
  if (field != Field::disc) {
    (field == Field::from ? move.from : move.to) = WrittenPeg::of(value[0]);
    return true;
  }
  move.disc = value[0].value;
  return value[0].is_number();
}

std::optional<Table> Table::from_header(std::string_view line) {
  for (const char separator : {',', ';', '\t', '|', ' '}) {
    if (line.find(separator) == std::string_view::npos) continue;
    Table table;
    table.separator_ = separator;
    for (const std::string_view cell : cells_of(line, separator)) table.fields_.push_back(field_named(cell));
    if (std::ranges::count(table.fields_, Field::from) != 1 ||
        std::ranges::count(table.fields_, Field::to) != 1)
      continue;
    if (separator != ' ') return table;

    // Words apart by spaces are more often a sentence.
    const Tokens words = tokenize(line);
    const auto is_prose = [](const Token& word) {
      return word.kind == Kind::other_word || word.kind < Kind::role;
    };
    if (std::ranges::none_of(words, is_prose) && (words.size() > 2 || has(words, Kind::from))) return table;
  }
  return std::nullopt;
}

std::optional<WrittenMove> Table::read_row(std::string_view line) const {
  const auto cells = cells_of(line, separator_);
  if (separator_ == ' ' && cells.size() != fields_.size()) return std::nullopt;
  WrittenMove move;
  for (size_t column = 0; column < std::max(fields_.size(), cells.size()); ++column) {
    const std::string_view cell = column < cells.size() ? cells[column] : "";
    // A value past the last heading means that the row has slipped.
    if (column >= fields_.size() ? !trim(cell).empty() : !fill(move, fields_[column], cell))
      return std::nullopt;
  }
  return move;
}

}  // namespace hanoi::check
