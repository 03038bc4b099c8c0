#include "solver/thread_team.h"

namespace hanoi {
namespace {

/// A layer often takes less time than a sleeping thread takes to wake, so look a while before sleeping.
void await_change(const std::atomic<int>& value, int old) {
  for (int look = 0; look < 2000 && value == old; ++look) std::this_thread::yield();
  value.wait(old);
}

}  // namespace

ThreadTeam::~ThreadTeam() { start_round(nullptr); }

void ThreadTeam::run(const std::function<void(int)>& job) {
  for (int worker = static_cast<int>(threads_.size()) + 1; worker < count_; ++worker) {
    threads_.emplace_back([this, worker] { serve(worker); });
  }
  start_round(&job);
  job(0);
  for (int busy = busy_; busy > 0; busy = busy_) await_change(busy_, busy);
}

void ThreadTeam::start_round(const std::function<void(int)>* job) {
  job_ = job;
  busy_ = count_ - 1;
  ++round_;
  round_.notify_all();
}

void ThreadTeam::serve(int worker) {
  for (int round = 0;; ++round) {
    await_change(round_, round);
    if (job_ == nullptr) return;
    (*job_)(worker);
    --busy_;
    busy_.notify_one();
  }
}

}  // namespace hanoi
