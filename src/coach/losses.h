#pragma once

#include <deque>

#include "coach/loss.h"

namespace hanoi::coach {

/// Finds a game's losses a little at a time, so that a page can draw in between.
class LossFinder {
 public:
  /// The moves must be legal. The solver must outlive this.
  LossFinder(const Puzzle& puzzle, std::span<const Move> moves, Solver& solver);

  [[nodiscard]] bool is_done() const { return tasks_.empty(); }
  [[nodiscard]] const Position& last_position() const { return positions_.back(); }
  /// Asks the solver about one stretch.
  Status advance();
  /// In the order of the game, once it is done.
  [[nodiscard]] std::vector<Loss> losses() const;
  /// Judges one move alone, in the place of `advance`.
  [[nodiscard]] Result<Loss> loss_at(size_t move);

 private:
  /// Each move is the key move of exactly one stretch. Those of the two stretches beside it are its children.
  struct Node {
    Step step;
    uint32_t begin = 0;
    uint32_t end = 0;
    uint32_t left = none;
    uint32_t right = none;
    /// The fewest moves over its stretch.
    uint32_t minimum = 0;
    uint32_t loss = none;
  };

  enum class Work : uint8_t { measure, open, judge };

  struct Task {
    Work work;
    uint32_t move;
  };

  static constexpr uint32_t none = UINT32_MAX;

  [[nodiscard]] Puzzle stretch_of(const Node& node) const {
    return {positions_[node.begin], positions_[node.end], rules_};
  }
  [[nodiscard]] uint32_t minimum_of(uint32_t move) const { return move == none ? 0 : nodes_[move].minimum; }
  [[nodiscard]] bool is_perfect(uint32_t move) const {
    return move == none || nodes_[move].minimum == nodes_[move].end - nodes_[move].begin;
  }
  Status measure(uint32_t move);
  void open(uint32_t move);
  Status judge(uint32_t move);

  const Rules* rules_;
  Solver* solver_;
  /// Before each move, and after the last.
  std::vector<Position> positions_;
  std::vector<Node> nodes_;
  /// The next one last.
  std::vector<Task> tasks_;
  std::deque<Loss> losses_;
};

/// What finding the losses takes for each move, beside twice the losses themselves.
inline constexpr uint64_t bytes_a_move = sizeof(Position) + 100;

/// As a review tells them: the costliest first, and among equals that of the larger disc, which is the larger
/// plan. Doing better on the way to a mistake teaches nothing, so a loss that leads to another comes last.
[[nodiscard]] std::vector<Loss> by_importance(std::vector<Loss> losses);

/// The only error is a search that does not fit the memory budget.
[[nodiscard]] Result<std::vector<Loss>> find_losses(const Puzzle& puzzle, std::span<const Move> moves,
                                                    Solver& solver);

}  // namespace hanoi::coach
