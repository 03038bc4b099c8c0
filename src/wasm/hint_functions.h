#pragma once

#include "wasm/boundary.h"

namespace hanoi::wasm {

/// Takes the token of the aim that the player is following, if any, and the record.
Result<Json> hint_and_aims(const Arguments& arguments);
Result<Json> is_stuck(const Arguments& arguments);

}  // namespace hanoi::wasm
