#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>

#include "puzzle/result.h"

namespace hanoi::search {

/// Zeroed memory for a table, aligned to a cache line. The system supplies pages only as they are touched.
class TableMemory {
 public:
  [[nodiscard]] static Result<TableMemory> allocate(uint64_t bytes);

  template <class Item>
  [[nodiscard]] Item* as() const {
    return static_cast<Item*>(aligned_);
  }

 private:
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  std::unique_ptr<void, Free> owned_;
  void* aligned_ = nullptr;
};

/// Refuses a search of `discs` discs whose tables would not fit, before any is made.
[[nodiscard]] Status check_budget(int discs, uint64_t bytes, uint64_t budget);

/// What `check_budget` is given for a search too large to address.
inline constexpr uint64_t beyond_any_budget = UINT64_MAX;

}  // namespace hanoi::search
