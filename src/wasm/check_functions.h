#pragma once

#include "wasm/boundary.h"

namespace hanoi::wasm {

/// Of a text that says what its puzzle is, or null.
Result<Json> stated_puzzle(const Arguments& arguments);

/// Both take the discs, the pegs, the start or none, the goal, the rules, a file's name, and its text.
Result<Json> check_solution(const Arguments& arguments);
/// As a row among many, for which no answer is an error.
Result<Json> check_row(const Arguments& arguments);

}  // namespace hanoi::wasm
