#include "check/tokens.h"

#include <algorithm>
#include <utility>

#include "check/vocabulary.h"
#include "puzzle/text.h"

namespace hanoi::check {
namespace {

constexpr bool is_capital(char32_t c) {
  return (c >= 'A' && c <= 'Z') || (c >= 0x391 && c <= 0x3A9) || (c >= 0x410 && c <= 0x42F);
}
/// In these scripts words have no spaces between them, so each character is taken for one.
constexpr bool stands_alone(char32_t c) { return (c >= 0x2E80 && c < 0xFFFD) || (c >= 0xE00 && c < 0xF00); }
constexpr bool is_letter(char32_t c) {
  return (c >= 'a' && c <= 'z') || is_capital(c) || (c >= 0xC0 && c < 0x2000) || c == 0xFFFD;
}

class Lexer {
 public:
  Lexer(std::string_view text, const LearntNames& names, Tokens& tokens, Spellings* spellings)
      : rest_(text), names_(names), tokens_(tokens), spellings_(spellings) {}

  void run() {
    for (char32_t next = 0; !rest_.empty() && !is_at_comment();) {
      next = peek();
      if (next < 0x80 && is_digit(rest_[0])) {
        read_number();
      } else if (is_letter(next) || stands_alone(next)) {
        read_word();
      } else {
        skip(next);
        read_symbol(next);
      }
    }
  }

 private:
  [[nodiscard]] char32_t peek() const {
    std::string_view ahead = rest_;
    if (ahead.empty() || static_cast<uint8_t>(ahead[0]) < 0x80) return ahead.empty() ? 0 : ahead[0];
    return take_character(ahead).value_or(U'\uFFFD');
  }

  void skip(char32_t peeked) {
    if (peeked < 0x80) rest_.remove_prefix(1);
    if (peeked >= 0x80) take_character(rest_);
  }

  [[nodiscard]] bool is_digit_at(size_t at) const { return at < rest_.size() && is_digit(rest_[at]); }

  [[nodiscard]] bool is_at_comment() const {
    // After a move, an arrow that points back at it begins a remark.
    if (rest_.starts_with("←") || rest_.starts_with("<-")) return has_to_ && tokens_.back().is_value();
    if (rest_[0] != '#' || is_digit_at(1)) return rest_.starts_with("//");
    // "## Step 1" is a heading, which may hold a move, and "disc # 1" is no comment either.
    return tokens_.empty() ? rest_.starts_with("# ") && gap_ == Gap::none && !is_heading_
                           : tokens_.back().is_value();
  }

  void emit(Token token) {
    token.gap = std::exchange(gap_, Gap::none);
    token.depth = depth_;
    // The "to" of "how to move" gives no direction.
    if (token.word == hashed_word("move") && !tokens_.empty() && tokens_.back().word == hashed_word("to"))
      tokens_.back().kind = Kind::filler;
    has_to_ = has_to_ || (token.kind == Kind::to && !tokens_.empty());
    has_put_ = has_put_ || (token.kind == Kind::move && token.value == 1);
    tokens_.push_back(token);
  }

  void read_number() {
    Token number{.kind = Kind::number};
    for (; is_digit_at(0); rest_.remove_prefix(1)) {
      number.value = std::min(huge_number, (number.value * 10) + (rest_[0] - '0'));
      number.length = std::min<uint8_t>(9, number.length + 1);
    }
    if (rest_.starts_with('.') && is_digit_at(1)) {
      // Spreadsheets write 3 as 3.0. Any other fraction is no peg or disc.
      for (rest_.remove_prefix(1); is_digit_at(0); rest_.remove_prefix(1))
        number.kind = rest_[0] == '0' ? number.kind : Kind::other;
    }
    emit(number);
  }

  void read_word() {
    const char32_t first = peek();
    const std::string_view written = rest_;
    std::array<char, 24> word{};
    uint8_t length = 0;
    uint32_t hash = 1;
    for (char32_t c = first, before = 0;
         length == 0 || (!stands_alone(first) && is_letter(c) && !stands_alone(c));
         before = std::exchange(c, peek())) {
      // A capital after a known word starts another: "fromPeg", "pegA".
      if (length > 1 && is_capital(c) && !is_capital(before) &&
          meaning_of({word.data(), length}).kind != Kind::other)
        break;
      // So does one that a lost line break has joined to a peg: "CMove".
      if (length == 1 && is_capital(first) && is_capital(c) && rest_.size() > 2 && rest_[1] >= 'a' &&
          rest_[2] >= 'a')
        break;
      const char32_t lower = is_capital(c) ? c + 0x20 : c;
      hash = hashed(hash, lower);
      if (length < word.size()) word[length++] = lower < 0x80 ? static_cast<char>(lower) : '?';
      skip(c);
    }
    Token token = meaning(first, {word.data(), length}, hash);
    if (spellings_ != nullptr)
      spellings_->insert_or_assign(hash, written.substr(0, written.size() - rest_.size()));
    token.word = hash;
    token.length = length;
    token.is_capital = is_capital(first);
    emit(token);
  }

  Token meaning(char32_t first, std::string_view word, uint32_t hash) {
    if (const auto learnt = std::ranges::find(names_, hash); learnt != names_.end())
      return {.kind = Kind::name, .value = first_learnt + static_cast<int>(learnt - names_.begin())};
    if (word.size() == 1 && is_digit_at(0) && first < 0x80)
      return {.kind = word == "d" ? Kind::disc : Kind::filler};  // "d1", "p2"
    if (word == "i" && first == 'I') return {.kind = Kind::name};
    if (word.size() == 1 && (first < 0x80 || is_capital(first)))
      return {.kind = Kind::letter, .value = static_cast<int32_t>(is_capital(first) ? first + 0x20 : first)};
    if (word == "on" && has_put_ && !has_to_) return {.kind = Kind::to};
    if (!tokens_.empty() && tokens_.back().kind == Kind::disc && gap_ == Gap::space) {
      for (int number = 1; const std::string_view spelled :
                           {"one", "two", "three", "four", "five", "six", "seven", "eight"}) {
        if (word == spelled) return {.kind = Kind::number, .value = number};
        ++number;
      }
    }
    Token known = meaning_of(word);
    if (word.size() == 2 && word.find_first_not_of("abcd") == std::string_view::npos)
      known.value = (256 * word[0]) + word[1];
    if (known.kind == Kind::role && known.value == 1 && is_digit_at(0)) {  // "aux2"
      known.value = rest_[0] - '0';
      rest_.remove_prefix(1);
    }
    return known;
  }

  /// The n of a line end in a string is no peg.
  void read_escape() {
    if (!rest_.starts_with('n') && !rest_.starts_with("r\\n")) return;
    rest_.remove_prefix(rest_.find('n') + 1);
    gap_ = Gap::stop;
  }

  void read_symbol(char32_t symbol) {
    const auto widen = [&](Gap gap) { gap_ = std::max(gap_, gap); };
    const auto is_one_of = [&](std::string_view symbols) {
      return symbol < 0x80 && std::ranges::count(symbols, static_cast<char>(symbol)) > 0;
    };
    if (symbol == ' ' || symbol == '\t') {
      widen(Gap::space);
      is_in_tag_ = false;
      return;
    }
    if (symbol == '\\') read_escape();
    is_heading_ = symbol == '#';
    // The end of a tag such as <p> is no arrow.
    const bool ends_tag = std::exchange(is_in_tag_, symbol == '<' || (is_in_tag_ && symbol == '/'));
    if (symbol == '>' && !ends_tag && !tokens_.empty() && tokens_.back().kind != Kind::to)
      emit({.kind = Kind::to});
    if (is_one_of("([{")) depth_ = std::min<uint8_t>(200, depth_ + 1);
    if (is_one_of(")]}") && depth_ > 0) --depth_;
    if (symbol == ',') widen(rest_.starts_with(' ') ? Gap::comma_and_space : Gap::comma);
    if (is_one_of(":=")) widen(Gap::colon);
    if (is_one_of(".;|)]}")) widen(Gap::stop);
    if (symbol == '^') emit({.kind = Kind::many});
    // No peg has a minus sign, and a move that points left is not read the other way.
    const bool is_minus = symbol == '-' && is_digit_at(0) && (tokens_.empty() || gap_ > Gap::dash);
    if (is_minus || symbol == '?') emit({.value = -1});
    if (symbol == 0x2190 || (symbol == '<' && rest_.starts_with('-'))) emit({.kind = Kind::from});
    if (symbol == '-') widen(Gap::dash);
  }

  std::string_view rest_;
  const LearntNames& names_;
  Tokens& tokens_;
  Spellings* spellings_;
  Gap gap_ = Gap::none;
  uint8_t depth_ = 0;
  bool is_heading_ = false;
  bool is_in_tag_ = false;
  bool has_to_ = false;
  bool has_put_ = false;
};

}  // namespace

void tokenize(std::string_view text, const LearntNames& names, Tokens& tokens, Spellings* spellings) {
  tokens.clear();
  Lexer(text, names, tokens, spellings).run();
}

}  // namespace hanoi::check
