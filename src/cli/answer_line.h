#pragma once

#include <algorithm>
#include <nlohmann/json_fwd.hpp>

#include "cli/commands.h"

/// A line of `check --jsonl`. What cannot be used is thrown.
namespace hanoi::cli {

/// The library reads a line through several copies of it.
[[nodiscard]] constexpr uint64_t longest_line(uint64_t memory_budget) {
  return std::min<uint64_t>(32'000'000, memory_budget / 12);
}

/// Whether it begins one JSON text of many answers or many lines, and so no line of its own.
[[nodiscard]] bool begins_json_document(std::string_view line);

[[nodiscard]] nlohmann::ordered_json parse_line(const std::string& line, uint64_t memory_budget);

/// Takes it out of the line, to leave its room free.
[[nodiscard]] std::string take_answer(nlohmann::ordered_json& line);

/// The flags, less whatever the line says otherwise.
[[nodiscard]] Flags flags_for(const nlohmann::ordered_json& line, Flags flags);

/// Adds the line's fields to its verdict. A field that the verdict gives otherwise is renamed, and not lost.
void keep_fields(const nlohmann::ordered_json& line, nlohmann::ordered_json& row);

}  // namespace hanoi::cli
