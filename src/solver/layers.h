#pragma once

#include <vector>

#include "puzzle/result.h"
#include "solver/search_options.h"

namespace hanoi {

/// How many positions lie at each distance from a tower, found by search.
[[nodiscard]] Result<std::vector<uint64_t>> count_layers(int discs, int pegs, const SearchOptions& options);

}  // namespace hanoi
