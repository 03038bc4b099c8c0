// What no game needs: the checker, setting up and the lessons. web/src/engine/tools.ts calls it.

#include "wasm/check_functions.h"
#include "wasm/deal_functions.h"
#include "wasm/lesson_functions.h"

std::span<const hanoi::wasm::Function> hanoi::wasm::functions() {
  static constexpr auto all = std::to_array<Function>({
      {"check", check_solution},
      {"checkRow", check_row},
      {"statedPuzzle", stated_puzzle},
      {"arrange", arrange},
      {"recursion", recursion},
      {"count", count_moves},
      {"alternate", alternate},
      {"gather", gather},
      {"split", split_tower},
      {"onePiece", one_piece},
      {"explore", explore},
  });
  return all;
}
