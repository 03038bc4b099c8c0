#pragma once

#include "wasm/boundary.h"

namespace hanoi::wasm {

Result<Json> begin_explaining(const Arguments& arguments);
Result<Json> explain_more(const Arguments& arguments);
Result<Json> better_way(const Arguments& arguments);

}  // namespace hanoi::wasm
