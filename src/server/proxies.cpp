#include "server/proxies.h"

#include <arpa/inet.h>

#include <algorithm>
#include <optional>
#include <tuple>

#include "puzzle/text.h"

namespace hanoi::server {
namespace {

using Bytes = std::array<uint8_t, 16>;

bool is_v6(std::string_view address) { return address.find(':') != std::string_view::npos; }

std::optional<Bytes> parse_address(std::string_view text) {
  Bytes bytes{};
  const std::string address = join({is_v6(text) ? "" : "::ffff:", text});
  const bool is_dotted = text.find('.') != std::string_view::npos;
  if ((!is_v6(text) && !is_dotted) || inet_pton(AF_INET6, address.c_str(), bytes.data()) != 1)
    return std::nullopt;
  return bytes;
}

bool begin_alike(const Bytes& a, const Bytes& b, size_t bits) {
  for (size_t bit = 0; bit < bits; ++bit) {
    if (((a[bit / 8] ^ b[bit / 8]) & (0x80U >> (bit % 8))) != 0) return false;
  }
  return true;
}

}  // namespace

void Proxies::add_this_machine() {
  for (const char* const loopback : {"127.0.0.0/8", "::1"}) std::ignore = add(loopback);
}

Status Proxies::add(std::string_view network) {
  const size_t slash = network.find('/');
  const auto address = parse_address(network.substr(0, slash));
  const int64_t width = is_v6(network.substr(0, slash)) ? 128 : 32;
  const int64_t bits =
      slash == std::string_view::npos ? width : parse_count(network.substr(slash + 1)).value_or(-1);
  if (!address || bits < 0 || bits > width)
    return error({excerpt(network), " is not an address such as 10.0.0.2, or a network such as 10.0.0.0/24"});
  networks_.push_back({*address, static_cast<size_t>(128 - width + bits)});
  return Done{};
}

bool Proxies::has(std::string_view peer) const {
  const auto address = networks_.empty() ? std::nullopt : parse_address(peer);
  return address && std::ranges::any_of(networks_, [&](const Network& network) {
           return begin_alike(network.address, *address, network.bits);
         });
}

}  // namespace hanoi::server
