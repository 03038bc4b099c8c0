#pragma once

#include <cstdint>

#include "check/tokens.h"

namespace hanoi::check {

/// A peg before it is known whether the file counts from 0 or 1, or how many pegs there are.
struct WrittenPeg {
  enum class Form : uint8_t { absent, number, name };

  Form form = Form::absent;
  /// The number as written, or a name's index.
  int8_t value = 0;

  [[nodiscard]] static WrittenPeg of(const Token& token) {
    return {token.is_number() ? Form::number : Form::name,
            static_cast<int8_t>(token.value < INT8_MAX ? token.value : INT8_MAX)};
  }
};

struct WrittenMove {
  static constexpr int32_t absent = -1;

  int32_t line = 0;
  /// A number before the pegs with no label: the disc, or the move's own number. The whole file tells which.
  int32_t lead = absent;
  int32_t disc = absent;
  /// Absent in "disc 2 to C".
  WrittenPeg from{};
  WrittenPeg to{};
};

}  // namespace hanoi::check
