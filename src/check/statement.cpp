#include "check/statement.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "check/directed.h"

namespace hanoi::check {
namespace {

/// "1 3", "2 A C", "A C 2", "5,2,A,C", "d1 d2 peg3".
std::optional<Row> tuple_of(std::span<const Value> items, Value disc) {
  const bool has_disc_last = items.size() > 2 && items.back().form == Value::number &&
                             items[items.size() - 2].form != Value::number &&
                             items[items.size() - 2].form != Value::disc && items[0].form != Value::disc;
  if (has_disc_last) {
    disc = items.back();
    items = items.first(items.size() - 1);
  }
  if (items.size() < 2 || items.size() > 4) return std::nullopt;
  const Value from = items[items.size() - 2];
  const bool has_disc_as_place = from.form == Value::disc || items.back().form == Value::disc;
  const bool are_pegs = (from.form == Value::number) == (items.back().form == Value::number) &&
                        (from.form != Value::number || from.value < 10);
  const auto leads = items.first(items.size() - 2);
  if (!(are_pegs || has_disc_as_place) ||
      std::ranges::any_of(leads, [](Value lead) { return lead.form != Value::number; }))
    return std::nullopt;
  return Row{.values = {leads.empty() ? Value{} : leads.back(), disc, from, items.back()},
             .is_bare = true,
             .has_disc_last = has_disc_last};
}

/// How many items each move has on a line of several, as in "1 3, 1 2" or "1-3 1-2".
size_t tuple_size(std::span<const Gap> gaps, bool has_numbers) {
  const Gap widest = gaps.size() < 2 ? Gap::none : std::ranges::max(gaps.subspan(1));
  for (const size_t size : {2U, 3U}) {
    bool fits = gaps.size() % size == 0;
    for (size_t at = 1; fits && at < gaps.size(); ++at) fits = (gaps[at] == widest) == (at % size == 0);
    if (fits) return size;
  }
  return (gaps.size() > 4 || !has_numbers) && gaps.size() % 2 == 0 ? 2 : gaps.size();
}

/// The values on a line that has no word of direction.
struct BareLine {
  std::vector<Value> items;
  std::vector<Gap> gaps;
  Value disc;
  /// As in "13 12".
  bool are_packed = true;
};

/// It has no items if unknown words come before a value.
BareLine bare_line(Phrase tokens) {
  const auto matters = [](const Token& token) { return token.is_value() || token.value < 0; };
  const auto first_unknown = std::ranges::find(tokens, Kind::other, &Token::kind);
  if (std::any_of(first_unknown, tokens.end(), matters)) return {};
  BareLine line;
  for (size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const bool labels_number = at + 1 < tokens.size() && tokens[at + 1].kind == Kind::number;
    const bool names_disc = token.kind == Kind::disc && labels_number;
    if (token.kind == Kind::step && labels_number) ++at;
    if (names_disc && line.disc.form == Value::absent) {
      line.disc = Value::of(tokens[++at]);
    } else if (token.is_value() || names_disc) {
      line.items.push_back(names_disc ? Value{Value::disc, tokens[++at].value} : Value::of(token));
      line.gaps.push_back(token.gap);
      line.are_packed = line.are_packed && token.kind == Kind::number && token.length == 2 &&
                        token.value / 10 <= 4 && token.value % 10 <= 4;
    }
  }
  return line;
}

bool read_bare(Phrase tokens, std::vector<Row>& moves) {
  const auto [items, gaps, disc, are_packed] = bare_line(tokens);
  if (items.empty()) return false;
  const bool has_numbers = std::ranges::any_of(items, [](Value item) { return item.form == Value::number; });
  const size_t size = are_packed ? 1 : tuple_size(gaps, has_numbers);
  // One disc does not make them all: this is a row of a table.
  if (disc.form != Value::absent && items.size() > size) return false;
  for (size_t at = 0; at < items.size(); at += size) {
    // "13" is a move from 1 to 3, unless it turns out to be a count.
    const std::array<Value, 2> digits{
        {{Value::number, items[at].value / 10}, {Value::number, items[at].value % 10}}};
    auto move = tuple_of(
        are_packed ? std::span<const Value>(digits) : std::span<const Value>(items).subspan(at, size), disc);
    if (!move) return false;
    if (are_packed && items.size() == 1) move->values[Row::total] = items[0];
    moves.push_back(*move);
  }
  return true;
}

/// Where a sentence ends: after two values alike, at a stop or at what brackets or a colon add.
size_t sentence_end(Phrase tokens) {
  std::array<int, 2> seen{};
  for (size_t at = 1; at < tokens.size(); ++at) {
    const Token& before = tokens[at - 1];
    const bool is_labelled =
        at > 1 && (tokens[at - 2].kind == Kind::step || tokens[at - 2].kind == Kind::disc);
    if (before.is_value() && !is_labelled) ++seen[before.kind == Kind::number ? 0 : 1];
    const bool opens =
        tokens[at].depth > before.depth || (tokens[at].depth > 0 && tokens[at].gap == Gap::stop &&
                                            before.gap != Gap::stop && at + 1 == tokens.size());
    const bool breaks = opens || (tokens[at].gap == Gap::colon && seen[1] > 1) ||
                        (tokens[at].gap == Gap::stop && !tokens[at].is_value());
    if (breaks && std::max(seen[0], seen[1]) > 1) return at;
  }
  return tokens.size();
}

/// Reads the first sentence, and each next one that begins with the same word. False as soon as `read` is.
bool read_sentences(Phrase tokens, std::vector<Row>& rows, bool read(Phrase, std::vector<Row>&)) {
  for (const uint32_t first_word = tokens[0].word;
       !tokens.empty() && (rows.empty() || tokens[0].word == first_word);) {
    const Phrase sentence = tokens.first(sentence_end(tokens));
    if (!read(sentence, rows)) return false;
    tokens = tokens.subspan(sentence.size());
    // As in "move(a, c), then move(a, b)".
    if (tokens.size() > 2 && tokens[1].word == first_word && tokens[2].depth > tokens[1].depth)
      tokens = tokens.subspan(1);
  }
  return true;
}

/// After bare numbers, what brackets add is a remark.
bool read_bare_line(Phrase tokens, std::vector<Row>& moves) {
  // The 1 of "A C: 1" is the disc, as it is with no colon.
  if (tokens.size() == 3 && tokens[2].kind == Kind::number && tokens[2].gap == Gap::colon)
    return read_bare(tokens, moves);
  if (!tokens[0].is_value()) return read_sentences(tokens, moves, read_bare);
  const Phrase rest = tokens.subspan(sentence_end(tokens));
  const bool has_more = std::ranges::count_if(rest, [&](const Token& token) {
                          return token.is_value() && token.depth <= tokens[0].depth;
                        }) > 1;
  return !has_more && read_bare(tokens.first(tokens.size() - rest.size()), moves);
}

bool read_unlabelled(Phrase sentence, std::vector<Row>& rows) {
  Row& row = rows.emplace_back(Row{.unknown_words = unknown_words(sentence)});
  add_words(sentence, sentence.size(), row);
  row.is_call = echoes_call(sentence);
  size_t count = 0;
  for (const Token& token : sentence) {
    if (token.is_value() && count < row.values.size()) row.values[count++] = Value::of(token);
  }
  return true;
}

/// "AC" is a move, except among words, where it is likelier one of them.
void unpack_pairs(Tokens& tokens) {
  const auto is_pair = [](const Token& token) {
    return token.kind == Kind::other && token.value > 0 && token.word != 0;
  };
  const auto pairs = std::ranges::count_if(tokens, is_pair);
  if (pairs == 0 || (pairs < std::ranges::count(tokens, Kind::other, &Token::kind) && pairs < 3)) return;
  for (const Token& token : std::exchange(tokens, {})) {
    tokens.push_back(
        is_pair(token) ? Token{Kind::letter, token.gap, token.depth, 1, token.value / 256, 0, true} : token);
    if (is_pair(token))
      tokens.insert(tokens.end(), {{.kind = Kind::to, .depth = token.depth},
                                   {Kind::letter, Gap::none, token.depth, 1, token.value % 256, 0, true}});
  }
}

/// Of a phrase that is no move.
bool is_near_miss(Phrase phrase, bool has_direction, ptrdiff_t values) {
  const bool begins_as_move = phrase[0].kind == Kind::move || phrase[0].kind == Kind::disc;
  const bool points_at_list = std::ranges::adjacent_find(phrase, [](const Token& a, const Token& b) {
                                return a.kind == Kind::to && a.word == 0 && b.depth > a.depth;
                              }) != phrase.end();
  return unknown_words(phrase) <= 1 &&
         ((has_direction && values > 0 && !points_at_list && !echoes_call(phrase)) ||
          (begins_as_move && has(phrase, Kind::disc) && values < 2));
}

/// Tells the moves of a line what its other words show.
void describe_line(Phrase phrase, bool is_directed, std::vector<Row>& moves) {
  // What follows the move is a remark on it, and no sign that the line is prose.
  const auto marker = std::ranges::find(phrase, Kind::to, &Token::kind);
  const int unknown = unknown_words({phrase.begin(), marker}) + (is_directed ? 0 : unknown_words(phrase));
  for (Row& row : moves) row.unknown_words = std::min(unknown, 15);
  moves[0].has_roles = has(phrase, Kind::role) && !has(phrase, Kind::disc) && !has(phrase, Kind::move);
  if (moves.size() == 2) moves[0].mood = moves[1].mood;
}

}  // namespace

void read_statement(Tokens& tokens, Statement& statement) {
  statement.rows.clear();
  statement.kind = Statement::remark;
  unpack_pairs(tokens);
  const Phrase whole = without_preamble(tokens);
  const Phrase after_call = without_base_call(whole);
  const Phrase phrase = without_outline(after_call);
  if (phrase.empty()) return;
  const bool has_direction = has(phrase, Kind::to) || has(phrase, Kind::from);
  const auto values = std::ranges::count_if(phrase, &Token::is_value);
  if (is_denied(phrase)) return;
  if (is_outline(phrase)) {
    if (has_direction && values > 1 && !echoes_call(phrase)) statement.kind = Statement::outline;
    return;
  }
  if (!has_direction && is_contents(phrase)) return;
  if (!has_direction && is_legend(phrase)) {
    statement.kind = Statement::legend;
    return;
  }

  const bool is_directed = read_directed(phrase, statement.rows) && !statement.rows.empty();
  if (!is_directed) statement.rows.clear();
  if (is_directed || (!has_direction && read_bare_line(phrase, statement.rows))) {
    statement.kind = Statement::moves;
    describe_line(phrase, is_directed, statement.rows);
    statement.rows[0].is_heading = after_call.size() < whole.size();
    return;
  }
  statement.rows.clear();
  const Phrase sentences = without_label(phrase);
  const auto word = std::ranges::find_if(sentences, [](const Token& token) { return !token.is_value(); });
  statement.first_word = word == sentences.end() ? 0 : word->word;
  if (is_near_miss(phrase, has_direction, values)) {
    statement.kind = Statement::near_miss;
    statement.rows.push_back({.unknown_words = unknown_words(phrase)});
  } else if (values > 0 || (phrase.size() == 1 && phrase[0].length == 2)) {
    statement.kind = Statement::unlabelled;
    read_sentences(sentences, statement.rows, read_unlabelled);
    statement.rows[0].is_heading = after_call.size() < whole.size();
  }
}

}  // namespace hanoi::check
