#pragma once

#include <cstdint>
#include <functional>

namespace hanoi {

/// Threads to search on. The core owns none, since the page has only one.
class Workers {
 public:
  virtual ~Workers() = default;
  [[nodiscard]] virtual int count() const = 0;
  /// Runs `job` once on each worker, with that worker's index, and returns when all have finished.
  virtual void run(const std::function<void(int)>& job) = 0;
};

/// The vector instructions that the search uses. All give the same answers.
enum class Vectors : uint8_t { portable, avx2 };

/// The widest that this processor has.
[[nodiscard]] Vectors widest_vectors();

struct SearchOptions {
  uint64_t memory_budget = 1'000'000'000;
  Workers* workers = nullptr;
  Vectors vectors = widest_vectors();
  /// Called after each layer, with the discs being searched and the distance reached.
  std::function<void(int discs, uint64_t distance)> on_progress{};
};

}  // namespace hanoi
