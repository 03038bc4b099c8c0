#pragma once

#include <nlohmann/json_fwd.hpp>

#include "check/verdict.h"
#include "coach/loss.h"

/// What `check --explain` adds to a verdict.
namespace hanoi::cli {

/// Or why there are none to give.
using Losses = Result<std::vector<coach::Loss>>;

/// About how much memory it takes to find a verdict's losses and write them out.
[[nodiscard]] uint64_t bytes_to_explain(const check::Verdict& verdict);

[[nodiscard]] Losses losses_of(const check::Solution& solution, const check::Verdict& verdict,
                               Solver& solver);

/// A line for each loss, or for why they are not known.
[[nodiscard]] std::string losses_as_text(const Losses& losses, std::string_view indent);

void add_losses(const Losses& losses, nlohmann::ordered_json& row);

}  // namespace hanoi::cli
