#pragma once

#include <nlohmann/json_fwd.hpp>

#include "check/verdict.h"

/// A verdict for programs, and as one row among many.
namespace hanoi::check {

/// Adds the fields that docs/checking.md lists.
void add_fields(const Solution& solution, const Verdict& verdict, nlohmann::ordered_json& row);
void add_unreadable(std::string_view cause, nlohmann::ordered_json& row);

/// Each of these is one line, with its ending.
[[nodiscard]] std::string as_json(const nlohmann::ordered_json& row);
[[nodiscard]] std::string csv_header(std::string_view more_columns = "");
[[nodiscard]] std::string as_csv(const nlohmann::ordered_json& row, std::string_view more_columns = "");

}  // namespace hanoi::check
