#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace hanoi::check {

/// How a line was read. Where several apply, the later here is kept.
enum class Use : uint8_t {
  blank,
  prose,
  position,
  header,
  legend,
  sketch,
  marker,
  unmarked,
  numbers,
  remark,
  smaller,
  draft,
  repeat,
  gap,
  rival,
  unreadable,
  move
};

class LineUses {
 public:
  /// Lines count from 1.
  [[nodiscard]] Use of(int32_t line) const {
    return line > 0 && line < std::ssize(uses_) ? uses_[line] : Use::blank;
  }

  [[nodiscard]] size_t count(Use use) const { return std::ranges::count(uses_, use); }

  void note(int32_t line, Use use) {
    if (line >= std::ssize(uses_)) uses_.resize(line + 1);
    uses_[line] = std::max(uses_[line], use);
  }

  void add(const LineUses& other) {
    for (int32_t line = 1; line < std::ssize(other.uses_); ++line) note(line, other.uses_[line]);
  }

 private:
  std::vector<Use> uses_;
};

/// Whether the nearest line on either side that is not blank has that use.
[[nodiscard]] inline bool is_beside(const LineUses& uses, int32_t line, Use use,
                                    std::initializer_list<int32_t> sides = {-1, 1}) {
  return std::ranges::any_of(sides, [&](int32_t side) {
    return uses.of(line + (uses.of(line + side) == Use::blank ? 2 * side : side)) == use;
  });
}

}  // namespace hanoi::check
