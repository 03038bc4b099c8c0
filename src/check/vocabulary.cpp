#include "check/vocabulary.h"

#include <algorithm>
#include <utility>

#include "puzzle/text.h"

namespace hanoi::check {
namespace {

struct Meaning {
  Kind kind;
  int value;
  std::string_view words;
};

constexpr std::array<Meaning, 21> meanings{{
    {Kind::letter, 0, "a x l"},
    {Kind::letter, 1, "b y m"},
    {Kind::letter, 2, "c z r"},
    {Kind::letter, 3, "d"},
    {Kind::place, 0, "left leftmost first"},
    {Kind::place, 1, "middle mid centre center second"},
    {Kind::place, 2, "third"},
    {Kind::place, last_peg, "right rightmost fourth"},
    {Kind::role, 0, "source src start origin"},
    {Kind::role, 1, "auxiliary aux helper spare temp temporary intermediate"},
    {Kind::role, last_peg, "target destination dest dst goal end"},
    {Kind::from, 0, "from off"},
    {Kind::to, 0, "to onto into rightarrow"},
    {Kind::via, 0, "via using"},
    {Kind::disc_word, 0, "disc disk ring plate"},
    {Kind::move_word, 0, "move moved moving movement"},
    {Kind::step_word, 0, "step turn"},
    {Kind::filler, 0, "the top of number no empty peg rod pole post needle pillar column pin stick spindle"},
    {Kind::filler, has_two_senses, "tower stack"},
    {Kind::title_word, has_two_senses, "moves"},
    {Kind::title_word, 0,
     "discs disks rings pegs rods towers steps hanoi solution solved total minimum count"},
}};

std::vector<std::pair<std::string_view, Token>> sorted_words() {
  std::vector<std::pair<std::string_view, Token>> words;
  for (const Meaning& meaning : meanings) {
    for (const std::string_view word : words_of(meaning.words)) {
      const auto place =
          std::ranges::lower_bound(words, word, {}, [](const auto& entry) { return entry.first; });
      words.insert(place, {word, {.kind = meaning.kind, .value = meaning.value}});
    }
  }
  return words;
}

}  // namespace

Token meaning_of(std::string_view word) {
  static const auto words = sorted_words();
  const auto found = std::ranges::lower_bound(words, word, {}, [](const auto& entry) { return entry.first; });
  return found != words.end() && found->first == word ? found->second : Token{.kind = Kind::other_word};
}

bool labels_a_position(std::string_view label) {
  const std::string lower = lower_case(label);
  const auto mentions = [&](std::string_view word) { return lower.find(word) != std::string::npos; };
  return std::ranges::any_of(
             words_of("start goal initial state position config pegs rods towers disks discs"), mentions) &&
         std::ranges::none_of(words_of("move solution step"), mentions);
}

}  // namespace hanoi::check
