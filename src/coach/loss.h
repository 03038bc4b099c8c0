#pragma once

#include "coach/reason.h"

/// Why moves were lost. docs/coach.md defines the words.
namespace hanoi::coach {

/// The first move of the largest disc on a way, and the fewest moves on either side of it.
struct KeyMove {
  /// Just before it.
  Position position;
  Step step;
  uint64_t before = 0;
  uint64_t after = 0;
};

struct Loss {
  enum class Kind : uint8_t { needless, wrong_peg, wrong_setup };

  /// Indexes into the game's moves: the key move's, and the stretch's first and one past its last.
  size_t move = 0;
  size_t begin = 0;
  size_t end = 0;
  /// From where the stretch begins to where it ends.
  Puzzle stretch;
  KeyMove played;
  uint64_t cost = 0;
  /// Of a shortest way over the stretch. A needless loss has none.
  std::optional<KeyMove> better{};
  /// The move after the stretch, which it prepared. The last stretch has none.
  std::optional<Step> purpose{};
  /// The key move of the outermost loss that this one was on the way to.
  std::optional<size_t> leads_to{};
  Reason reason{};

  [[nodiscard]] Kind kind() const {
    if (!better) return Kind::needless;
    return better->step == played.step ? Kind::wrong_setup : Kind::wrong_peg;
  }
  [[nodiscard]] std::string_view kind_name() const {
    return std::array{"needless", "wrong_peg", "wrong_setup"}[static_cast<size_t>(kind())];
  }
};

}  // namespace hanoi::coach
