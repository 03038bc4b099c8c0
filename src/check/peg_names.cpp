#include "check/peg_names.h"

#include <algorithm>
#include <functional>
#include <numeric>

#include "check/question.h"
#include "check/vocabulary.h"
#include "puzzle/text.h"

namespace hanoi::check {
namespace {

constexpr int unknown = -1;

struct Name {
  Value value;
  /// Where it is first used.
  int32_t line;
  /// In lower case, if it is one letter.
  char32_t letter = 0;
  size_t uses = 0;
  /// The index of its peg.
  int peg = unknown;
};

/// In the order of their first use.
using Names = std::vector<Name>;

bool is_named(Value peg) { return peg.form == Value::letter || peg.form == Value::word; }

std::string spelling_of(const Name& name, const Answer& answer) {
  Tokens tokens;
  Spellings spellings;
  tokenize(line_of(answer.text, name.line).substr(0, 10'000), answer.names, tokens, &spellings);
  // In "Move a disc from A" the capital is the name.
  const auto is_it = [&](const Token& token) { return token.is_value() && Value::of(token) == name.value; };
  auto word =
      std::ranges::find_if(tokens, [&](const Token& token) { return token.is_capital && is_it(token); });
  if (word == tokens.end()) word = std::ranges::find_if(tokens, is_it);
  return word == tokens.end() ? join({name.peg + 1}) : std::string(spellings[word->word]);
}

/// A known word has its peg, and a name of one letter has that.
void read_meaning(Name& name, const Answer& answer, int pegs) {
  const bool is_learnt = name.value.value >= first_learnt;
  const std::string word = is_learnt ? lower_case(spelling_of(name, answer)) : "";
  const Value meaning = is_learnt ? Value::of(meaning_of(word)) : name.value;
  if (word.size() == 1 || name.value.form == Value::letter) name.letter = is_learnt ? word[0] : meaning.value;
  if (meaning.form == Value::word && (!is_learnt || meaning_of(word).is_value()))
    name.peg = meaning.value % first_role == last_peg ? pegs - 1 : meaning.value % first_role;
}

Names names_in(const Answer& answer, int pegs) {
  Names names;
  for (const Row& move : answer.moves) {
    for (const Value peg : {move.values[Row::from], move.values[Row::to]}) {
      if (!is_named(peg)) continue;
      const auto known = std::ranges::find(names, peg, &Name::value);
      ++(known == names.end() ? names.emplace_back(Name{peg, move.line}) : *known).uses;
    }
  }
  for (Name& name : names) read_meaning(name, answer, pegs);
  return names;
}

bool by_alphabet(Names& names, std::u32string_view alphabet) {
  const auto place = [&](const Name& name) { return alphabet.find(name.letter); };
  if (std::ranges::any_of(names, [&](const Name& name) { return place(name) == std::u32string_view::npos; }))
    return false;
  for (Name& name : names) name.peg = static_cast<int>(place(name));
  return true;
}

/// By an alphabet, or else as initials of the source and the target.
void place_letters(Names& names, const Position& start) {
  for (const std::u32string_view alphabet : {U"abcd", U"xyz", U"lmr", U"lcr", U"wxyz"}) {
    if (by_alphabet(names, alphabet)) return;
  }
  const char32_t lowest = std::ranges::min(names, {}, &Name::letter).letter;
  const std::u32string run{lowest, lowest + 1, lowest + 2, lowest + 3};
  // E, C and D may be initials that only happen to follow each other.
  const bool may_be_run =
      names.size() >= min_pegs && lowest > 0 && (start.tower_peg() != peg_at(0) || names[0].letter == lowest);
  if (may_be_run && by_alphabet(names, run.substr(0, names.size()))) return;
  const auto place = [&](std::u32string_view initials, int peg) {
    for (const char32_t initial : initials) {
      const auto name = std::ranges::find(names, initial, &Name::letter);
      // A tower's first move leaves the source, whatever that is called.
      if (name == names.end() || name->peg != unknown ||
          (start.tower_peg() == peg_at(0) && (name == names.begin()) != (peg == 0)))
        continue;
      name->peg = peg;
      return;
    }
  };
  place(U"sofq", 0);
  // Of these, any two may be the spare and the target.
  const auto is_weak = [](const Name& name) {
    return name.peg == unknown && std::u32string_view(U"eft").find(name.letter) != std::u32string_view::npos;
  };
  place(std::ranges::count_if(names, is_weak) > 1 ? U"dgz" : U"dgzeft", start.peg_count() - 1);
}

Name* called(std::string_view text, Names& names, const Answer& answer) {
  Tokens words;
  if (text.find_first_of("/[,") == std::string_view::npos) tokenize(text, answer.names, words);
  for (const Token& word : words) {
    const auto name = std::ranges::find(names, Value::of(word), &Name::value);
    if (word.is_value() && name != names.end()) return &*name;
  }
  return nullptr;
}

Error which_is_goal(std::string cause, const Names& names, const Answer& answer) {
  Error fault{std::move(cause), Advice::goal};
  for (const Name& name : names)
    fault.message += join(
        {&name == names.data() ? " " : ", ", excerpt(fault.values.emplace_back(spelling_of(name, answer)))});
  return fault;
}

/// Once the goal is known by its name, the verdict calls every peg as the answer does.
void aim_at(const Name& target, const Names& names, Answer& answer, Puzzle& puzzle) {
  for (const Name& name : names) {
    if (name.peg < max_pegs) answer.peg_names[name.peg] = spelling_of(name, answer);
  }
  if (target.peg < puzzle.start.peg_count())
    puzzle.goal = Puzzle::gather(puzzle.start, peg_at(target.peg)).goal;
}

/// Gives a peg to each name that has none by its meaning. Only the goal's peg is never a guess.
Status place_others(Names& names, Answer& answer, const Given& given, Puzzle& puzzle) {
  const auto is_free = [&](int peg) { return std::ranges::count(names, peg, &Name::peg) == 0; };
  const auto source = puzzle.start.tower_peg();
  if (source && names[0].peg == unknown && is_free(index(*source))) names[0].peg = index(*source);
  std::vector<int> free(puzzle.start.peg_count());
  std::iota(free.begin(), free.end(), 0);
  std::erase_if(free, std::not_fn(is_free));
  const auto goal = puzzle.goal.tower_peg();
  const bool is_open = free.size() > 1 && std::ranges::count(names, unknown, &Name::peg) > 0;
  if (is_open && (!source || !goal))
    return Error{
        "the pegs' names have no known order, so they cannot be matched to the puzzle's positions; "
        "call the pegs 1, 2, 3 or A, B, C"};
  const bool is_by_name = is_peg_name(given.goal, puzzle.start.peg_count());
  Name* const target = called(given.goal, names, answer);
  if (target != nullptr || is_by_name || (is_open && is_free(index(*goal)))) {
    answer.peg_names = {"1", "2", "3", "4"};
    if (target == nullptr)
      return which_is_goal(is_by_name ? join({"no peg is called ", excerpt(given.goal), "; the pegs are"})
                                      : "nothing says which peg is the goal, among",
                           names, answer);
    if (target->peg == unknown && !free.empty()) target->peg = free.back();
  }
  for (Name& name : names) {
    // With none left, it is a fourth peg in a game of three.
    const auto peg = std::ranges::find_if(free, is_free);
    if (name.peg == unknown) name.peg = peg == free.end() ? max_pegs - 1 : *peg;
  }
  if (target != nullptr) aim_at(*target, names, answer, puzzle);
  return Done{};
}

}  // namespace

Status number_named_pegs(Answer& answer, const Given& given, Puzzle& puzzle) {
  Names names = names_in(answer, puzzle.start.peg_count());
  if (names.empty() && !answer.moves.empty() && is_peg_name(given.goal, puzzle.start.peg_count()))
    return pegs_have_numbers(given.goal);
  if (names.empty()) return Done{};
  place_letters(names, puzzle.start);
  // A fourth name that is used only once is a slip.
  const Name rarest =
      std::ranges::min(names, {}, [](const Name& name) { return std::pair(name.uses, name.peg); });
  if (std::ranges::count(names, unknown, &Name::peg) > 0 &&
      (names.size() > max_pegs || (names.size() == max_pegs && rarest.uses == 1)))
    return error({"line ", rarest.line, ": cannot tell which peg is meant in ",
                  excerpt(trim(line_of(answer.text, rarest.line)))});
  if (const Status placed = place_others(names, answer, given, puzzle); !placed) return placed;
  for (Row& move : answer.moves) {
    for (Value* peg : {&move.values[Row::from], &move.values[Row::to]}) {
      if (is_named(*peg)) *peg = {Value::number, std::ranges::find(names, *peg, &Name::value)->peg + 1};
    }
  }
  answer.are_pegs_named = true;
  return Done{};
}

}  // namespace hanoi::check
