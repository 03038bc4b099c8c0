#include "coach/losses.h"

#include <algorithm>
#include <tuple>

#include "coach/better_way.h"

namespace hanoi::coach {

LossFinder::LossFinder(const Puzzle& puzzle, std::span<const Move> moves, Solver& solver)
    : rules_(puzzle.rules), solver_(&solver), positions_{puzzle.start} {
  const auto count = static_cast<uint32_t>(moves.size());
  positions_.reserve(count + 1);
  nodes_.reserve(count);
  // The moves whose stretches have not ended. A stretch ends at the next move of a larger disc.
  std::vector<uint32_t> unended;
  for (uint32_t at = 0; at < count; ++at) {
    Node node{.step = positions_.back().step(moves[at]), .end = count};
    for (; !unended.empty() && nodes_[unended.back()].step.disc < node.step.disc; unended.pop_back()) {
      node.left = unended.back();
      nodes_[node.left].end = at;
    }
    if (!unended.empty()) {
      nodes_[unended.back()].right = at;
      node.begin = unended.back() + 1;
    }
    unended.push_back(at);
    nodes_.push_back(node);
    positions_.push_back(positions_.back().after(moves[at]));
  }
  if (count > 0) tasks_ = {{Work::open, unended.front()}, {Work::measure, unended.front()}};
}

Status LossFinder::advance() {
  const auto [work, move] = tasks_.back();
  tasks_.pop_back();
  if (work == Work::measure) return measure(move);
  if (work == Work::judge) return judge(move);
  open(move);
  return Done{};
}

Status LossFinder::measure(uint32_t move) {
  Node& node = nodes_[move];
  const auto minimum = node.end - node.begin == 1 ? uint64_t{1} : solver_->distance(stretch_of(node));
  if (!minimum) return minimum.error();
  node.minimum = static_cast<uint32_t>(*minimum);
  // The rest of the stretch has the same goal, whose table the solver now holds.
  if (!is_perfect(move) && node.right != none) tasks_.push_back({Work::measure, node.right});
  return Done{};
}

/// The stretches down the right of `move` are measured. This orders the rest so that few goals are searched
/// twice.
void LossFinder::open(uint32_t move) {
  for (const Work work : {Work::open, Work::judge, Work::measure}) {
    for (uint32_t at = move; !is_perfect(at); at = nodes_[at].right) {
      const uint32_t subject = work == Work::judge ? at : nodes_[at].left;
      if (subject != none) tasks_.push_back({work, subject});
    }
  }
}

Status LossFinder::judge(uint32_t move) {
  Node& node = nodes_[move];
  const KeyMove played{positions_[move], node.step, minimum_of(node.left), minimum_of(node.right)};
  const uint64_t cost = played.before + 1 + played.after - node.minimum;
  if (cost == 0) return Done{};
  Loss loss{.move = move,
            .begin = node.begin,
            .end = node.end,
            .stretch = stretch_of(node),
            .played = played,
            .cost = cost};
  if (node.end < nodes_.size()) loss.purpose = nodes_[node.end].step;
  if (loss.stretch.goal.peg_of(node.step.disc) != node.step.move.from) {
    const auto better = likest_key_move(loss.stretch, node.minimum, played, *solver_);
    if (!better) return better.error();
    loss.better = *better;
  }
  const auto reason = reason_for(loss, *solver_);
  if (!reason) return reason.error();
  loss.reason = *reason;
  node.loss = static_cast<uint32_t>(losses_.size());
  losses_.push_back(loss);
  return Done{};
}

std::vector<Loss> LossFinder::losses() const {
  std::vector<Loss> in_order;
  in_order.reserve(losses_.size());
  for (const Node& node : nodes_) {
    if (node.loss != none) in_order.push_back(losses_[node.loss]);
  }
  const Loss* outer = nullptr;
  for (size_t at = in_order.size(); at-- > 0;) {
    Loss& loss = in_order[at];
    if (outer != nullptr && outer->begin <= loss.move) {
      loss.leads_to = outer->move;
    } else {
      outer = &loss;
    }
  }
  return in_order;
}

Result<Loss> LossFinder::loss_at(size_t move) {
  if (move >= nodes_.size()) return Error{"the game has no such move"};
  const auto own = static_cast<uint32_t>(move);
  for (const uint32_t part : {nodes_[own].left, nodes_[own].right, own}) {
    if (part == none) continue;
    if (const Status measured = measure(part); !measured) return measured.error();
  }
  if (const Status judged = judge(own); !judged) return judged.error();
  if (nodes_[own].loss == none) return Error{"that move is no loss"};
  return losses_[nodes_[own].loss];
}

std::vector<Loss> by_importance(std::vector<Loss> losses) {
  std::ranges::sort(losses, std::greater(), [](const Loss& loss) {
    return std::tuple(!loss.leads_to, loss.cost, loss.played.step.disc, SIZE_MAX - loss.move);
  });
  return losses;
}

Result<std::vector<Loss>> find_losses(const Puzzle& puzzle, std::span<const Move> moves, Solver& solver) {
  LossFinder finder(puzzle, moves, solver);
  while (!finder.is_done()) {
    if (const Status advanced = finder.advance(); !advanced) return advanced.error();
  }
  return finder.losses();
}

}  // namespace hanoi::coach
