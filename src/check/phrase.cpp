#include "check/phrase.h"

#include <array>

namespace hanoi::check {
namespace {

/// In tokens. It bounds the search for where a line's moves begin.
constexpr size_t longest_label = 40;
/// With more unknown words, it is a remark that happens to quote moves.
constexpr int most_words_of_label = 3;

}  // namespace

Phrase without_preamble(Phrase tokens) {
  if (tokens.size() > 2 && tokens[0].kind == Kind::number && tokens[1].gap == Gap::stop &&
      tokens[2].gap != Gap::stop)
    return tokens.subspan(1);
  const auto colon = std::ranges::find(tokens, Gap::colon, &Token::gap);
  const Phrase label(tokens.begin(), colon);
  // "Tower of Hanoi: A -> C" is a title.
  const bool is_title = !label.empty() && label.back().value == 2 && tokens.size() - label.size() == 3;
  const bool is_label = colon != tokens.end() && has(label, Kind::many) && !has(label, Kind::to);
  // The 31 of "Total moves: 31" is no move from 3 to 1.
  const bool is_total =
      is_label && label.size() > 1 && colon + 1 == tokens.end() && colon->kind == Kind::number;
  return is_label && !is_title && !is_total ? Phrase(colon, tokens.end()) : tokens;
}

Phrase without_label(Phrase tokens) {
  const auto colon = std::ranges::find_if(
      tokens, [](const Token& token) { return token.is_value() || token.gap == Gap::colon; });
  return colon == tokens.end() || colon->is_value() ? tokens : Phrase(colon, tokens.end());
}

bool is_outline(Phrase tokens) {
  const Phrase before(tokens.begin(), std::ranges::find_if(tokens, [](const Token& token) {
                        return token.kind == Kind::to || token.depth > 1;
                      }));
  const auto arrows = std::ranges::count(tokens, Kind::to, &Token::kind);
  // "A -> C -> B -> A" is a way round.
  if (arrows > 2 && std::ranges::count_if(tokens, &Token::is_value) <= arrows + 2 &&
      std::ranges::count(tokens, 0U, &Token::word) >= arrows)
    return true;
  // "A -> B (2 discs)".
  if (const Phrase end = tokens.last(std::min<size_t>(3, tokens.size()));
      end.size() == 3 && end[1].depth > end[0].depth && end[1].kind == Kind::number &&
      (end[2].word == hashed_word("disks") || end[2].word == hashed_word("discs")))
    return true;
  int discs = 0;
  for (size_t at = 0; at + 1 < before.size(); ++at) {
    discs += before[at].kind == Kind::disc && before[at + 1].kind == Kind::number &&
                     before[at].depth == before[0].depth
                 ? 1
                 : 0;
    discs += discs > 0 && before[at].word == hashed_word("and") && before[at - 1].kind == Kind::number &&
                     before[at + 1].kind == Kind::number
                 ? 1
                 : 0;
    // "The tower", and "the tower of 2", are discs, where "tower A" is a peg.
    const bool is_heap = before[at].kind == Kind::filler && before[at].value == 1 && discs == 0 &&
                         !has(before.first(at), Kind::from) && !before[at + 1].is_value() &&
                         before[at + 1].kind != Kind::to && !has(before, Kind::disc) &&
                         (at == 0 || !before[at - 1].is_value());
    if (is_heap) return true;
  }
  const auto many = std::ranges::find(before, Kind::many, &Token::kind);
  const bool is_verb =
      many != before.end() && many->value == 0 && discs == 1 && many->length == 5;  // "Disc 1 moves"
  return (many != before.end() && !is_verb) || (discs > 1 && before.size() < tokens.size());
}

bool is_denied(Phrase phrase) {
  const auto verb = std::ranges::find(phrase, Kind::move, &Token::kind);
  return verb != phrase.begin() && verb != phrase.end() && verb[-1].word == hashed_word("not") &&
         std::ranges::count(phrase, Kind::move, &Token::kind) == 1;
}

bool echoes_call(Phrase phrase) {
  return std::ranges::adjacent_find(phrase, [](const Token& name, const Token& next) {
           return !name.is_value() && name.kind != Kind::move && next.kind == Kind::number &&
                  next.depth > name.depth && next.gap == Gap::none;
         }) != phrase.end();
}

Phrase without_base_call(Phrase phrase) {
  for (size_t at = std::min<size_t>(phrase.size(), longest_label); at-- > 1;) {
    if (!echoes_call(phrase.subspan(at - 1, 2))) continue;
    const auto end = std::ranges::find_if(phrase.subspan(at),
                                          [&](const Token& token) { return token.depth < phrase[at].depth; });
    Phrase rest(end, phrase.end());
    if (!rest.empty() && rest[0].kind == Kind::to) rest = rest.subspan(1);
    const bool is_base_case = phrase[at].value == 1 && end - phrase.begin() >= static_cast<ptrdiff_t>(at) + 3;
    const bool has_move = std::ranges::count_if(rest, &Token::is_value) > 1 && !rest[0].is_value();
    return is_base_case && has_move && !has(phrase.first(at), Kind::from) ? rest : phrase;
  }
  return phrase;
}

Phrase without_outline(Phrase phrase) {
  const auto is_arrow = [](const Token& token) { return token.kind == Kind::to && token.word == 0; };
  if (!is_outline(phrase)) return phrase;
  for (size_t at = 1; at < std::min(phrase.size(), longest_label); ++at) {
    const Phrase rest = phrase.subspan(at);
    if (std::ranges::count(phrase.first(at), Kind::to, &Token::kind) > 1) break;
    if (std::ranges::count(phrase.first(at), Kind::other, &Token::kind) > most_words_of_label) break;
    const bool may_begin = rest[0].gap == Gap::colon || (rest.size() > 1 && rest[0].is_value() &&
                                                         is_arrow(rest[1]) && !has(rest, Kind::many));
    if (!may_begin || !has(phrase.first(at), Kind::many) || is_outline(rest)) continue;
    // "A->C->B->A" is a way round, and no list.
    const auto arrows = std::ranges::count_if(rest, is_arrow);
    if (arrows > 2 && std::ranges::count_if(rest, &Token::is_value) >= 2 * arrows) return rest;
  }
  return phrase;
}

bool is_legend(Phrase phrase) {
  bool gives_name = false;
  std::array<int, 3> roles{};
  for (const Token* before = nullptr; const Token& token : phrase) {
    if (token.kind == Kind::role) ++roles[std::min(token.value, 2)];
    if (!token.is_value()) continue;
    gives_name = gives_name || (before != nullptr && token.gap == Gap::colon && before->kind != token.kind &&
                                before->kind != Kind::number);
    before = &token;
  }
  // "source: A, target: C" is a move, unless the spare peg is there too.
  const bool is_move =
      roles == std::array{1, 0, 1} || (roles == std::array{0, 0, 0} && has(phrase, Kind::number));
  return gives_name && !is_move && !has(phrase, Kind::disc) && (roles[1] > 0 || !has(phrase, Kind::other));
}

bool is_contents(Phrase phrase) {
  const size_t named = phrase[0].kind == Kind::filler ? 1 : 0;
  while (phrase.size() > (2 * named) + 2 && phrase[named].kind == Kind::letter &&
         phrase[named + 1].gap >= Gap::colon && phrase[named + 1].kind == phrase[0].kind)
    phrase = phrase.subspan(named + 1);
  return phrase.size() > named + 1 && phrase[named].is_value() && phrase[named + 1].gap == Gap::colon &&
         phrase[0].kind != Kind::number && phrase[0].kind != Kind::role &&
         phrase[named + 1].kind == Kind::number;
}

}  // namespace hanoi::check
