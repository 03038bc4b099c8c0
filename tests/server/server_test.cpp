#include "server/assets.h"
#include "server/proxies.h"
#include "server/rate_limiter.h"
#include "server/request_log.h"
#include "server/wrong_codes.h"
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

TEST(WrongCodes, ChargeARepeatedCodeOnce) {
  WrongCodes codes(3);
  const WrongCodes::Time start(1h);
  for (int repeat = 0; repeat < 1000; ++repeat) codes.note("192.0.2.1", "11111111", start);
  codes.note("192.0.2.1", "22222222", start);
  EXPECT_EQ(codes.wait_for("192.0.2.1", start), 0s);
  codes.note("192.0.2.1", "33333333", start);
  EXPECT_EQ(codes.wait_for("192.0.2.1", start), 20s);
}

TEST(WrongCodes, ChargeTheSameCodeToEachAddressAndAgainAfterTenMinutes) {
  WrongCodes codes(1);
  const WrongCodes::Time start(1h);
  codes.note("192.0.2.1", "11111111", start);
  codes.note("192.0.2.2", "11111111", start);
  EXPECT_EQ(codes.wait_for("192.0.2.2", start), 60s);
  codes.note("192.0.2.2", "11111111", start + 9min);
  EXPECT_EQ(codes.wait_for("192.0.2.2", start + 9min), 0s);
  codes.note("192.0.2.2", "11111111", start + 10min);
  EXPECT_EQ(codes.wait_for("192.0.2.2", start + 10min), 60s);
}

TEST(Proxies, OnThisMachineAreTheLoopbackAddressesAlone) {
  Proxies proxies;
  EXPECT_FALSE(proxies.has("127.0.0.1"));
  proxies.add_this_machine();
  for (const char* const peer : {"127.0.0.1", "127.8.9.10", "::1", "::ffff:127.0.0.1"})
    EXPECT_TRUE(proxies.has(peer)) << peer;
  for (const char* const peer :
       {"192.0.2.1", "128.0.0.1", "0.0.0.0", "::2", "::ffff:192.0.2.1", "7f00::1", ""})
    EXPECT_FALSE(proxies.has(peer)) << peer;
}

TEST(Proxies, ElsewhereAreNamedByAddressOrNetwork) {
  Proxies proxies;
  for (const char* const network : {"192.0.2.7", "172.16.0.0/12", "2001:db8::/32"})
    EXPECT_TRUE(proxies.add(network)) << network;
  for (const char* const peer : {"192.0.2.7", "172.31.255.255", "2001:db8:1::1"})
    EXPECT_TRUE(proxies.has(peer)) << peer;
  for (const char* const peer : {"192.0.2.6", "172.32.0.0", "2001:db9::1", "127.0.0.1"})
    EXPECT_FALSE(proxies.has(peer)) << peer;
  for (const char* const bad : {"", "10", "proxy.test", "10.0.0.0/", "10.0.0.0/33", "::/129", "10.0.0.0/::"})
    EXPECT_FALSE(proxies.add(bad)) << bad;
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
