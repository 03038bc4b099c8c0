#include "server/wrong_codes.h"

#include <random>
#include <tuple>

#include "puzzle/text.h"

namespace hanoi::server {

WrongCodes::WrongCodes(int per_minute)
    : limiter_(per_minute), salt_(std::random_device()()), charges_(size_t{1} << 16U) {}

void WrongCodes::note(std::string_view address, std::string_view code, Time now) {
  const size_t hash = std::hash<std::string>()(join({salt_, " ", network_of(address), " ", code}));
  Charge& last = charges_[hash % charges_.size()];
  if (last.hash == hash && now < last.until) return;
  last = {hash, now + memory};
  std::ignore = limiter_.admit(address, now);
}

}  // namespace hanoi::server
