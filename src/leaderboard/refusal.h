#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace hanoi::leaderboard {

/// A request that is at fault. It is thrown before anything is changed.
struct Refusal : std::runtime_error {
  /// Numbered as in HTTP.
  enum class Kind : uint16_t {
    malformed = 400,
    forbidden = 403,
    missing = 404,
    conflict = 409,
    too_large = 413,
    invalid = 422
  };

  Refusal(Kind kind, const char* code, const std::string& message)
      : std::runtime_error(message), kind(kind), code(code) {}

  Kind kind;
  /// For programs. Codes are public, and never change.
  const char* code;
};

}  // namespace hanoi::leaderboard
