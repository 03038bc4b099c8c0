#include "check/bracket_list.h"

#include <algorithm>
#include <utility>

#include "check/errors.h"
#include "check/phrase.h"
#include "check/table.h"
#include "check/vocabulary.h"
#include "puzzle/notation.h"
#include "puzzle/text.h"

namespace hanoi::check {
namespace {

constexpr std::string_view openers = "[({";
constexpr std::string_view closers = "])}";
constexpr size_t none = std::string_view::npos;

struct Item {
  std::string_view key;
  std::string_view value;
  int line;
};

/// One pair of brackets, without the lists inside it, which are read as they are met.
struct Group {
  std::string_view text;
  int line;
  bool is_object;
  bool has_inner_list = false;
  std::vector<Item> items{};
};

class ListReader {
 public:
  ListReader(std::string_view& text, int& line, size_t most_moves, MoveList& list)
      : text_(text), line_(line), most_moves_(most_moves), list_(list) {}

  Status read_group(bool holds_moves, int depth) {
    if (depth > 32) return error({"line ", line_, ": the lists are nested too deeply"});
    const char closer = closers[openers.find(text_.front())];
    const size_t moves_before = list_.moves.size();
    Group group{.text = text_, .line = line_, .is_object = closer == '}'};
    text_.remove_prefix(1);
    for (std::string_view key; skip_gaps(), !text_.starts_with(closer);) {
      if (text_.empty() || closers.find(text_.front()) != none) {
        return error({"line ", group.line, ": the list that opens here is never closed"});
      }
      if (openers.find(text_.front()) != none) {
        group.has_inner_list = true;
        Status inner = read_group(holds_moves && !labels_a_position(std::exchange(key, {})), depth + 1);
        if (!inner) return inner;
        continue;
      }
      const std::string_view value = take_value(group.is_object && key.empty());
      if (group.is_object && key.empty() && text_.starts_with(':')) {
        key = value;
        text_.remove_prefix(1);
      } else {
        group.items.push_back({std::exchange(key, {}), value, line_});
      }
      if (group.items.size() > most_moves_ / 2) return too_long();
    }
    text_.remove_prefix(1);
    group.text.remove_suffix(text_.size());
    if (!holds_moves) return Done{};
    return group.is_object ? read_object(group, list_.moves.size() > moves_before) : read_array(group);
  }

 private:
  void skip_gaps() {
    while (!text_.empty()) {
      if (text_.starts_with('\n') || text_.starts_with('\r') || text_.starts_with('#') ||
          text_.starts_with("//")) {
        take_line(text_);
        ++line_;
      } else if (std::string_view(" \t,;").find(text_.front()) != none) {
        text_.remove_prefix(1);
      } else {
        return;
      }
    }
  }

  std::string_view take_value(bool may_be_key) {
    const char quote = text_.front();
    const bool is_quoted = quote == '"' || quote == '\'';
    const std::string_view ends = may_be_key ? ":,;[](){}\r\n" : ",;[](){}\r\n";
    size_t end = is_quoted ? 1 : std::min(text_.size(), text_.find_first_of(ends, 1));
    while (is_quoted && end < text_.size() && text_[end] != quote && text_[end] != '\n') {
      end = std::min(text_.size(), end + (text_[end] == '\\' ? 2 : 1));
    }
    const std::string_view value = is_quoted ? text_.substr(1, end - 1) : trim(text_.substr(0, end));
    text_.remove_prefix(end);
    if (is_quoted && text_.starts_with(quote)) text_.remove_prefix(1);
    while (text_.starts_with(' ')) text_.remove_prefix(1);
    return value;
  }

  Status read_object(const Group& group, bool holds_other_moves) {
    WrittenMove move;
    bool is_move = false;
    bool is_readable = true;
    bool has_sentence = false;
    for (const Item& item : group.items) {
      if (take_position(item)) continue;
      const Field field = field_named(item.key);
      is_move |= field == Field::from || field == Field::to;
      is_readable &= fill(move, field, item.value);
      has_sentence |= field == Field::other && has(tokenize(item.value), Kind::to);
    }
    if (holds_other_moves) return Done{};
    if (is_move) {
      const bool has_source = move.from.form != WrittenPeg::Form::absent || move.disc != WrittenMove::absent;
      if (is_readable && has_source && move.to.form != WrittenPeg::Form::absent)
        return add({move}, group.line);
    } else if (has_sentence) {
      return read_sentences(group, move.disc);
    } else if (group.has_inner_list || group.items.empty()) {
      return Done{};
    }
    return unreadable(group.line, group.text);
  }

  /// `{"step": 1, "move": "A -> C"}`, or `{"1": "A -> C", "2": "A -> B"}`.
  Status read_sentences(const Group& group, int32_t disc) {
    for (const Item& item : group.items) {
      const Tokens tokens = tokenize(item.value);
      if (!has(tokens, Kind::to)) continue;
      auto moves = read_phrase(tokens);
      if (!moves && looks_like_move(tokens)) return unreadable(item.line, item.value);
      if (!moves) continue;
      if (disc != WrittenMove::absent) moves->front().disc = disc;
      if (Status added = add(*moves, item.line); !added) return added;
    }
    return Done{};
  }

  bool take_position(const Item& item) {
    if (item.key != "start" && item.key != "goal") return false;
    const auto position = parse_position(item.value);
    if (position) (item.key == "start" ? list_.start : list_.goal) = *position;
    return static_cast<bool>(position);
  }

  Status read_array(const Group& group) {
    if (group.items.empty()) return Done{};
    if (group.has_inner_list) return unreadable(group.items.front().line, group.items.front().value);
    const auto is_whole_move = [](const Item& item) { return read_phrase(tokenize(item.value)).has_value(); };
    if (!is_whole_move(group.items.front())) {
      std::string tuple;
      for (const Item& item : group.items) tuple += join({item.value, ","});
      const auto moves = read_phrase(tokenize(tuple));
      return moves ? add(*moves, group.line) : unreadable(group.line, group.text);
    }
    for (const Item& item : group.items) {
      const auto moves = read_phrase(tokenize(item.value));
      if (!moves) return unreadable(item.line, item.value);
      if (Status added = add(*moves, item.line); !added) return added;
    }
    return Done{};
  }

  Status add(const WrittenMoves& moves, int line) {
    for (WrittenMove move : moves) {
      move.line = line;
      list_.moves.push_back(move);
    }
    if (list_.moves.size() > most_moves_) return too_long();
    return Done{};
  }

  std::string_view& text_;
  int& line_;
  size_t most_moves_;
  MoveList& list_;
};

}  // namespace

std::optional<size_t> find_list(std::string_view line) {
  const size_t open = line.find_first_of(openers);
  if (open == none) return std::nullopt;
  const std::string_view inside = line.substr(open + 1, line.find_first_of(closers, open) - open - 1);
  const bool is_closed = open + 1 + inside.size() < line.size();
  const bool is_list = inside.find_first_of(",:[({\"'") != none || trim(inside).empty();
  if (!is_list && (is_closed || line[open] == '(')) return std::nullopt;

  const std::string_view before = trim(line.substr(0, open));
  if (before.starts_with('#') || before.starts_with("//")) return std::nullopt;
  const Tokens label = tokenize(before);
  const auto is_numbering = [](const Token& token) {
    return token.is_number() || token.kind == Kind::step_word || token.kind == Kind::move_word;
  };
  if (std::ranges::all_of(label, is_numbering)) return open;
  const bool is_assigned = before.ends_with('=') || before.ends_with(':');
  const bool is_part_of_move =
      names_a_disc(label) || (!has(label, Kind::title_word) && looks_like_move(label));
  return is_assigned && (labels_a_position(before) || !is_part_of_move) ? std::optional(open) : std::nullopt;
}

Status take_list(std::string_view& text, int& line, std::string_view label, size_t most_moves,
                 MoveList& list) {
  return ListReader(text, line, most_moves, list).read_group(!labels_a_position(label), 0);
}

}  // namespace hanoi::check
