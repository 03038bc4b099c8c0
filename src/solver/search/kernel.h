#pragma once

#include <vector>

#include "solver/search/block.h"
#include "solver/search_options.h"

namespace hanoi::search {

/// Positions that a move carried out of their chunk. They wait for the end of the layer, so that a chunk
/// is only ever written by one thread.
struct Crossing {
  Index index;
  Lanes bits;
};

/// One chunk's share of one layer.
struct Sweep {
  Block* blocks;
  /// One bit a block: those with positions to move from, which the sweep clears, and those it reaches.
  uint64_t* due;
  uint64_t* due_next;
  /// The index of the chunk's first block, and how many digits vary within the chunk and in all.
  Index first;
  int chunk_digits;
  int index_digits;
  /// The mark to move from. Layers take marks 1, 2 and 3 in turn.
  unsigned mark;
  /// Whether to count the positions moved from. Layers then take 1 and 2 in turn, and 3 once counted.
  bool counts;
  std::vector<Crossing>* crossings;
};

struct SweepTotals {
  uint64_t blocks = 0;
  uint64_t positions = 0;
};

/// Marks every unreached position that is one move from a position with `sweep.mark`.
SweepTotals run(const Sweep& sweep, Vectors vectors);

}  // namespace hanoi::search
