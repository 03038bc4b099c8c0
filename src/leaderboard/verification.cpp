#include "leaderboard/verification.h"

#include <sodium.h>

#include "game/deal.h"
#include "game/player_name.h"
#include "game/playthrough.h"
#include "leaderboard/refusal.h"
#include "leaderboard/shown_name.h"
#include "solver/three_pegs.h"

namespace hanoi::leaderboard {
namespace {

using enum Refusal::Kind;
using Bytes = std::array<unsigned char, 16>;

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("the system has no source of random numbers");
}

std::string to_hex(const Bytes& bytes) {
  std::array<char, (2 * sizeof(Bytes)) + 1> hex{};
  return sodium_bin2hex(hex.data(), hex.size(), bytes.data(), bytes.size());
}

std::string hash_of(std::string_view text) {
  start_sodium();
  Bytes hash{};
  crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(text.data()),
                     text.size(), nullptr, 0);
  return to_hex(hash);
}

}  // namespace

bool is_secret(std::string_view text) {
  return text.size() == 32 && text.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

Contest daily_contest(Date date) {
  const Record opening = deal_daily(date);
  return {ContestKey::of_daily(date), opening, static_cast<int>(three_pegs::distance(opening.puzzle))};
}

std::string hash_of_player(std::string_view secret) {
  if (!is_secret(secret))
    throw Refusal(malformed, "bad_player", "a player or a host must be a secret of 32 hex digits");
  return hash_of(lower_case(secret));
}

std::string verified_title(std::string_view title) {
  const auto line = parse_title(title);
  if (!line) throw Refusal(invalid, "bad_title", line.error().message);
  return shown_name(*line);
}

std::string verified_name(std::string_view name) {
  const auto parsed = parse_player_name(name);
  if (!parsed) throw Refusal(invalid, "bad_name", parsed.error().message);
  return shown_name(*parsed);
}

VerifiedGame verified_game(std::string_view record, const Contest& contest) {
  if (record.size() > longest_record) {
    throw Refusal(too_large, "record_too_long",
                  join({"the record is longer than ", longest_record, " bytes"}));
  }
  const auto parsed = parse_record(record);
  if (!parsed) throw Refusal(invalid, "bad_record", "the record cannot be read: " + parsed.error().message);
  if (mode_line(*parsed) == mode_line(contest.opening) && contest.key.is_room() &&
      parsed->puzzle != contest.opening.puzzle) {
    throw Refusal(invalid, "wrong_puzzle",
                  join({"the record is not of the room's puzzle ", contest.key.puzzle() + 1,
                        ", which this attempt is for"}));
  }
  if (mode_line(*parsed) != mode_line(contest.opening)) {
    throw Refusal(invalid, "wrong_puzzle",
                  join({"the record is of ", mode_line(*parsed), ", and the attempt is for ",
                        contest.key.is_room() ? "the puzzle of " + mode_line(contest.opening)
                                              : "the Daily of " + to_text(contest.opening.date)}));
  }
  // With no solver: the contest knows its minimum, and a search here would hold up every other request.
  auto game = Playthrough::begin(*parsed);
  if (const Status played = game ? game->apply_all(parsed->events) : Status(Done{}); !played)
    game = played.error();
  if (!game) throw Refusal(invalid, "illegal_record", game.error().message);
  if (!game->is_won())
    throw Refusal(invalid, "unfinished_record",
                  "the record is unfinished: it ends before the discs are home");

  const Performance played = game->performance_against(contest.minimum);
  constexpr Milliseconds fastest_pace{100};
  if (game->mode().is_scored && played.time < (played.moves - 1) * fastest_pace) {
    throw Refusal(invalid, "too_fast", "the record averages over 10 moves a second");
  }
  return {played, to_text(*parsed), hash_of(to_text(*parsed))};
}

std::string new_secret() {
  start_sodium();
  Bytes secret{};
  randombytes_buf(secret.data(), secret.size());
  return to_hex(secret);
}

std::string new_attempt_id() {
  return new_secret().substr(0, 24);  // Shorter than a secret, so that neither is taken for the other.
}

std::string new_room_code() {
  start_sodium();
  return join({10'000'000 + randombytes_uniform(90'000'000)});
}

int64_t share_of(std::string_view salt, std::string_view network) {
  // So short that it names no address: hundreds have each.
  return std::stoll(hash_of(join({salt, network})).substr(0, 6), nullptr, 16);
}

std::string new_room_id() { return new_attempt_id().substr(0, 16); }

}  // namespace hanoi::leaderboard
