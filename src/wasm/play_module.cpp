// What playing needs: every mode, its result and its review. web/src/engine/play.ts and review.ts call it.

#include "wasm/coach_functions.h"
#include "wasm/daily_functions.h"
#include "wasm/deal_functions.h"
#include "wasm/game_functions.h"
#include "wasm/hint_functions.h"
#include "wasm/lesson_functions.h"
#include "wasm/review_functions.h"

std::span<const hanoi::wasm::Function> hanoi::wasm::functions() {
  static constexpr auto all = std::to_array<Function>({
      {"catalog", catalog},
      {"deal", deal_link},
      {"dealFree", deal_free_play},
      {"ladder", ladder},
      {"path", level_path},
      {"endless", endless},
      {"puzzleOf", puzzle_of},
      {"roomOpening", room_opening},
      {"day", day},
      {"daily", daily},
      {"lastChance", last_chance},
      {"streak", count_streak},
      {"name", player_name},
      {"inspect", inspect},
      {"act", act},
      {"terms", terms},
      {"review", review_record},
      {"beginExplaining", begin_explaining},
      {"explainMore", explain_more},
      {"betterWay", better_way},
      {"hint", hint_and_aims},
      {"isStuck", is_stuck},
      {"readReplay", read_replay},
      {"map", map_of_positions},
  });
  return all;
}
