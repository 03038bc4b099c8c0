#pragma once

#include <atomic>
#include <thread>
#include <vector>

#include "solver/search_options.h"

namespace hanoi {

/// Native threads for the search. The caller is one of them; the rest start when first needed.
class ThreadTeam final : public Workers {
 public:
  explicit ThreadTeam(int count) : count_(count) {}
  ThreadTeam(const ThreadTeam&) = delete;
  ThreadTeam& operator=(const ThreadTeam&) = delete;
  ~ThreadTeam() override;

  [[nodiscard]] int count() const override { return count_; }
  void run(const std::function<void(int)>& job) override;

 private:
  void start_round(const std::function<void(int)>* job);
  void serve(int worker);

  int count_;
  /// Null tells the threads to end.
  const std::function<void(int)>* job_ = nullptr;
  std::atomic<int> round_ = 0;
  std::atomic<int> busy_ = 0;
  std::vector<std::jthread> threads_;
};

}  // namespace hanoi
