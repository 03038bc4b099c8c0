#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "puzzle/result.h"

namespace hanoi {

using Milliseconds = std::chrono::milliseconds;
using Instant = std::chrono::sys_time<Milliseconds>;
/// A day in UTC.
using Date = std::chrono::sys_days;

[[nodiscard]] constexpr Date date_of(Instant instant) {
  return std::chrono::floor<std::chrono::days>(instant);
}

/// Reads YYYY-MM-DD.
[[nodiscard]] Result<Date> parse_date(std::string_view text);
[[nodiscard]] std::string to_text(Date date);

}  // namespace hanoi
