#include "wasm/hint_functions.h"

#include "wasm/game_functions.h"
#include "wasm/move_token.h"

namespace hanoi::wasm {

Result<Json> hint_and_aims(const Arguments& arguments) {
  const auto game = replayed(arguments.rest(1));
  if (!game) return game.error();
  const auto all = coach::aims((*game)->remaining(), read_token(arguments.text(0)), solver());
  if (!all) return all.error();
  const auto describe = [](const coach::Aim& aim) {
    return Json::object(
        {{"pegs", aim.position}, {"step", aim.step}, {"token", token_of(aim.position, aim.step.move)}});
  };
  // The page needs the aim that is held, and the next on the way to it.
  return Json::object(
      {{"move", all->back().step},
       {"aims", Json::array(std::span(*all).first(std::min<size_t>(2, all->size())), describe)}});
}

Result<Json> is_stuck(const Arguments& arguments) {
  const auto game = replayed(arguments.rest(0));
  if (!game) return game.error();
  return Json(coach::is_stuck(**game, solver()));
}

}  // namespace hanoi::wasm
