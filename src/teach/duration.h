#pragma once

#include <cstdint>
#include <string>

namespace hanoi::teach {

/// "18,446,744,073,709,551,615".
[[nodiscard]] std::string with_commas(uint64_t count);

/// "2 minutes 7 seconds", "about 585 billion years".
[[nodiscard]] std::string duration_in_words(uint64_t seconds);

}  // namespace hanoi::teach
