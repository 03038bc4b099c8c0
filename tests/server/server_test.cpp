#include "server/assets.h"
#include "server/rate_limiter.h"
#include "server/request_log.h"
#include "support/samples.h"

namespace hanoi::test {
namespace {

using namespace server;
using namespace std::chrono_literals;

TEST(RateLimiter, AllowsAMinutesWritesAtOnceAndRefillsEvenly) {
  RateLimiter limiter(6);
  const RateLimiter::Time start(1h);
  for (int write = 0; write < 6; ++write) EXPECT_EQ(limiter.admit("192.0.2.1", start), 0s);
  EXPECT_EQ(limiter.admit("192.0.2.1", start), 10s);
  EXPECT_EQ(limiter.admit("192.0.2.1", start + 10s), 0s);
  EXPECT_EQ(limiter.admit("192.0.2.1", start + 11s), 9s);
}

TEST(RateLimiter, TakesAnIpv6NetworkAsOneAddress) {
  RateLimiter limiter(1);
  const RateLimiter::Time start(1h);
  EXPECT_EQ(limiter.admit("2001:db8::1", start), 0s);
  EXPECT_EQ(limiter.admit("2001:db8::2", start), 60s);
}

TEST(RequestLog, MasksWhatCouldBeASecret) {
  EXPECT_EQ(loggable_path("/api/v1/attempts/0123456789abcdef01234567/result"), "/api/v1/attempts/*/result");
  EXPECT_EQ(loggable_path("/api/v1/leaderboard/2026-12-25"), "/api/v1/leaderboard/2026-12-25");
  EXPECT_EQ(loggable_path("/a\x1B[2J b"), "/a?[2J?b");
}

TEST(Assets, AreSentInTheBestFormThatTheClientTakes) {
  const std::array<Asset, 1> assets{{{"/index.html", "text/html", "hash", "plain", "gzipped", "brotli"}}};
  const auto body_for = [&](std::string_view accepted) {
    return answer_asset({.method = "GET", .target = "/?daily", .accept_encoding = accepted}, assets).body;
  };
  EXPECT_EQ(body_for(""), "plain");
  EXPECT_EQ(body_for("GZIP, deflate"), "gzipped");
  EXPECT_EQ(body_for("gzip, br;q=0.5"), "brotli");
  EXPECT_EQ(body_for("gzip, br;q=0"), "gzipped");
}

}  // namespace
}  // namespace hanoi::test
