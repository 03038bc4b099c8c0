#include "teach/recursion.h"

#include "puzzle/notation.h"
#include "puzzle/text.h"

namespace hanoi::teach {
namespace {

enum Line : int8_t { ended = -1, enter = 0, park = 2, move_largest = 3, bring_back = 4 };

class Tracer {
 public:
  explicit Tracer(int discs) : now_{.position = Position::tower(discs, min_pegs, peg_at(0))} {}

  std::vector<Moment> trace() {
    run({now_.position.discs(), {peg_at(0), peg_at(2)}, peg_at(1)});
    reach(ended, 0, join({"Every call has returned, after ", counted(now_.moves_made, "move"), "."}));
    return std::move(moments_);
  }

 private:
  void run(const Call& call) {
    const auto [from, to] = call.move;
    const int smaller = call.discs - 1;
    now_.stack.push_back(call);
    reach(enter, smallest_discs(call.discs),
          join({"A call: move ", counted(call.discs, "disc"), " from peg ", number(from), " to peg ",
                number(to), "."}));
    if (smaller > 0) {
      reach(park, smallest_discs(smaller),
            join({"First park ", counted(smaller, "disc"), " on peg ", number(call.spare), "."}));
      run({smaller, {from, call.spare}, to});
    }
    const Step step = now_.position.step(call.move);
    now_.position.play(call.move);
    ++now_.moves_made;
    reach(move_largest, only_disc(call.discs), join({"Move ", now_.moves_made, ": ", to_text(step), "."}));
    if (smaller > 0) {
      reach(bring_back, smallest_discs(smaller),
            join({"Now bring ", counted(smaller, "disc"), " back on top, on peg ", number(to), "."}));
      run({smaller, {call.spare, to}, from});
    }
    now_.stack.pop_back();
  }

  void reach(Line line, DiscSet subject, std::string caption) {
    now_.line = line;
    now_.subject = subject;
    now_.caption = std::move(caption);
    moments_.push_back(now_);
  }

  Moment now_;
  std::vector<Moment> moments_;
};

}  // namespace

std::vector<Moment> trace_recursion(int discs) { return Tracer(discs).trace(); }

}  // namespace hanoi::teach
