#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace hanoi {

/// Each fuzzer defines this.
void try_input(std::string_view input);

inline void require(bool holds) {
  if (!holds) std::abort();
}

}  // namespace hanoi

// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers): libFuzzer's entry point.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
  hanoi::try_input({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
