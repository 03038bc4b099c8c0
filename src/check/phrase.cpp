#include "check/phrase.h"

#include <algorithm>
#include <span>
#include <utility>

namespace hanoi::check {
namespace {

using Run = std::span<const Token>;

/// Gives a move the unlabelled numbers before its pegs: its own number, its disc, or both in that order.
bool take_leads(Run leads, WrittenMove& move) {
  if (leads.size() > 2 || !std::ranges::all_of(leads, &Token::is_number)) return false;
  if (move.disc != WrittenMove::absent) return leads.size() < 2;
  if (!leads.empty()) (leads.size() == 2 ? move.disc : move.lead) = leads.back().value;
  return true;
}

/// "Move disc 1 from A to C", "1: A -> C", "to C from A", "disc 1 to C", and any number of them in a row.
class SentenceReader {
 public:
  explicit SentenceReader(Run tokens) : rest_(tokens) {}

  std::optional<WrittenMoves> read() {
    while (!rest_.empty()) {
      if (!read_token(take())) return std::nullopt;
    }
    const bool is_all_used =
        loose_.empty() && move_.disc == WrittenMove::absent && move_.from.form == WrittenPeg::Form::absent;
    return is_all_used && !moves_.empty() ? std::optional(std::move(moves_)) : std::nullopt;
  }

 private:
  Token take() {
    const Token token = rest_.front();
    rest_ = rest_.subspan(1);
    return token;
  }

  bool is_next(Kind kind) {
    while (!rest_.empty() && rest_.front().kind == Kind::filler) take();
    return !rest_.empty() && rest_.front().kind == kind;
  }

  bool take_peg(WrittenPeg& peg) {
    if (is_next(Kind::other_word) || rest_.empty() || !rest_.front().may_be_peg()) return false;
    peg = WrittenPeg::of(take());
    return true;
  }

  bool read_token(const Token& token) {
    follows_move_ &= token.gap < Gap::comma_and_space && token.kind != Kind::move_word;
    WrittenPeg unused;
    switch (token.kind) {
      case Kind::from: return move_.from.form == WrittenPeg::Form::absent && take_peg(move_.from);
      case Kind::to: return is_next(Kind::disc_word) ? follows_move_ : read_target();
      case Kind::via: take_peg(unused); break;
      case Kind::disc_word: return !is_next(Kind::number) || read_disc(take().value);
      case Kind::step_word:
        if (is_next(Kind::number)) take();
        break;
      default:
        if (token.may_be_peg()) loose_.push_back(token);
    }
    return true;
  }

  bool read_disc(int32_t disc) {
    const bool more_follow = std::ranges::find(rest_, Kind::to, &Token::kind) != rest_.end();
    const bool leads_next = more_follow && rest_.front().gap < Gap::comma_and_space;
    if (moves_.empty() || !loose_.empty() || leads_next || (more_follow && !follows_move_)) {
      return std::exchange(move_.disc, disc) == WrittenMove::absent;
    }
    // After a move it is that move's disc, or else the one that it lands on.
    if (moves_.back().disc == WrittenMove::absent) moves_.back().disc = disc;
    return follows_move_;
  }

  bool read_target() {
    if (!take_peg(move_.to)) return false;
    if (move_.from.form == WrittenPeg::Form::absent && !find_source()) return false;
    if (!take_leads(loose_, move_)) return false;
    moves_.push_back(std::exchange(move_, {}));
    loose_.clear();
    follows_move_ = true;
    return true;
  }

  bool find_source() {
    if (is_next(Kind::from) && rest_.front().gap <= Gap::space) {
      take();
      return take_peg(move_.from);
    }
    const bool has_disc = move_.disc != WrittenMove::absent;
    if (loose_.empty()) return has_disc;
    if (loose_.back().is_number() == (move_.to.form == WrittenPeg::Form::number)) {
      move_.from = WrittenPeg::of(loose_.back());
    } else if (!loose_.back().is_number()) {
      return false;
    } else if (has_disc) {
      return true;
    } else {
      move_.disc = loose_.back().value;  // "1 to C"
    }
    loose_.pop_back();
    return true;
  }

  Run rest_;
  WrittenMoves moves_;
  WrittenMove move_;
  /// Pegs and numbers that no word has claimed yet.
  Tokens loose_;
  bool follows_move_ = false;
};

/// "1 3", "2 A C", "A C 2", "5,2,A,C".
std::optional<WrittenMove> read_tuple(Run items, int32_t disc) {
  if (items.size() < 2) return std::nullopt;
  if (items.size() > 2 && items.back().is_number() && !items[items.size() - 2].is_number()) {
    disc = items.back().value;
    items = items.first(items.size() - 1);
  }
  const Token& from = items[items.size() - 2];
  WrittenMove move{.disc = disc, .from = WrittenPeg::of(from), .to = WrittenPeg::of(items.back())};
  if (from.is_number() != items.back().is_number() || from.digits > 1) return std::nullopt;
  return take_leads(items.first(items.size() - 2), move) ? std::optional(move) : std::nullopt;
}

/// How many items each move has on a line of several, as in "1 3, 1 2" or "1-3 1-2".
size_t tuple_size(const Tokens& items) {
  Gap widest = Gap::none;
  for (const Token& item : Run(items).subspan(1)) widest = std::max(widest, item.gap);
  for (const size_t size : {2U, 3U}) {
    bool fits = items.size() % size == 0;
    for (size_t at = 1; fits && at < items.size(); ++at) fits = (items[at].gap == widest) == (at % size == 0);
    if (fits) return size;
  }
  const bool is_one_run = items.size() > 4 || std::ranges::none_of(items, &Token::is_number);
  return is_one_run && items.size() % 2 == 0 ? 2 : items.size();
}

/// "13" for a move from 1 to 3.
bool is_packed_pair(const Token& token) {
  return token.digits == 2 && token.value / 10 <= 4 && token.value % 10 <= 4;
}

std::optional<WrittenMoves> read_bare_pegs(Run tokens) {
  Tokens items;
  int32_t disc = WrittenMove::absent;
  for (size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const bool labels_number = at + 1 < tokens.size() && tokens[at + 1].is_number();
    if (token.kind == Kind::other_word || token.kind == Kind::title_word) return std::nullopt;
    if (token.kind == Kind::disc_word && labels_number) disc = tokens[++at].value;
    if (token.kind == Kind::step_word && labels_number) ++at;
    if (token.may_be_peg()) items.push_back(token);
  }
  if (items.empty()) return std::nullopt;

  WrittenMoves moves;
  if (std::ranges::all_of(items, is_packed_pair)) {
    for (const Token& item : items) {
      const auto digit = [](int value) { return WrittenPeg::of({.kind = Kind::number, .value = value}); };
      moves.push_back({.disc = disc, .from = digit(item.value / 10), .to = digit(item.value % 10)});
    }
    return moves;
  }
  const size_t size = tuple_size(items);
  for (size_t at = 0; at < items.size(); at += size) {
    const auto move = read_tuple(Run(items).subspan(at, size), disc);
    if (!move) return std::nullopt;
    moves.push_back(*move);
  }
  return moves;
}

/// Without its "1." or "1)".
Run without_numbering(Run tokens) {
  const bool is_numbered =
      tokens.size() > 2 && tokens[0].is_number() && tokens[1].gap == Gap::stop && tokens[2].gap != Gap::stop;
  return is_numbered ? tokens.subspan(1) : tokens;
}

bool is_likely_peg(const Token& token) { return token.may_be_peg() && token.digits <= 1; }

}  // namespace

std::optional<WrittenMoves> read_phrase(const Tokens& tokens) {
  const Run phrase = without_numbering(tokens);
  if (has(tokens, Kind::to) || has(tokens, Kind::from)) return SentenceReader(phrase).read();
  return read_bare_pegs(phrase);
}

bool names_a_disc(const Tokens& tokens) {
  return std::ranges::adjacent_find(tokens, [](const Token& label, const Token& number) {
           return label.kind == Kind::disc_word && number.is_number();
         }) != tokens.end();
}

bool looks_like_move(const Tokens& tokens) {
  const Run phrase = without_numbering(tokens);
  if (phrase.empty()) return false;
  const auto pegs = std::ranges::count_if(phrase, is_likely_peg);
  const auto words = std::ranges::count(phrase, Kind::other_word, &Token::kind);
  const bool has_direction = has(tokens, Kind::to) || has(tokens, Kind::from);
  const bool begins_as_move = phrase[0].kind == Kind::move_word || phrase[0].kind == Kind::step_word ||
                              phrase[0].kind == Kind::disc_word;
  const bool has_arrow = std::ranges::any_of(
      phrase, [](const Token& token) { return token.kind == Kind::to && token.value == arrow; });
  if (begins_as_move) return pegs > 0 || has_direction || has(tokens, Kind::disc_word);
  if (pegs >= 2 && (has_direction || names_a_disc(tokens))) return true;
  if (has_direction)
    return words <= 2 && (pegs == 1 || has_arrow || (has(tokens, Kind::from) && has(tokens, Kind::to)));
  return pegs > 0 && (pegs > words || (is_likely_peg(phrase[0]) && phrase.size() <= 3));
}

}  // namespace hanoi::check
