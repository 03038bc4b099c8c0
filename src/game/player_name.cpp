#include "game/player_name.h"

#include "puzzle/text.h"

namespace hanoi {

Result<std::string> parse_player_name(std::string_view text) {
  constexpr size_t longest = 24;
  const std::string_view name = trim(text);
  size_t length = 0;
  for (std::string_view rest = name; !rest.empty(); ++length) {
    if (!is_printable(take_character(rest)))
      return Error{"a name must be one line, with no control characters"};
  }
  if (length > longest) return error({"the name has ", length, " characters; the most is ", longest});
  return std::string(name);
}

}  // namespace hanoi
