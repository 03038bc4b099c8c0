// The baseline: a breadth-first search on four pegs with a byte for each position.
// Usage: bench_plain_search DISCS. It prints what `hanoi layers --pegs 4` does.

#include <array>
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const int discs = std::stoi(argv[1]);
  std::vector<uint8_t> reached(size_t{1} << (2 * discs));
  std::vector<uint32_t> layer{0};
  std::vector<uint32_t> following;
  reached[0] = 1;
  for (int distance = 0; !layer.empty(); ++distance) {
    std::printf("%d\t%zu\n", distance, layer.size());
    for (const uint32_t position : layer) {
      std::array<int, 4> smallest{discs, discs, discs, discs};
      for (int disc = discs - 1; disc >= 0; --disc) smallest[position >> (2 * disc) & 3U] = disc;
      for (uint32_t source = 0; source < 4; ++source) {
        for (uint32_t target = 0; target < 4; ++target) {
          if (smallest[source] >= smallest[target]) continue;
          const uint32_t neighbour = position ^ ((source ^ target) << (2 * smallest[source]));
          if (reached[neighbour] != 0) continue;
          reached[neighbour] = 1;
          following.push_back(neighbour);
        }
      }
    }
    layer.swap(following);
    following.clear();
  }
}
