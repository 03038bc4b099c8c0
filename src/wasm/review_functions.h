#pragma once

#include "wasm/boundary.h"

namespace hanoi::wasm {

Result<Json> review_record(const Arguments& arguments);
Result<Json> read_replay(const Arguments& arguments);
Result<Json> check_solution(const Arguments& arguments);
Result<Json> arrange(const Arguments& arguments);

}  // namespace hanoi::wasm
