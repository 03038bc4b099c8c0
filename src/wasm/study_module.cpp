// Review, the checker, setting up and the lessons, loaded on demand.
// web/src/engine/study.ts is its other half.

#include "wasm/lesson_functions.h"
#include "wasm/review_functions.h"

namespace hanoi::wasm {

std::span<const Function> functions() {
  static constexpr std::array<Function, 11> all{{{"review", review_record},
                                                 {"readReplay", read_replay},
                                                 {"check", check_solution},
                                                 {"arrange", arrange},
                                                 {"recursion", recursion},
                                                 {"count", count_moves},
                                                 {"alternate", alternate},
                                                 {"gather", gather},
                                                 {"split", split_tower},
                                                 {"map", map_of_positions},
                                                 {"explore", explore}}};
  return all;
}

}  // namespace hanoi::wasm
