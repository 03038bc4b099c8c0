#pragma once

#include <cstdint>

namespace hanoi {

/// SplitMix64. The standard distributions differ between libraries, and every build must deal alike.
/// The order of the Daily depends on these exact numbers.
class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  int below(int bound) {
    uint64_t mixed = state_ += 0x9E37'79B9'7F4A'7C15;
    mixed = (mixed ^ mixed >> 30U) * 0xBF58'476D'1CE4'E5B9;
    mixed = (mixed ^ mixed >> 27U) * 0x94D0'49BB'1331'11EB;
    return static_cast<int>((mixed ^ mixed >> 31U) % static_cast<uint64_t>(bound));
  }

 private:
  uint64_t state_;
};

}  // namespace hanoi
