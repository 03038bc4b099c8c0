#include "solver/layers.h"

#include "puzzle/position.h"
#include "solver/search/tower_part.h"

namespace hanoi {
namespace {

using Layers = std::vector<uint64_t>;

Result<Layers> four_peg_layers(int discs, const SearchOptions& options) {
  using search::TowerPart;
  // A part is held until the next has been made.
  const uint64_t largest = TowerPart::bytes_for(discs);
  const uint64_t bytes =
      largest == search::beyond_any_budget ? largest : largest + TowerPart::bytes_for(discs - 1);
  if (const Status fits = search::check_budget(discs, bytes, options.memory_budget); !fits)
    return fits.error();

  Layers layers{1};
  auto part = TowerPart::first(search::Wave::Keeps::counts);
  for (int disc = 1; part; ++disc) {
    if (disc == discs) part->be_the_last();
    while (!part->is_complete()) {
      const auto distance = static_cast<size_t>(part->wave().depth());
      const uint64_t count = part->advance(options);
      if (count == 0) continue;
      layers.resize(std::max(layers.size(), distance + 1));
      layers[distance] += 3 * count;  // The part's disc may stand on any peg but home.
    }
    if (disc == discs) return layers;
    part = part->next(options);
  }
  return part.error();
}

/// A three-peg position, with its number in base 3.
struct Numbered {
  Position position;
  uint64_t number;
};

/// Layers on three pegs are many and thin, so they are kept as plain lists.
Result<Layers> three_peg_layers(int discs, const SearchOptions& options) {
  constexpr int most_discs = 30;
  std::vector<uint64_t> weights{1};
  for (int disc = 1; disc <= std::min(discs, most_discs); ++disc) weights.push_back(3 * weights.back());
  const uint64_t seen_bytes = ((weights.back() / 64) + 1) * sizeof(uint64_t);
  const uint64_t bytes = discs > most_discs
                             ? search::beyond_any_budget
                             : seen_bytes + ((2 * (sizeof(Numbered) + sizeof(uint64_t))) << discs);
  if (const Status fits = search::check_budget(discs, bytes, options.memory_budget); !fits)
    return fits.error();
  const auto memory = search::TableMemory::allocate(seen_bytes);
  if (!memory) return memory.error();

  auto* const seen = memory->as<uint64_t>();
  std::vector<Numbered> layer;
  std::vector<Numbered> next;
  const auto reach = [&](const Numbered& from, Move move) {
    if (!from.position.allows(move)) return;
    const uint64_t weight = weights[from.position.top(move.from) - 1];
    const uint64_t number = from.number + (weight * index(move.to)) - (weight * index(move.from));
    const uint64_t bit = uint64_t{1} << (number % 64);
    if ((seen[number / 64] & bit) == 0) next.push_back({from.position.after(move), number});
    seen[number / 64] |= bit;
  };

  Layers layers;
  seen[0] = 1;
  for (layer = {{Position::tower(discs, min_pegs, peg_at(0)), 0}}; !layer.empty(); layer.swap(next)) {
    if (options.on_progress) options.on_progress(discs, layers.size());
    layers.push_back(layer.size());
    next.clear();
    for (const Numbered& from : layer) {
      for (int pair = 0; pair < 9; ++pair) reach(from, {peg_at(pair / 3), peg_at(pair % 3)});
    }
  }
  return layers;
}

}  // namespace

Result<Layers> count_layers(int discs, int pegs, const SearchOptions& options) {
  return pegs == min_pegs ? three_peg_layers(discs, options) : four_peg_layers(discs, options);
}

}  // namespace hanoi
