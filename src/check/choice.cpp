#include "check/choice.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace hanoi::check {
namespace {

/// Compares two lists' moves, though one may call a peg 0 or "left" where the other calls it A.
class Likeness {
 public:
  Likeness(const List& one, bool other_has_peg_0)
      : base_(has_peg(one.rows, 0) || (other_has_peg_0 && !has_peg(one.rows, 3)) ? 0 : 1),
        other_base_(other_has_peg_0 ? 0 : 1) {}

  /// What the first leaves unsaid may be anything.
  bool operator()(const Row& one, const Row& other) const {
    const bool have_discs = one.names(Row::disc) && other.names(Row::disc) && !one.is_bare && !other.is_bare;
    return is_same(one.values[Row::from], other.values[Row::from]) &&
           is_same(one.values[Row::to], other.values[Row::to]) &&
           (!have_discs || one.values[Row::disc] == other.values[Row::disc]);
  }

  [[nodiscard]] bool is_same(Value one, Value other) const {
    return one.form == Value::absent || other.form == Value::absent ||
           place_of(one, base_) == place_of(other, other_base_);
  }

 private:
  static int place_of(Value peg, int base) {
    if (peg.form == Value::number) return peg.value - base;
    if (peg.form == Value::letter) return peg.value - 'a';
    return peg.form == Value::word && peg.value < first_learnt
               ? std::min(peg.value % first_role, 2) + (peg.value % first_role == 3 ? 1 : 0)
               : peg.value + first_learnt;
  }

  int base_;
  int other_base_;
};

/// A table of counts, a date or a legend has values that no moves could.
bool could_be_moves(const List& list) {
  const auto is_odd = [](const Row& row) {
    const Value from = row.values[Row::from];
    const Value to = row.values[Row::to];
    return from == to || (to.form == Value::number && std::max(from.value, to.value) > max_pegs);
  };
  std::set<int> pegs;
  for (const Row& row : list.rows | std::views::take(100))
    pegs.insert({row.values[Row::from].value, row.values[Row::to].value});
  const Row& first = list.rows[0];
  const bool is_directed = first.is_directed();
  if (is_directed && first.names(Row::disc)) return true;
  // A wrong list may have several such slips, so one that is written as a list of moves gets more doubt.
  const int share = is_directed || first.is_bracketed ? 2 : 4;
  return share * std::ranges::count_if(list.rows, is_odd) <=
             list.size() + (is_directed && list.size() == 1 ? 1 : 0) &&
         pegs.size() <= max_pegs + 1;
}

/// Words of direction say most surely that a line is a move, and a template alone least.
int sureness_of(const List& list) {
  if (list.rows[0].is_unlabelled) return list.rows[0].is_call ? -1 : 0;
  return list.rows[0].is_bare && !list.rows[0].is_bracketed ? 1 : 2;
}

/// As the pegs' contents do, or the calls that make the moves.
bool runs_between(const List& list, const List& other) {
  const bool are_mixed = list.first_line() <= other.last_line() && other.first_line() <= list.last_line();
  return are_mixed && list.size() > 1 && sureness_of(list) < sureness_of(other) &&
         4 * other.size() >= list.size() && other.size() > 2;
}

bool is_marked(const List& list, int32_t after, const Survey& survey) {
  const bool is_in_prose = list.first_line() == list.last_line() && list.rows.back().is_quoted &&
                           (list.size() < 3 || survey.uses.of(list.first_line()) != Use::marker);
  return list.size() > 1 && !is_in_prose && has_line_in(survey.labels, after, list.first_line());
}

class Excuser {
 public:
  Excuser(const Choice& choice, const Survey& survey)
      : judged_(*choice.judged),
        is_marked_(choice.is_marked),
        survey_(survey),
        has_peg_0_(has_peg(judged_.rows, 0)) {
    std::set<std::array<int, 3>> seen;
    for (const Row& row : judged_.rows) {
      if (seen.insert({row.values[Row::disc].value, row.values[Row::from].value, row.values[Row::to].value})
              .second)
        kinds_.push_back(row);
      if (kinds_.size() > most_kinds) break;
    }
  }

  [[nodiscard]] Use reason_for(const List& list) {
    const Likeness is_like(list, has_peg_0_);
    const bool is_before = list.last_line() <= judged_.first_line() && &list < &judged_;
    if (is_before && is_marked_) return Use::draft;
    if (list.size() == judged_.size()) {
      const ptrdiff_t alike = std::inner_product(list.rows.begin(), list.rows.end(), judged_.rows.begin(),
                                                 ptrdiff_t{0}, std::plus(), is_like);
      if (alike == list.size()) return Use::repeat;
      if (2 * alike > list.size()) return Use::rival;
    }
    if (!could_be_moves(list)) return Use::numbers;
    const bool is_announced = has_line_in(
        survey_.announcements, std::max(judged_.last_line(), list.first_line() - 2), list.first_line());
    if (is_announced && list.first_line() > judged_.last_line() && list.rows[0].unknown_words <= 2)
      return Use::rival;
    if (list.use != Use::move) return list.use;
    if (runs_between(list, judged_)) return Use::position;
    if (list.size() <= 2 && list.rows[0].mood == Mood::supposes && list.first_line() == list.last_line() &&
        !judged_.spans(list.first_line()))
      return Use::remark;
    if (list.size() == 1) return reason_for_one(list, is_like, is_before);
    if (is_before && list.size() < judged_.size() && tower_moved_by(list) > 0 &&
        is_like.is_same(list.rows[0].values[Row::from], judged_.rows[0].values[Row::from]))
      return Use::smaller;
    const auto is_sketched = [&](const Row& row) { return is_beside(survey_.uses, row.line, Use::sketch); };
    if (list.size() <= 3 && !judged_.spans(list.first_line()) &&
        std::ranges::all_of(list.rows, is_sketched) && list.rows[0].shape != judged_.rows[0].shape)
      return Use::sketch;
    // After the list, a part of it that stands by itself may be a second try that stops short.
    const bool is_in_prose = list.first_line() == list.last_line() &&
                             (list.rows.back().is_quoted || list.rows[0].mood == Mood::supposes);
    const bool may_be_part = list.first_line() <= judged_.last_line() || is_in_prose;
    return may_be_part && is_part(list, is_like) ? Use::remark : Use::rival;
  }

 private:
  static constexpr size_t most_kinds = 1000;

  [[nodiscard]] bool is_part(const List& list, const Likeness& is_like) const {
    // Bounded, so that many short lists beside a long one stay quick.
    const auto start = judged_.rows | std::views::take(list.size() + 1000);
    return !std::ranges::search(start, list.rows, [&](const Row& judged, const Row& part) {
              return is_like(part, judged);
            }).empty();
  }

  [[nodiscard]] Use reason_for_one(const List& list, const Likeness& is_like, bool is_before) {
    const Row& row = list.rows[0];
    const bool is_outside = !judged_.spans(row.line);
    // "Source -> Target", or the task in other words than a move's.
    const bool is_task = is_like.is_same(row.values[Row::from], judged_.rows[0].values[Row::from]) &&
                         is_like.is_same(row.values[Row::to], judged_.rows.back().values[Row::to]);
    if (is_outside && is_task && row.has_roles && !judged_.rows[0].has_roles) return Use::legend;
    const bool is_apart = list.is_remark || row.shape != judged_.rows[0].shape || row.is_bracketed;
    if (!is_apart || (row.mood == Mood::amends && !is_before)) return Use::rival;
    if (row.line + 1 == judged_.first_line() && row.shape == judged_.rows[0].shape &&
        row.wording == judged_.rows[0].wording)
      return Use::rival;
    if (is_outside && is_beside(survey_.uses, row.line, Use::sketch)) return Use::sketch;
    if (is_before || row.mood == Mood::supposes) return Use::remark;
    // One from where the tower has arrived would take it apart again.
    const bool goes_on = is_outside && row.names(Row::from) &&
                         is_like.is_same(row.values[Row::from], judged_.rows.back().values[Row::to]);
    if (goes_on) return Use::rival;
    if (is_outside && sureness_of(list) < sureness_of(judged_)) return Use::numbers;
    const auto is_own = [&](const Row& own) { return is_like(row, own); };
    // Prose may speak of any move.
    if (row.unknown_words > 0 || (row.is_quoted && is_outside) || row.is_bracketed)
      return std::ranges::any_of(kinds_, is_own) ? Use::remark : Use::rival;
    return reason_for_plain(row, is_like);
  }

  /// It must be that of the move beside it, or a heading with its disc's next move.
  [[nodiscard]] Use reason_for_plain(const Row& row, const Likeness& is_like) {
    const auto is_own = [&](const Row& own) { return is_like(row, own); };
    const auto next = std::ranges::upper_bound(judged_.rows, row.line, {}, &Row::line);
    for (const Row& own :
         Rows(next == judged_.rows.begin() ? next : next - 1, next == judged_.rows.end() ? next : next + 1)) {
      if (!is_own(own)) continue;
      const bool is_second = std::exchange(repeated_, &own) == &own;
      return is_second || (own.wording == row.wording && own.is_heading == row.is_heading) ? Use::rival
                                                                                           : Use::remark;
    }
    const auto ahead = Rows(next, judged_.rows.end()) | std::views::take(most_kinds);
    const auto same_disc =
        std::ranges::find(ahead, row.values[Row::disc], [](const Row& own) { return own.values[Row::disc]; });
    return row.is_heading && row.names(Row::disc) && same_disc != ahead.end() && is_own(*same_disc)
               ? Use::remark
               : Use::rival;
  }

  const List& judged_;
  bool is_marked_;
  const Survey& survey_;
  bool has_peg_0_;
  /// Each different move of the judged list.
  std::vector<Row> kinds_;
  /// The last of its moves that a plain line said again.
  const Row* repeated_ = nullptr;
};

}  // namespace

Choice choose(const std::vector<List>& lists, const Survey& survey) {
  const auto weight = [](const List& list) {
    return std::tuple(!list.is_remark, could_be_moves(list), list.use == Use::move && list.size() > 1,
                      list.size());
  };
  Choice choice{&lists.front()};
  if (lists.size() == 1) return choice;
  for (int32_t after = 0; const List& list : lists) {
    const bool is_candidate = !list.is_remark && could_be_moves(list);
    const bool has_marker = is_candidate && is_marked(list, after, survey);
    const bool outweighs =
        runs_between(*choice.judged, list) || (!choice.is_marked && weight(list) >= weight(*choice.judged));
    if ((has_marker || outweighs) && !runs_between(list, *choice.judged)) choice = {&list, has_marker};
    if (is_candidate && list.size() > 1) after = std::max(after, list.last_line());
  }
  Excuser excuser(choice, survey);
  for (const List& list : lists) {
    if (&list != choice.judged) choice.others.emplace_back(&list, excuser.reason_for(list));
  }
  return choice;
}

}  // namespace hanoi::check
