#pragma once

#include <cstdint>
#include <string_view>

#include "puzzle/result.h"

namespace hanoi::cli {

/// Reads "500M", "1.5GB" or "2GiB" as bytes. A bare number is megabytes.
[[nodiscard]] Result<uint64_t> parse_size(std::string_view text);

/// What the machine, and this process's control groups and limits, can still give, less a margin.
/// A budget above it would end with the process killed.
[[nodiscard]] uint64_t spare_memory();

}  // namespace hanoi::cli
