#pragma once

#include "server/rate_limiter.h"

namespace hanoi::server {

/// Limits how many different wrong codes an address may try. To repeat one is no guess, and must not use up
/// the allowance of a whole school. Its memory is fixed, as a `RateLimiter`'s is.
class WrongCodes {
 public:
  using Time = RateLimiter::Time;

  /// After this a code is charged again, or a guesser could watch ever more of them for nothing.
  static constexpr std::chrono::minutes memory{10};

  /// 0 allows everything.
  explicit WrongCodes(int per_minute);

  /// Zero if the address may try a code, and otherwise how long until it may.
  [[nodiscard]] std::chrono::seconds wait_for(std::string_view address, Time now) const {
    return limiter_.wait_for(address, now);
  }
  void note(std::string_view address, std::string_view code, Time now);

 private:
  struct Charge {
    /// Of the address and the code.
    size_t hash = 0;
    Time until;
  };

  RateLimiter limiter_;
  size_t salt_;
  std::vector<Charge> charges_;
};

}  // namespace hanoi::server
