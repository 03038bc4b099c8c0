#include "check/vocabulary.h"

#include <algorithm>
#include <unordered_map>

#include "puzzle/text.h"

namespace hanoi::check {
namespace {

struct Meaning {
  Kind kind;
  int value;
  std::string_view words;
  Mood mood = Mood::plain;
  uint8_t size = 0;
};

constexpr auto meanings = std::to_array<Meaning>({
    {Kind::name, 0, "left leftmost first links gauche izquierda esquerda sinistra"},
    {Kind::name, 1, "middle mid centre center central second ii mitte milieu centro meio"},
    {Kind::name, 2, "third iii"},
    {Kind::name, 3, "fourth iv"},
    {Kind::name, last_peg, "right rightmost rechts droite derecha direita destra"},
    {Kind::role, 0, "source src start origin beg begin initial origen origem"},
    {Kind::role, 1,
     "auxiliary auxillary auxiliar aux helper spare temp tmp temporary intermediate buffer extra"},
    {Kind::role, last_peg, "target destination destino dest des dst goal end"},
    {Kind::from, 0, "from off"},
    {Kind::to, 0, "to onto into rightarrow longrightarrow"},
    {Kind::via, 0, "via using"},
    {Kind::disc, 0, "disc disk ring plate"},
    {Kind::move, 0, "move moved moving movement"},
    // After these, "on" gives the target.
    {Kind::move, 1, "put place"},
    {Kind::step, 0, "step turn"},
    {Kind::filler, 0,
     "the top of number no id st nd rd th text empty peg rod pole post needle pillar column pin stick "
     "spindle"},
    // These may also be the discs on a peg.
    {Kind::filler, 1, "tower stack"},
    {Kind::many, 0,
     "moves discs disks rings plates pegs rods towers steps solution total minimum count subtower all"},
    {Kind::many, 2, "hanoi"},
    // Source code, which only speaks of moves.
    {Kind::many, 1, "print printf println cout console def return"},
    {Kind::other, 0, "not cannot never if would could suppose means represents example format pattern",
     Mood::supposes},
    {Kind::other, 0, "correction should instead actually", Mood::amends},
    {Kind::other, 0, "smallest tiniest", Mood::plain, 1},
    {Kind::other, 0, "small little tiny", Mood::plain, 2},
    {Kind::other, 0, "medium", Mood::plain, 3},
    {Kind::other, 0, "large big", Mood::plain, 4},
    {Kind::other, 0, "largest biggest", Mood::plain, largest_size},
    {Kind::other, 0, "red orange yellow green blue purple violet pink white black brown grey gray",
     Mood::plain, colour},
});

bool mentions(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(
      parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

}  // namespace

Token meaning_of(std::string_view word) {
  static const auto known_words = [] {
    std::unordered_map<std::string_view, Token> words;
    for (const auto [kind, value, all, mood, size] : meanings) {
      for (uint8_t nth = 0; const std::string_view known : words_of(all))
        words[known] = {.kind = kind,
                        .value = value,
                        .mood = mood,
                        .size = size == colour ? static_cast<uint8_t>(colour + nth++) : size};
    }
    return words;
  }();
  const auto known = known_words.find(word);
  return known == known_words.end() ? Token{} : known->second;
}

bool announces_answer(std::string_view line) {
  return (mentions(line, {"moves =", "moves=", "answer", "boxed"}) ||
          (mentions(line, {"final ", "correct"}) && mentions(line, {"solution", "list", "sequence"}))) &&
         !mentions(line, {"verif", "check", "incorrect", "wrong", "would"});
}

bool starts_over(std::string_view line) {
  return mentions(join({" ", line, " "}),
                  {" wait,", " oops", " redo ", " undo ", "me backtrack", "scratch that", "is illegal",
                   "is wrong", "my mistake", "start over", "starting over", " again:", "try again",
                   "trying again", "from the top.", "instead:"});
}

bool is_label(std::string_view line) {
  constexpr std::string_view keys =
      " answer answers solution list sequence moves boxed wait oops redo undo backtrack scratch mistake over "
      "again top instead illegal wrong ";
  constexpr std::string_view leads =
      " a actual actually and are best but complete correct corrected final finally fixed full hence here "
      "hmm i is it let ll m me move my need new no now of ok okay optimal our revised right s shortest so "
      "start starting step text that the then therefore this thus to try trying updated us use we will from ";
  if (mentions(line, {"answer was", "answer from", "answer by", " says", "wrong:"})) return false;
  // Only words of the writer's own may stand between the start of a sentence and the key word.
  bool is_own = true;
  std::string word = " ";
  for (size_t at = 0; at <= line.size(); ++at) {
    const char c = at < line.size() ? line[at] : ' ';
    if (c >= 'a' && c <= 'z') {
      word += c;
      continue;
    }
    word += ' ';
    if (is_own && word.size() > 2 && mentions(keys, {word})) return true;
    is_own = (is_own && (word.size() == 2 || mentions(leads, {word}))) || mentions(".!?", {{&c, 1}}) ||
             (c == ',' && (starts_over(line) || mentions(line, {"final", "correct"})));
    word.resize(1);
  }
  return false;
}

}  // namespace hanoi::check
