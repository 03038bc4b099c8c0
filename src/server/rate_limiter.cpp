#include "server/rate_limiter.h"

#include <arpa/inet.h>

#include <algorithm>
#include <random>
#include <string>

namespace hanoi::server {
namespace {

std::string network_of(std::string_view address) {
  std::string text(address);
  in6_addr parsed{};
  if (inet_pton(AF_INET6, text.c_str(), &parsed) != 1 || IN6_IS_ADDR_V4MAPPED(&parsed)) return text;
  return {reinterpret_cast<const char*>(&parsed), 8};
}

}  // namespace

RateLimiter::RateLimiter(int writes_per_minute)
    : writes_per_minute_(writes_per_minute), salt_(std::random_device()()), full_at_(size_t{1} << 18U) {}

std::chrono::seconds RateLimiter::admit(std::string_view address, Time now) {
  if (writes_per_minute_ == 0) return {};
  constexpr std::chrono::nanoseconds minute = std::chrono::minutes(1);
  Time& full_at =
      full_at_[std::hash<std::string>()(std::to_string(salt_) + network_of(address)) % full_at_.size()];
  const Time after_write = std::max(full_at, now) + (minute / writes_per_minute_);
  if (after_write > now + minute) return std::chrono::ceil<std::chrono::seconds>(after_write - now - minute);
  full_at = after_write;
  return {};
}

}  // namespace hanoi::server
