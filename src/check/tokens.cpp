#include "check/tokens.h"

#include <algorithm>
#include <utility>

#include "check/vocabulary.h"
#include "puzzle/text.h"

namespace hanoi::check {
namespace {

constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_foreign(char c) { return static_cast<uint8_t>(c) >= 0x80; }

class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text) {}

  Tokens run() {
    while (at_ < text_.size() && !is_at_comment()) {
      if (is_digit(peek())) {
        read_number();
      } else if (is_letter(peek()) || is_foreign(peek())) {
        read_word();
      } else {
        read_symbol();
      }
    }
    return std::move(tokens_);
  }

 private:
  [[nodiscard]] char peek(size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }

  [[nodiscard]] bool is_at_comment() const {
    if (peek() == '/') return peek(1) == '/';
    if (peek() != '#' || is_digit(peek(1))) return false;
    // "## Step 1" is a heading, which may hold a move, and "disc # 1" is no comment either.
    return tokens_.empty() ? at_ == 0 && peek(1) != '#' : tokens_.back().may_be_peg();
  }

  void emit(Token token) {
    token.gap = gap_;
    gap_ = Gap::none;
    tokens_.push_back(token);
  }

  void read_number() {
    constexpr int32_t huge = 100'000'000;
    Token number{.kind = Kind::number};
    for (; is_digit(peek()); ++at_) {
      number.value = std::min(huge, (number.value * 10) + (peek() - '0'));
      number.digits = static_cast<uint8_t>(std::min(9, number.digits + 1));
    }
    emit(number);
    if (peek() != '.' || !is_digit(peek(1))) return;
    // Spreadsheets write 3 as 3.0. Any other fraction is no peg or disc.
    for (++at_; is_digit(peek()); ++at_) {
      if (peek() != '0') tokens_.back().kind = Kind::other_word;
    }
  }

  void read_word() {
    std::string word;
    for (; is_letter(peek()) || is_foreign(peek()) || (peek() == '\'' && is_letter(peek(1))); ++at_) {
      // A capital after a known word starts another: "fromPeg", "pegA".
      const bool is_hump = word.size() > 1 && peek() >= 'A' && peek() <= 'Z' && text_[at_ - 1] >= 'a';
      if (is_hump && meaning_of(word).kind != Kind::other_word) break;
      word += is_letter(peek()) ? static_cast<char>(peek() | 0x20) : peek();
    }
    const auto is_peg_letter = [](char c) { return c >= 'a' && c <= 'd'; };
    if (word.size() == 2 && is_peg_letter(word[0]) && is_peg_letter(word[1])) {
      emit({.kind = Kind::letter, .value = word[0] - 'a'});
      emit({.kind = Kind::to});
      emit({.kind = Kind::letter, .value = word[1] - 'a'});
    } else if (is_digit(peek()) && (word == "d" || word == "p" || word == "t")) {
      emit({.kind = word == "d" ? Kind::disc_word : Kind::filler});
    } else {
      emit(meaning_of(word));
    }
  }

  void read_symbol() {
    const char symbol = text_[at_++];
    switch (symbol) {
      case '>':
        if (!tokens_.empty() && tokens_.back().kind != Kind::to) emit({.kind = Kind::to, .value = arrow});
        break;
      case '(':
      case '[':
      case '{': emit({.kind = Kind::open}); break;
      case ')':
      case ']':
      case '}': emit({.kind = Kind::close}); break;
      case '-':
        // A minus sign, which no peg has.
        if (is_digit(peek()) && (tokens_.empty() || gap_ > Gap::dash)) {
          emit({.kind = Kind::other_word});
        }
        widen(Gap::dash);
        break;
      case ',': widen(peek() == ' ' ? Gap::comma_and_space : Gap::comma); break;
      case ' ':
      case '\t': widen(Gap::space); break;
      case ':':
      case '=': widen(Gap::colon); break;
      case '.':
      case ';':
      case '|': widen(Gap::stop); break;
      case '^': emit({.kind = Kind::title_word}); break;
      case '<':
      case '?':
      case '\0': emit({.kind = Kind::other_word}); break;
      default: break;
    }
  }

  void widen(Gap gap) { gap_ = std::max(gap_, gap); }

  std::string_view text_;
  size_t at_ = 0;
  Gap gap_ = Gap::none;
  Tokens tokens_;
};

/// Drops brackets, and with them what they hold if it is a remark such as "(the smallest)".
void drop_remarks(Tokens& tokens) {
  Tokens kept;
  size_t opened = 0;
  bool is_remark = false;
  bool has_direction = false;
  Gap gap = Gap::none;
  for (Token token : tokens) {
    if (token.kind == Kind::open) {
      opened = kept.size();
      is_remark = has_direction = false;
    }
    if (token.kind == Kind::close && is_remark && !has_direction && opened > 0) {
      kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(opened), kept.end());
    }
    if (token.kind == Kind::open || token.kind == Kind::close) {
      gap = token.kind == Kind::close ? Gap::stop : std::max(gap, token.gap);
      if (token.kind == Kind::close) opened = 0;
      continue;
    }
    is_remark |= token.kind == Kind::other_word || token.kind == Kind::title_word ||
                 token.kind == Kind::role || token.kind == Kind::place;
    has_direction |= token.kind == Kind::to;
    token.gap = std::max(token.gap, std::exchange(gap, Gap::none));
    kept.push_back(token);
  }
  tokens = std::move(kept);
}

/// What a word means between these neighbours. `next` is the first token after it that is no filler.
Kind meaning_in_context(const Token& word, Kind before, const Token& next) {
  const bool follows_direction = before == Kind::from || before == Kind::to;
  const bool follows_peg = before <= Kind::role;
  const bool leads_noun =
      next.gap == Gap::space &&
      (next.kind == Kind::disc_word || next.kind == Kind::other_word || next.kind == Kind::title_word);
  const bool leads_peg = next.gap <= Gap::colon && (next.kind == Kind::letter || next.is_number());

  const bool is_article = word.kind == Kind::letter && word.value == 0 && leads_noun;  // "a disc"
  if (is_article && !follows_direction && !follows_peg && before != Kind::filler) return Kind::other_word;
  if (word.kind == Kind::role && before != Kind::role && leads_peg) {  // "source: A"
    if (follows_direction) return Kind::filler;
    if (word.value == 1) return Kind::via;
    return word.value == 0 ? Kind::from : Kind::to;
  }
  if (word.value != has_two_senses) return word.kind;
  const bool is_beside_disc = before == Kind::disc_word || next.kind == Kind::disc_word;
  if (word.kind == Kind::title_word && is_beside_disc) return Kind::move_word;  // "the disc moves"
  const bool is_beside_peg = follows_direction || follows_peg || next.may_be_peg();
  return word.kind == Kind::filler && !is_beside_peg ? Kind::title_word : word.kind;  // "the tower is moved"
}

void settle_words(Tokens& tokens) {
  for (size_t at = 0, next = 0; at < tokens.size(); ++at) {
    for (next = std::max(next, at + 1); next < tokens.size() && tokens[next].kind == Kind::filler;) ++next;
    tokens[at].kind = meaning_in_context(tokens[at], at > 0 ? tokens[at - 1].kind : Kind::other_word,
                                         next < tokens.size() ? tokens[next] : Token{.kind = Kind::close});
  }
}

}  // namespace

Tokens tokenize(std::string_view text) {
  Tokens tokens = Lexer(text).run();
  if (has(tokens, Kind::open) || has(tokens, Kind::close)) drop_remarks(tokens);
  settle_words(tokens);
  return tokens;
}

bool has(const Tokens& tokens, Kind kind) {
  return std::ranges::find(tokens, kind, &Token::kind) != tokens.end();
}

}  // namespace hanoi::check
