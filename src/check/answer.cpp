#include "check/answer.h"

#include <algorithm>
#include <set>
#include <utility>

#include "check/choice.h"
#include "check/templates.h"
#include "puzzle/text.h"

namespace hanoi::check {
namespace {

constexpr size_t most_notes = 8;

std::string lines_of(const Rows& rows) {
  const int32_t first = rows.front().line;
  return first == rows.back().line ? join({"line ", first})
                                   : join({"lines ", first, " to ", rows.back().line});
}

/// Whether a row that is in no list looks like one of this list's moves.
bool resembles(const List& list, const Row& row) {
  const Row& own = list.rows[0];
  const bool has_three_values = row.values[2].form != Value::absent;
  if (own.is_bracketed && !row.is_bracketed) return false;
  if (begin_alike(own, row))
    return list.spans(row.line) || (has_three_values && row.line == list.last_line() + 1);
  if (!list.spans(row.line)) return false;
  return (own.is_bare && row.unknown_words <= 1) ||
         (has_three_values && row.unknown_words <= 3 && !row.is_heading &&
          row.values[0].form != row.values[1].form);
}

/// The first line among the list's that looks like one of its moves and is not, or 0.
int32_t first_misfit(const List& list, const Survey& survey) {
  std::vector<int32_t> misfits;
  for (const Row& row : survey.rows) {
    if (row.is_unlabelled && !row.is_call && survey.uses.of(row.line) == Use::prose && resembles(list, row))
      misfits.push_back(row.line);
  }
  // What recurs is part of the template.
  if (std::ssize(misfits) >= std::max<ptrdiff_t>(2, list.size() - 1)) misfits.clear();
  for (const Row& row : survey.rows) {
    const bool is_worded_alike =
        list.rows[0].is_unlabelled && row.wording == list.rows[0].wording && row.names(Row::from);
    if (is_worded_alike && row.line > list.first_line() && survey.uses.of(row.line) == Use::prose)
      misfits.push_back(row.line);
  }
  for (const auto [kind, line, unknown_words, source] : survey.oddities) {
    const bool is_beside = unknown_words == 0 && line >= list.first_line() - 1 &&
                           line <= list.last_line() + 1 && line != survey.last_line;
    if (kind == Oddity::near_miss && (list.spans(line) || is_beside)) misfits.push_back(line);
    if (kind == Oddity::scrap && (list.spans(line) || (unknown_words == 0 && line == list.last_line() + 1)))
      misfits.push_back(line);
  }
  return misfits.empty() ? 0 : std::ranges::min(misfits);
}

/// The line of an order to move several discs that stands in the list, or 0. If one comes before the list
/// too, they head its parts.
int32_t heaped_move(const List& list, const Survey& survey) {
  const auto first = std::ranges::find_if(survey.oddities, [&](const Oddity& one) {
    return one.kind == Oddity::outline && one.line >= list.first_line() - 4;
  });
  if (first == survey.oddities.end() || first->unknown_words > 0 || list.rows[0].is_bracketed ||
      is_beside(survey.uses, list.first_line(), Use::sketch, {-1}))
    return 0;
  return list.spans(first->line) ||
                 (first->source == list.rows.back().values[Row::to] && first->line == list.last_line() + 1)
             ? first->line
             : 0;
}

/// Cuts the list at its first gap, or notes that it ends in the middle of a move.
void mark_break(List& list, Survey& survey, Answer& answer) {
  for (const auto [kind, line, unknown_words, source] : survey.oddities) {
    const bool is_last_words = kind == Oddity::near_miss && line == survey.last_line &&
                               line == list.last_line() + 1 && unknown_words == 0;
    const bool is_break = kind == Oddity::ellipsis || kind == Oddity::cut_off || is_last_words;
    if (!is_break || line < list.first_line() || line > list.last_line() + 1) continue;
    const auto end = std::ranges::find_if(
        list.rows, [at = line](const Row& row) { return row.line > at || row.follows_ellipsis; });
    if (end == list.rows.begin()) continue;
    answer.broken_at = line;
    answer.goes_on = kind != Oddity::ellipsis || end != list.rows.end();
    answer.notes.push_back(
        join({"The list is cut off or has a gap at line ", line, ", so it is judged as far as that."}));
    for (const Row& row : Rows(end, list.rows.end())) survey.uses.note(row.line, Use::gap);
    survey.uses.note(line, Use::gap);
    list.rows = {list.rows.begin(), end};
    return;
  }
}

std::string_view passed_over_as(Use use) {
  if (use == Use::rival) return "other moves";
  if (use == Use::repeat) return "the same list again";
  if (use == Use::draft) return "a draft";
  if (use == Use::smaller) return "a solution for another size";
  if (use == Use::sketch) return "a sketch of the method";
  return use == Use::remark ? "a remark on the moves" : "";
}

void account_for(const List& other, Use use, const List& judged, Answer& answer) {
  if (use == Use::rival && !answer.doubt) {
    const std::string_view line = other.size() == 1 ? trim(line_of(answer.text, other.first_line())) : "";
    answer.doubt =
        line.empty()
            ? disagreement(other.rows, judged.rows)
            : error({"line ", other.first_line(), ": ", excerpt(line), " adds a move to the list on ",
                     lines_of(judged.rows), ", or changes one; give the list as it should be"});
  }
  const auto is_same = [](const Row& one, const Row& own) {
    return one.values == own.values && one.wording == own.wording;
  };
  if (use == Use::repeat && !other.is_positions && !std::ranges::equal(other.rows, judged.rows, is_same))
    answer.repeats.emplace_back(other.rows.begin(), other.rows.end());
  const std::string_view reason = passed_over_as(use);
  if (reason.empty()) return;
  answer.moves_passed_over += other.rows.size();
  if (answer.notes.size() < most_notes)
    answer.notes.push_back(join({"Passed over ", lines_of(other.rows), ": ", reason, "."}));
}

Error cannot_read(std::string_view text, int32_t line, LineUses& uses) {
  uses.note(line, Use::unreadable);
  return error({"line ", line, ": cannot read ", excerpt(trim(line_of(text, line))),
                R"( as a move; write it as "1 3", "A -> C" or "move disc 1 from A to C")"});
}

Result<Answer> answer_in(std::string_view text, Survey& survey, const Question& question) {
  Answer answer{.text = text};
  const std::vector<List> lists = lists_in(survey, question);
  // A list that is given again is copied.
  const bool has_room = lists.size() < 2 || survey.rows.size() < 6 * question.most_lists();
  if (lists.size() > question.most_lists() || !has_room) return too_long();
  if (lists.empty()) {
    const auto miss = std::ranges::find(survey.oddities, Oddity::near_miss, &Oddity::kind);
    return miss == survey.oddities.end() ? Result(answer) : cannot_read(text, miss->line, survey.uses);
  }
  const Choice choice = choose(lists, survey);
  List list = *choice.judged;
  if (list.size() == 1 && is_beside(survey.uses, list.first_line(), Use::sketch))
    return error(
        {"line ", list.first_line(), ": this is a sketch of the method; give every move of one disc"});
  mark_break(list, survey, answer);
  answer.notes.insert(answer.notes.begin(), join({"Judged the ", counted(list.rows.size(), "move"), " on ",
                                                  lines_of(list.rows), "."}));
  for (const Row& row : list.rows) survey.uses.note(row.line, Use::move);
  ptrdiff_t longest = 0;
  for (const auto& [other, use] : choice.others) {
    const bool is_misfit = other->size() == 1 && list.spans(other->first_line()) && other->rows[0].is_bare &&
                           (use == Use::rival || use == Use::numbers);
    if (is_misfit) return cannot_read(text, other->first_line(), survey.uses);
    for (const Row& row : other->rows) survey.uses.note(row.line, use);
    account_for(*other, use, list, answer);
    if (use == Use::rival) longest = std::max(longest, other->size());
  }
  if (answer.doubt && (!choice.is_marked || longest > 2 * list.size())) return *answer.doubt;
  if (const int32_t line = first_misfit(list, survey); line > 0) return cannot_read(text, line, survey.uses);
  if (has_line_in(survey.restarts, list.first_line(), list.last_line())) {
    answer.notes.push_back(join({"Line ", *std::ranges::upper_bound(survey.restarts, list.first_line()),
                                 " seems to take a move back, but every move was judged as it is written."}));
  }
  const int32_t heaped_at = heaped_move(list, survey);
  answer.is_positions = list.is_positions;
  std::deque<Row>& rows = list.is_positions ? survey.steps : survey.rows;
  const ptrdiff_t first = list.rows.begin() - rows.begin();
  const ptrdiff_t end = first + list.size();
  answer.moves = std::move(rows);
  answer.moves.resize(end);
  answer.moves.erase(answer.moves.begin(), answer.moves.begin() + first);
  if (heaped_at == 0) return answer;
  survey.uses.note(heaped_at, Use::move);
  Row heaped = answer.moves[0];
  heaped.line = heaped_at;
  heaped.is_heap = true;
  answer.moves.insert(std::ranges::upper_bound(answer.moves, heaped_at, {}, &Row::line), heaped);
  return answer;
}

/// The answer with the survey's recaps set aside, if they sum up a whole solution that stands beside them.
std::optional<Answer> answer_beside_recaps(std::string_view text, Survey& survey, const Question& question) {
  for (const Recap& recap : survey.recaps) {
    std::erase_if(survey.rows, [&](const Row& row) { return std::ranges::count(recap.lines, row.line) > 0; });
    for (const int32_t line : recap.lines) survey.uses.note(line, Use::sketch);
  }
  auto answer = answer_in(text, survey, question);
  if (!answer || answer->moves.size() <= 3) return std::nullopt;
  const List list{answer->moves};
  const auto is_same = [](Value one, Value other) { return one == other || one.form != other.form; };
  for (const auto& [lines, source, target] : survey.recaps) {
    if (list.spans(lines[1]) || !is_same(source, list.rows[0].values[Row::from]) ||
        !is_same(target, list.rows.back().values[Row::to]))
      return std::nullopt;
    answer->notes.push_back(
        join({"Passed over lines ", lines[0], " to ", lines[2], ": a sketch of the method."}));
  }
  return tower_moved_by(list) > 0 ? std::optional(std::move(*answer)) : std::nullopt;
}

Result<Answer> answer_with(std::string_view text, const LearntNames& names, const Question& question,
                           LineUses& uses) {
  auto found = survey(text, names, question);
  if (!found) return too_long();
  auto beside = found->recaps.empty() ? std::nullopt : answer_beside_recaps(text, *found, question);
  if (!beside && !found->recaps.empty()) {
    found.reset();
    found = survey(text, names, question);
  }
  auto answer = beside ? Result(std::move(*beside)) : answer_in(text, *found, question);
  // Its lines may be three real moves, but one or two of them cannot finish another list.
  for (const Recap& recap : found->recaps) {
    const auto is_move = [&](int32_t line) { return found->uses.of(line) == Use::move; };
    if (answer && std::ranges::count_if(recap.lines, is_move) % 3 != 0)
      answer->doubt = cannot_read(text, recap.lines[0], found->uses);
  }
  if (answer) answer->names = names;
  uses = std::move(found->uses);
  return answer;
}

size_t count_targets(const Answer& answer) {
  std::set<int> targets;
  for (const Row& move : answer.moves) targets.insert(move.values[Row::to].value);
  return targets.size();
}

}  // namespace

Error disagreement(const Rows& one, const Rows& other) {
  const bool is_first = one.front().line <= other.front().line;
  if (lines_of(one) == lines_of(other))
    return error({"there are two lists of moves side by side on ", lines_of(one),
                  ", and they disagree; give one list"});
  return error({"the moves on ", is_first ? lines_of(one) : lines_of(other), " and on ",
                is_first ? lines_of(other) : lines_of(one), " disagree, and nothing says which is meant; ",
                R"(give one list, or put "Final answer:" before the last)"});
}

Result<Answer> find_answer(std::string_view text, const Question& question, LineUses& uses) {
  auto answer = answer_with(text, {}, question, uses);
  const bool is_list = answer && answer->moves.size() > 2;
  if (is_list && (answer->is_positions || answer->moves[0].values[Row::to].form == Value::number))
    return answer;
  // Where only some of the names are known words, only some of the moves have been read.
  const LearntNames names = learn_names(text);
  if (names.size() <= (is_list ? count_targets(*answer) : 0) ||
      (is_list && tower_moved_by({answer->moves}) == question.puzzle.start.discs()))
    return answer;
  LineUses named_uses;
  const size_t read = answer ? answer->moves.size() : uses.count(Use::move);
  Question again = question;
  again.most_rows -= std::min(question.most_rows, read);
  auto with_names = answer_with(text, names, again, named_uses);
  // A refusal stands, unless the names are what the lists were missing.
  if (with_names ? with_names->moves.size() <= std::max<size_t>(read, 2) : !is_list) return answer;
  uses = std::move(named_uses);
  return with_names;
}

}  // namespace hanoi::check
