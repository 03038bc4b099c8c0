#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "puzzle/result.h"

namespace hanoi::server {

/// The peers whose `X-Forwarded-` headers are believed. Anyone else could choose their own address with them.
class Proxies {
 public:
  void add_this_machine();
  /// An address, or a network such as 10.0.0.0/8.
  [[nodiscard]] Status add(std::string_view network);
  [[nodiscard]] bool has(std::string_view peer) const;

 private:
  /// IPv4 is held as IPv6 maps it, since a socket that takes both reports it so.
  struct Network {
    std::array<uint8_t, 16> address;
    size_t bits;
  };

  std::vector<Network> networks_;
};

}  // namespace hanoi::server
