#include "check/move_list.h"

#include <algorithm>

#include "check/bracket_list.h"
#include "check/errors.h"
#include "check/phrase.h"
#include "check/table.h"

namespace hanoi::check {
namespace {

/// Sorts a file's lines into moves, lists, table rows and the text around them.
class LineReader {
 public:
  LineReader(std::string_view text, uint64_t memory_budget) : rest_(text), most_moves_(memory_budget / 48) {}

  Result<MoveList> read() {
    for (; !rest_.empty(); ++line_) {
      if (const Status read = read_line(); !read) return read.error();
      if (list_.moves.size() > most_moves_) return too_long();
    }
    if (const Status settled = settle_counts(); !settled) return settled.error();
    return std::move(list_);
  }

 private:
  /// A line that is only a number: a count, or a move such as "13".
  struct LoneNumber {
    Token token;
    int line;
    std::string_view text;
    size_t moves_before;
  };

  Status read_line() {
    std::string_view after = rest_;
    std::string_view line = take_line(after);
    while (const auto open = table_ ? std::nullopt : find_list(line)) {
      if (doubt_) return *doubt_;
      rest_.remove_prefix(*open);
      if (Status read = take_list(rest_, line_, line.substr(0, *open), most_moves_, list_); !read)
        return read;
      if (rest_.size() > after.size()) {
        line = line.substr(static_cast<size_t>(rest_.data() - line.data()));
      } else {
        after = rest_;
        line = take_line(after);
      }
    }
    rest_ = after;
    if (line.size() > most_moves_) return too_long();
    return trim(line).starts_with("```") ? Done{} : read_text(line);
  }

  Status read_text(std::string_view line) {
    if (table_) {
      if (const auto row = table_->read_row(line)) return add({*row});
    }
    const Tokens tokens = tokenize(trim(line));
    if (tokens.empty() || read_header(tokens, line)) return Done{};
    const bool is_lone_number =
        tokens.size() == 1 && tokens[0].is_number() && (!table_ || parse_count(trim(line)));
    if (is_lone_number) return read_lone_number(tokens, line);
    if (const auto heading = read_heading(tokens, line)) return *heading;
    if (const auto moves = table_ ? std::nullopt : read_phrase(tokens)) return add(*moves);
    if (looks_like_move(tokens)) return unreadable(line_, line);
    // Between moves, a scrap is more likely a damaged move than a remark.
    if (tokens.size() < 3 || table_) doubt(line);
    return Done{};
  }

  bool read_header(const Tokens& tokens, std::string_view line) {
    auto table = list_.moves.empty() || table_ ? Table::from_header(line) : std::nullopt;
    if (!table) return false;
    // "source, target" is a move if the next line names pegs in that way too.
    std::string_view following = trim(rest_);
    if (read_phrase(tokens) && has(tokenize(take_line(following)), Kind::role)) return false;
    table_ = std::move(table);
    return true;
  }

  /// Deals with a title, a total, or a label with moves after it. Nothing if the line is none of those.
  std::optional<Status> read_heading(const Tokens& tokens, std::string_view line) {
    const bool is_label = trim(line).ends_with(':');
    const bool has_direction = has(tokens, Kind::to) || has(tokens, Kind::from);
    if (!(has(tokens, Kind::title_word) || is_label) || (names_a_disc(tokens) && has_direction))
      return std::nullopt;
    if (const size_t colon = line.find_first_of(":="); colon != std::string_view::npos) {
      const Tokens after = tokenize(line.substr(colon + 1));
      const auto moves = has(after, Kind::title_word) ? std::nullopt : read_phrase(after);
      if (moves && moves->size() > 1) return add(*moves);
    }
    if (has_direction && looks_like_move(tokens)) {
      if (!is_label) doubt(line);
      note_heading(line);
    }
    return Done{};
  }

  Status read_lone_number(const Tokens& tokens, std::string_view line) {
    lone_numbers_.push_back({tokens[0], line_, line, list_.moves.size()});
    if (const auto moves = read_phrase(tokens)) return add(*moves);
    if (lone_numbers_.size() > 1 && list_.moves.empty()) lone_numbers_.pop_back();
    doubt(line);
    return Done{};
  }

  /// A lone number before the moves is a count. One after them is, if it is the right count.
  Status settle_counts() {
    if (lone_numbers_.empty()) return Done{};
    auto& moves = list_.moves;
    const auto is_count = [&](const LoneNumber& lone, size_t count) {
      return static_cast<size_t>(lone.token.value) == count;
    };
    const bool are_moves =
        lone_numbers_.size() > 2 || (moves.size() == 1 && moves[0].line == lone_numbers_[0].line);
    const LoneNumber& first = lone_numbers_.front();
    if (!moves.empty() && moves.front().line == first.line &&
        (!are_moves || is_count(first, moves.size() - 1))) {
      moves.pop_front();
    }
    const LoneNumber& last = lone_numbers_.back();
    if (last.moves_before == 0 || moves.empty() || last.line < moves.back().line) return Done{};
    if (last.line > moves.back().line)
      return is_count(last, moves.size()) ? Status(Done{}) : unreadable(last.line, last.text);
    if (!are_moves && is_count(last, moves.size() - 1)) moves.pop_back();
    return Done{};
  }

  void note_heading(std::string_view line) {
    if (list_.notes.size() < 3)
      list_.notes.push_back(join({"Line ", line_, ", ", excerpt(trim(line)), ", was read as a heading."}));
  }

  /// The line is harmless before or after the moves, and an error among them.
  void doubt(std::string_view line) {
    if (!list_.moves.empty() && !doubt_) doubt_ = unreadable(line_, line);
  }

  Status add(const WrittenMoves& moves) {
    if (doubt_) return *doubt_;
    for (WrittenMove move : moves) {
      move.line = line_;
      list_.moves.push_back(move);
    }
    return Done{};
  }

  std::string_view rest_;
  size_t most_moves_;
  int line_ = 1;
  MoveList list_;
  std::optional<Table> table_;
  std::optional<Error> doubt_;
  std::vector<LoneNumber> lone_numbers_;
};

}  // namespace

Result<MoveList> read_move_list(std::string_view text, uint64_t memory_budget) {
  return LineReader(text, memory_budget).read();
}

}  // namespace hanoi::check
