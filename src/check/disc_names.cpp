#include "check/disc_names.h"

#include <map>

#include "puzzle/text.h"

namespace hanoi::check {
namespace {

/// For each name, how often it stands for each disc.
using Tally = std::map<int, std::map<int, size_t>>;

int usual_disc(const std::map<int, size_t>& counts) {
  return std::ranges::max_element(counts, {}, &std::pair<const int, size_t>::second)->first;
}

/// In a tall tower, "small" and "large" may be any disc that they usually are.
int disc_of_size(int size, int usual, int discs, bool has_smallest) {
  if (size == 1 || (size == 2 && (discs <= 3 || !has_smallest))) return 1;
  if (size == largest_size || (size == largest_size - 1 && discs <= 3)) return discs;
  return size == 3 && discs > 2 ? std::clamp(usual, 2, discs - 1) : usual;
}

/// The disc that each letter or size should stand for: by its meaning where it has one, and else by its usual
/// use.
std::map<int, int> meanings_of(const Tally& tally, int discs) {
  std::map<int, int> meanings;
  std::array<int, 2> fits{};
  for (const auto& [name, counts] : tally) {
    meanings[name] = usual_disc(counts);
    fits[0] += meanings[name] == name - 'a' + 1 ? 1 : 0;
    fits[1] += meanings[name] == discs - (name - 'a') ? 1 : 0;
  }
  for (auto& [name, disc] : meanings) {
    if (name >= 'a' && std::max(fits[0], fits[1]) > 1)
      disc = fits[0] >= fits[1] ? name - 'a' + 1 : discs - (name - 'a');
    // A disc has one colour.
    const auto is_commoner = [&, own = name, usual = disc](const auto& other) {
      return usual_disc(other.second) == usual && other.second.at(usual) > tally.at(own).at(usual);
    };
    if (name >= colour && name < 'a' && std::ranges::any_of(tally, is_commoner)) disc = 0;
    if (name < colour) disc = disc_of_size(name, disc, discs, tally.contains(1));
  }
  return meanings;
}

/// Any other words name the discs if there are about as many of them as discs, and nearly always the same for
/// each.
bool name_discs(const Tally& tally, int discs, size_t moves) {
  size_t slips = moves;
  for (const auto& [wording, counts] : tally) slips -= counts.at(usual_disc(counts));
  return discs > 2 && std::ssize(tally) <= discs && std::ssize(tally) >= discs - 1 &&
         slips <= std::max<size_t>(1, moves / 8);
}

}  // namespace

std::optional<Solution::Fault> first_misnamed(const Solution& solution, const std::deque<Row>& rows) {
  const auto differs = [&](const Row& row) {
    return row.wording != rows[0].wording || row.disc_name != rows[0].disc_name;
  };
  // One name for all, as in "disc X", names none.
  if (std::ranges::none_of(rows, differs) &&
      (rows.size() < 2 || rows[0].disc_name > largest_size || rows[0].disc_name == 0))
    return std::nullopt;
  const int discs = solution.puzzle.start.discs();
  std::vector<uint8_t> moved;
  Tally by_name;
  Tally by_wording;
  // Beside a number, "the large disc" may be the large one of a part of the tower.
  const auto name_in = [&](size_t at) { return solution.moves[at].disc == 0 ? rows[at].disc_name : 0; };
  for (Puzzle rest = solution.puzzle;
       moved.size() < rows.size() && is_legal(rest, solution.moves[moved.size()]);) {
    const size_t at = moved.size();
    moved.push_back(rest.start.step(solution.moves[at].move).disc);
    rest.start.play(solution.moves[at].move);
    if (name_in(at) != 0) ++by_name[name_in(at)][moved[at]];
    if (std::ssize(by_wording) <= discs) ++by_wording[rows[at].wording][moved[at]];
  }
  const std::map<int, int> meanings = meanings_of(by_name, discs);
  // Beside numbers, the words that vary with them are only grammar.
  const bool has_numbers =
      std::ranges::any_of(solution.moves, [](const NamedMove& move) { return move.disc != 0; });
  const bool is_worded =
      !has_numbers && moved.size() == rows.size() && name_discs(by_wording, discs, moved.size());
  for (size_t at = 0; at < moved.size(); ++at) {
    int named = is_worded ? usual_disc(by_wording.at(rows[at].wording)) : moved[at];
    if (name_in(at) != 0) named = meanings.at(name_in(at));
    if (named == moved[at]) continue;
    return Solution::Fault{at + 1, rows[at].line,
                           join({"its words name another disc than disc ", moved[at],
                                 ", which is on top of peg ", number(solution.moves[at].move.from)})};
  }
  return std::nullopt;
}

std::optional<Error> doubt_of_numbering(const Solution& solution) {
  std::array<uint8_t, max_discs + 1> numbers{};
  const NamedMove* odd = nullptr;
  Puzzle rest = solution.puzzle;
  for (const NamedMove& move : solution.moves) {
    if (move.disc == 0 || !is_legal(rest, {.move = move.move})) return std::nullopt;
    const int disc = rest.start.top(move.move.from);
    if (numbers[disc] != move.disc && (numbers[disc] != 0 || std::ranges::count(numbers, move.disc) > 0))
      return std::nullopt;
    numbers[disc] = move.disc;
    if (odd == nullptr && disc != move.disc) odd = &move;
    rest.start.play(move.move);
  }
  if (odd == nullptr || rest.start != rest.goal) return std::nullopt;
  return error({"line ", odd->line,
                ": the moves solve the puzzle, but have their own numbers for the discs, such as ", odd->disc,
                "; number the discs from 1, the smallest"});
}

}  // namespace hanoi::check
