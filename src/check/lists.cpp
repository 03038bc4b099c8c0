#include "check/lists.h"

#include <algorithm>
#include <utility>

#include "check/templates.h"
#include "puzzle/text.h"

namespace hanoi::check {
namespace {

/// Follows moves before the pegs' order or the tower's size is known, to tell going on from starting over.
class Rehearsal {
 public:
  Rehearsal(const std::optional<Position>& start, int first_peg)
      : position_(start.value_or(Position::tower(max_discs, max_pegs, peg_at(0)))),
        first_peg_(first_peg),
        is_given_(start) {}

  /// Makes the move even if it is not legal, and says whether it was.
  bool play(const Row& row) {
    const Value named =
        row.values[row.is_bracketed && row.is_bare && !row.names(Row::disc) ? Row::lead : Row::disc];
    if (first_disc_ < 0) first_disc_ = named.form == Value::number && named.value == 0 ? 0 : 1;
    const int disc =
        named.form == Value::absent ? 0 : std::clamp(named.value + 1 - first_disc_, 1, position_.discs());
    if (row.values[Row::from].form == Value::disc || row.values[Row::to].form == Value::disc) return true;
    if (row.values[Row::from].form == Value::absent && pegs_.empty()) pegs_.emplace_back();
    const Peg from = row.values[Row::from].form == Value::absent ? position_.peg_of(std::max(1, disc))
                                                                 : peg_for(row.values[Row::from]);
    const Move move{from, peg_for(row.values[Row::to])};
    const bool is_legal = position_.allows(move) && (disc == 0 || disc == position_.top(from));
    if (position_.on(from) != 0) position_.play(move);
    return is_legal;
  }

  /// Of the next few.
  [[nodiscard]] ptrdiff_t legal_moves(Rows rows, ptrdiff_t most = 40) const {
    Rehearsal trial = *this;
    ptrdiff_t count = 0;
    while (count < std::min(most, std::ssize(rows)) && trial.play(rows[count])) ++count;
    return count;
  }

  /// How many discs have left the first peg, if they are all on one other, or 0.
  [[nodiscard]] int tower_moved() const {
    const int discs = position_.on(peg_at(0)) == 0 ? position_.discs() : position_.top(peg_at(0)) - 1;
    return discs > 0 && position_.smallest(discs).tower_peg() ? discs : 0;
  }

 private:
  Peg peg_for(Value peg) {
    if (std::ranges::count(pegs_, peg) == 0 && pegs_.size() < max_pegs) pegs_.push_back(peg);
    const int written =
        peg.value -
        (peg.form == Value::letter ? 'a' : first_peg_ * static_cast<int>(peg.form == Value::number));
    const auto at = is_given_ ? written : static_cast<int>(std::ranges::find(pegs_, peg) - pegs_.begin());
    return peg_at(std::clamp(at, 0, position_.peg_count() - 1));
  }

  Position position_;
  std::vector<Value> pegs_;
  int first_peg_;
  int first_disc_ = -1;
  bool is_given_;
};

/// A lone number that would be a move, such as 13, is the count if it is the only one or if it is right.
Rows without_total(Rows rows) {
  const auto is_lone = [](const Row& row) { return row.names(Row::total); };
  const auto is_count = [&](const Row& row) {
    return is_lone(row) && row.values[Row::total].value == std::ssize(rows) - 1;
  };
  const bool are_moves = std::ranges::count_if(rows, is_lone) > 2 || rows.size() == 1;
  if (is_count(rows.front()) || (!are_moves && is_lone(rows.front()))) rows.advance(1);
  return !are_moves && !rows.empty() && is_count(rows.back()) ? Rows(rows.begin(), rows.end() - 1) : rows;
}

/// Closes up the rows that remain once those on lines of that use are gone.
Rows without(Use use, const Rows& rows, const LineUses& uses) {
  return {rows.begin(),
          std::ranges::remove_if(rows, [&](const Row& row) { return uses.of(row.line) == use; }).begin()};
}

/// Some answers say each move twice, as a heading and beneath it. Either line may be the one to name the
/// disc.
Rows without_echoes(const Rows& rows, LineUses& uses) {
  const auto is_echoed = [](const Row& row, const Row& next) {
    const auto agree = [&](Row::Slot slot) { return row.values[slot] == next.values[slot]; };
    return agree(Row::from) && agree(Row::to) &&
           (agree(Row::disc) || !row.names(Row::disc) || !next.names(Row::disc)) &&
           row.wording != next.wording && next.line > row.line && next.line - row.line <= 2;
  };
  std::vector<std::deque<Row>::iterator> echoed;
  for (auto row = rows.begin(); (row = std::adjacent_find(row, rows.end(), is_echoed)) != rows.end();
       row += 2)
    echoed.push_back(row);
  if (echoed.size() < 3) return rows;
  for (const auto& row : echoed) {
    if (!row->names(Row::disc)) row->values[Row::disc] = row[1].values[Row::disc];
    row->disc_name = std::max(row->disc_name, row[1].disc_name);
    row->is_heading = false;
    uses.note(row[1].line, Use::repeat);
  }
  return without(Use::repeat, rows, uses);
}

/// A table of counts stands apart, and its bare numbers only rise, to more than any peg's.
Rows without_counts(const Rows& rows, LineUses& uses) {
  const auto ends_table = [](const Row& row, const Row& next) {
    const auto rises = [&](Row::Slot slot) { return next.values[slot].value > row.values[slot].value; };
    return !row.is_bare || !next.is_bare || next.gap != 0 || !rises(Row::from) || !rises(Row::to);
  };
  bool has_table = false;
  for (auto first = rows.begin(); first != rows.end() && first->values[Row::to].form == Value::number;) {
    const auto last = std::min(std::adjacent_find(first, rows.end(), ends_table), rows.end() - 1);
    const bool stands_apart =
        (first == rows.begin() || first->gap != 0) && (last + 1 == rows.end() || last[1].gap != 0);
    const bool is_table = stands_apart && last != first && last->values[Row::to].value > max_pegs + 2;
    for (; is_table && first <= last; ++first) uses.note(first->line, Use::numbers);
    has_table = has_table || is_table;
    first = last + 1;
  }
  return has_table ? without(Use::numbers, rows, uses) : rows;
}

/// The moves and the discs of the largest tower that the first rows move by a shortest way.
std::pair<ptrdiff_t, int> leading_tower(const Rows& rows) {
  Rehearsal rehearsal({}, 1);
  std::pair<ptrdiff_t, int> tower;
  for (auto row = rows.begin(); row != rows.end() && rehearsal.play(*row); ++row) {
    if (const int moved = rehearsal.tower_moved(); std::cmp_less(row - rows.begin(), smallest_discs(moved)))
      tower = {row + 1 - rows.begin(), moved};
  }
  return tower;
}

/// A list of another size that is headed by the wanted one has a wrong base case.
Use use_of_size(int discs, int wanted, std::string_view heading, bool may_be_second_try) {
  if (discs == wanted) return Use::move;
  const auto words = words_of(heading.substr(0, 100));
  const auto says = [&](int size) {
    return std::ranges::any_of(
        words, [&](std::string_view word) { return parse_count(word.substr(0, word.find(':'))) == size; });
  };
  return !says(discs) && (says(wanted) || may_be_second_try) ? Use::rival : Use::smaller;
}

/// Whether a part goes between the same pegs as all the rows, and begins as a list does.
bool is_like_the_whole(const Rows& part, const Rows& rows) {
  const bool begins_anew = part[0].is_bracketed ? part[0].begins_list : part[0].numbering <= 1;
  return (begins_anew || part.begin() == rows.begin()) &&
         part[0].values[Row::from] == rows[0].values[Row::from] &&
         part.back().values[Row::to] == rows.back().values[Row::to];
}

/// A program may solve several sizes in turn, each by a shortest way. No lists if the rows are not that.
std::vector<List> sizes_in_turn(const Rows& rows, const Survey& survey, int wanted) {
  // One shortest solution leaves no room for another.
  if (rows.size() == smallest_discs(wanted) || rows.size() < 2) return {};
  std::vector<List> lists;
  bool is_wanted_past = false;
  bool may_be_slip = true;
  bool has_run_on = false;
  for (auto first = rows.begin(), end = first; first != rows.end(); first = end) {
    const auto [moves, discs] = leading_tower({first, rows.end()});
    end = first + moves;
    if (discs == 0 || lists.size() > max_discs || !is_like_the_whole({first, end}, rows)) return {};
    const bool is_apart = first->gap != 0 && first->gap != first[discs > 1 || lists.empty() ? 1 : -1].gap;
    // One move too many is a whole solution for one disc.
    may_be_slip = may_be_slip && (discs == 1 || discs == wanted);
    has_run_on = has_run_on || (!is_apart && !lists.empty());
    const std::string_view heading = is_apart || lists.empty() ? line_of(survey.text, first->line - 1) : "";
    const bool is_second_try = is_wanted_past && (discs < wanted || !is_apart);
    lists.push_back({.rows = {first, end}, .use = use_of_size(discs, wanted, heading, is_second_try)});
    is_wanted_past = is_wanted_past || discs == wanted;
  }
  const bool has_wanted = is_wanted_past || wanted == max_discs;
  return lists.size() > 1 && has_wanted && !(may_be_slip && has_run_on) ? lists : std::vector<List>();
}

/// Parts one template's rows into lists, and sets apart those that only speak of a move.
class Parter {
 public:
  Parter(const Rows& rows, const Survey& survey, const Question& question)
      : rows_(rows),
        survey_(survey),
        question_(question),
        fresh_(question.given.start, question.given.first_peg.value_or(has_peg(rows, 0) ? 0 : 1)) {
    std::array<ptrdiff_t, 16> by_words{};
    for (const Row& row : rows) ++by_words[row.unknown_words];
    for (ptrdiff_t fewer = by_words[0]; 2 * fewer < std::ssize(rows); fewer += by_words[usual_words_])
      ++usual_words_;
    has_plain_rows_ = 2 * std::ranges::count_if(rows, [](const Row& row) { return row.is_heading; }) <=
                      std::ssize(rows) + 1;
    has_sources_ = 2 * std::ranges::count_if(rows, [](const Row& row) { return row.names(Row::from); }) >
                   std::ssize(rows);
  }

  void add_to(std::vector<List>& lists) {
    // The moves that are kept close up, and the remarks then follow them.
    std::vector<Row> remarks;
    auto first = rows_.begin();
    auto end = first;
    auto played = first;
    Rehearsal so_far = fresh_;
    bool follows_remark = false;
    for (auto row = first; row != rows_.end() && lists.size() + remarks.size() <= question_.most_lists();
         ++row) {
      const bool is_parted = std::exchange(follows_remark, false) || is_parted_at(row);
      const bool is_talk = may_be_talk(row, is_parted);
      while ((is_parted || is_talk) && played != end) so_far.play(*played++);
      const Rows rest(row, rows_.end());
      if (is_parted && end != first && begins_list({first, end}, rest, so_far, is_talk)) {
        lists.push_back({{std::exchange(first, end), end}});
        so_far = fresh_;
      }
      before_ = *row;
      // One that is only supposed must do more than be legal.
      const ptrdiff_t worth = is_parted && row->mood == Mood::supposes ? 1 : 0;
      const auto is_idle = [&] {
        const ptrdiff_t without = so_far.legal_moves(rest.next(), 39 - worth) + worth;
        return so_far.legal_moves(rest) <= std::max(without, fresh_.legal_moves(rest.next()) - 2);
      };
      follows_remark = is_talk && is_idle();
      if (follows_remark) remarks.push_back(*row);
      if (!follows_remark) *end++ = *row;
    }
    if (end != first) lists.push_back({{first, end}});
    for (const Row& remark : remarks) {
      *end = remark;
      lists.push_back({{end, end + 1}, true});
      ++end;
    }
  }

 private:
  using Iterator = std::deque<Row>::iterator;

  /// What lies between every two moves, such as the pegs' contents, parts nothing.
  [[nodiscard]] bool is_parted_at(const Iterator& row) const {
    if (row == rows_.begin() || row == rows_.end() || row->begins_list) return true;
    const bool is_usual =
        (row - rows_.begin() > 1 && before_.gap == row->gap) ||
        (row + 1 != rows_.end() && row[1].gap == row->gap && !is_marked(before_.line, row->line));
    const auto near = std::ranges::lower_bound(survey_.oddities, row->line - 1, {}, &Oddity::line);
    const bool follows_gap =
        near != survey_.oddities.end() && near->kind == Oddity::ellipsis && near->line <= row->line;
    return row->gap != 0 && !is_usual && !follows_gap;
  }

  [[nodiscard]] bool is_marked(int32_t after, int32_t line) const {
    return has_line_in(survey_.announcements, after, line) || has_line_in(survey_.restarts, after, line);
  }

  /// A heading, a wordy sentence, an aim such as "now get disc 3 to C", or a lone line unlike those around
  /// it.
  [[nodiscard]] bool may_be_talk(const Iterator& row, bool is_parted) const {
    const bool is_last = row + 1 == rows_.end();
    if (row->is_bracketed) return false;
    // A numbered list says for itself which lines are its own.
    if (row->gap == 0 && !row->is_heading && before_.numbering > 0 && row->numbering == before_.numbering + 1)
      return false;
    const bool is_lone = is_parted && (is_last || row[1].gap != 0);
    if (row->numbering == 0 &&
        ((is_parted && !is_last && row[1].numbering == 1) || (is_lone && before_.numbering > 2)))
      return true;
    if (row->has_roles && !before_.has_roles && (is_last || !row[1].has_roles)) return true;
    if (row->unknown_words >= usual_words_ + 2 || (is_parted && row->mood == Mood::supposes)) return true;
    return before_.line != row->line && (is_last || row[1].line != row->line) && stands_out(row, is_parted);
  }

  /// Of a row that has its line to itself.
  [[nodiscard]] bool stands_out(const Iterator& row, bool is_parted) const {
    const bool is_last = row + 1 == rows_.end();
    if (row->is_heading && has_plain_rows_) return true;
    if (has_sources_ && !row->names(Row::from) && row->unknown_words > 0) return true;
    if (!is_parted || (!is_last && row[1].gap == 0 && row->mood == Mood::plain)) return false;
    return is_beside(survey_.uses, row->line, Use::sketch) ||
           (row->wording != before_.wording && (is_last || row->wording != row[1].wording));
  }

  [[nodiscard]] bool begins_list(Rows before, Rows rest, const Rehearsal& so_far, bool is_talk) const {
    const ptrdiff_t afresh = fresh_.legal_moves(rest);
    const ptrdiff_t onward = so_far.legal_moves(rest);
    // A tower's last moves are like its first, so a tie would let an answer that stops short finish a draft.
    if (has_line_in(survey_.announcements, before.back().line, rest[0].line) && !is_talk)
      return afresh >= onward;
    if (has_line_in(survey_.restarts, before.back().line, rest[0].line) &&
        afresh >= std::max<ptrdiff_t>(onward, 2))
      return true;
    // A tower's last move is like its first, and belongs to the list that it finishes.
    if (Rehearsal next = so_far; before.size() > 5 && rest.size() > 1 && rest[1].gap != 0 &&
                                 next.play(rest[0]) && next.tower_moved() > 0)
      return false;
    // The second half of a solution is a smaller one from another peg, so such a start must outweigh all
    // before it.
    const bool may_start = question_.given.start ||
                           rest[0].values[Row::from] == before[0].values[Row::from] ||
                           afresh > std::ssize(before);
    const bool is_set_apart = rest[0].begins_list || is_marked(before.back().line, rest[0].line);
    if (afresh > onward && may_start && afresh >= (is_set_apart && !is_talk ? 1 : 2)) return true;
    return onward == 0 && !is_talk && (rest[0].begins_list || (before.size() >= 7 && rest.size() >= 3)) &&
           so_far.tower_moved() > 0;
  }

  Rows rows_;
  const Survey& survey_;
  const Question& question_;
  Rehearsal fresh_;
  /// The row before the present one, whose place may have been written over.
  Row before_;
  int usual_words_ = 0;
  bool has_plain_rows_;
  bool has_sources_;
};

void add_lists(const Rows& rows, const Survey& survey, const Question& question, std::vector<List>& lists) {
  const std::vector<List> towers = sizes_in_turn(rows, survey, question.puzzle.start.discs());
  lists.insert(lists.end(), towers.begin(), towers.end());
  if (towers.empty()) Parter(rows, survey, question).add_to(lists);
}

}  // namespace

std::vector<List> lists_in(Survey& survey, const Question& question) {
  std::vector<List> lists;
  for (auto first = survey.rows.begin(); first != survey.rows.end();) {
    const auto end = std::ranges::upper_bound(first, survey.rows.end(), first->shape, {}, &Row::shape);
    const Rows rows = without_counts({std::exchange(first, end), end}, survey.uses);
    if (rows.empty() || (rows[0].is_unlabelled && !read_by_template(rows))) continue;
    add_lists(without_total(without_echoes(rows, survey.uses)), survey, question, lists);
  }
  // Beside moves, positions only illustrate them.
  const auto steps =
      std::ranges::count_if(survey.steps, [](const Row& step) { return step.names(Row::disc); });
  if (steps > 0 && std::ranges::none_of(lists, [&](const List& list) { return 2 * list.size() >= steps; })) {
    const size_t others = lists.size();
    add_lists({survey.steps.begin(), survey.steps.end()}, survey, question, lists);
    for (List& list : std::span(lists).subspan(others)) list.is_positions = true;
  }
  std::ranges::sort(lists, {}, [](const List& list) {
    return std::tuple(list.first_line(), list.is_positions, list.rows.begin());
  });
  return lists;
}

int tower_moved_by(const List& list) {
  Rehearsal rehearsal({}, 1);
  return std::ranges::all_of(list.rows, [&](const Row& row) { return rehearsal.play(row); })
             ? rehearsal.tower_moved()
             : 0;
}

bool has_line_in(const std::vector<int32_t>& lines, int32_t after, int32_t last) {
  const auto next = std::ranges::upper_bound(lines, after);
  return next != lines.end() && *next <= last;
}

}  // namespace hanoi::check
