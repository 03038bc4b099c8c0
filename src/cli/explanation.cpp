#include "cli/explanation.h"

#include <nlohmann/json.hpp>

#include "cli/commands.h"
#include "coach/losses.h"
#include "coach/sentences.h"
#include "puzzle/notation.h"
#include "puzzle/text.h"

namespace hanoi::cli {

using Json = nlohmann::ordered_json;

uint64_t bytes_to_explain(const check::Verdict& verdict) {
  // Its sentence, its fields as JSON and the text of those. Each loss costs at least one move.
  constexpr uint64_t bytes_a_loss = 3000;
  if (verdict.outcome != check::Verdict::Outcome::solved) return 0;
  return (verdict.moves * coach::bytes_a_move) + ((verdict.moves - verdict.minimum) * bytes_a_loss);
}

Losses losses_of(const check::Solution& solution, const check::Verdict& verdict, Solver& solver) {
  if (!verdict.passes()) return Error{"only a legal and finished solution has any"};
  if (verdict.moves == verdict.minimum) return std::vector<coach::Loss>();
  std::vector<Move> moves;
  moves.reserve(solution.moves.size());
  for (const check::NamedMove& move : solution.moves) moves.push_back(move.move);
  return coach::find_losses(solution.puzzle, moves, solver);
}

std::string losses_as_text(const Losses& losses, std::string_view indent) {
  if (!losses) return join({indent, "the losses are not known: ", with_advice(losses.error()), "\n"});
  std::string text;
  for (const coach::Loss& loss : *losses) {
    text += join({indent, "move ", loss.move + 1, ", in moves ", loss.begin + 1, " to ", loss.end, ": ",
                  coach::in_words(loss), "\n"});
  }
  return text;
}

void add_losses(const Losses& losses, Json& row) {
  if (!losses) {
    row["losses"] = nullptr;
    row["losses_note"] = with_advice(losses.error());
    return;
  }
  row["losses"] = Json::array();
  for (const coach::Loss& loss : *losses) {
    Json& own = row["losses"].emplace_back(Json{{"move", loss.move + 1},
                                                {"disc", loss.played.step.disc},
                                                {"kind", loss.kind_name()},
                                                {"cost", loss.cost},
                                                {"first", loss.begin + 1},
                                                {"last", loss.end},
                                                {"before", loss.played.before},
                                                {"after", loss.played.after}});
    if (const auto& better = loss.better) {
      own["better"] = {{"from", number(better->step.move.from)},
                       {"to", number(better->step.move.to)},
                       {"position", to_text(better->position)},
                       {"before", better->before},
                       {"after", better->after}};
    }
    own["sentence"] = coach::in_words(loss);
  }
}

}  // namespace hanoi::cli
