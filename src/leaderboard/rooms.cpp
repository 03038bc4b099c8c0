#include "leaderboard/rooms.h"

#include "leaderboard/refusal.h"
#include "leaderboard/verification.h"

namespace hanoi::leaderboard {
namespace {

using enum Refusal::Kind;

void require_fit_to_hide(const Room& room) {
  if (room.hides_minimums && room.mode().is_scored)
    throw Refusal(invalid, "bad_kind",
                  "only an exercise can hide its minimums, since a race's score gives them away");
}

}  // namespace

Room Rooms::make(Sender host, Room plan) {
  require_on();
  plan.host_hash = hash_of_player(host.secret);
  plan.title = verified_title(plan.title);
  require_fit_to_hide(plan);
  plan.active = clock_();
  const std::string id = new_room_id();
  for (Contest& puzzle : plan.puzzles) puzzle.opening.id = id;
  space_.require_some(host.network);
  store_.add(plan);
  space_.charge(plan.number, host.network,
                ((1 + std::ssize(plan.puzzles)) * Space::row_bytes) + std::ssize(plan.title));
  return plan;
}

std::optional<Room> Rooms::live(int64_t number) {
  require_on();
  auto room = store_.room(number);
  return room && room->active >= clock_() - Room::lifetime ? room : std::nullopt;
}

Room Rooms::with_number(int64_t number) {
  if (auto room = live(number)) return std::move(*room);
  throw Refusal(missing, "no_room",
                join({"there is no such room; its host may have deleted it, and a room expires ",
                      Room::lifetime.count(), " days after its last result"}));
}

std::optional<Room> Rooms::with_code(std::string_view code) {
  return live(store_.room_with_code(code, clock_() - Room::code_lifetime));
}

Room Rooms::hosted(std::string_view id, std::string_view host) {
  const std::string host_hash = hash_of_player(host);
  Room found = with_id(id);
  if (found.host_hash != host_hash) throw Refusal(forbidden, "not_host", "only the room's host can do that");
  return found;
}

std::vector<ListedRoom> Rooms::largest_first() {
  std::vector<ListedRoom> rooms;
  for (const auto [number, bytes] : store_.largest_first()) {
    const int64_t players = store_.occupancy(number).players;
    if (auto room = live(number)) rooms.push_back({std::move(*room), bytes, players});
  }
  return rooms;
}

std::string Rooms::code_for(const Room& room) {
  std::string code = store_.code_of(room.number, clock_() - Room::code_lifetime);
  while (code.empty()) {
    code = new_room_code();
    if (store_.room_with_code(code, Instant()) != 0) code.clear();
  }
  store_.set_code(room.number, code, clock_());
  return code;
}

std::string Rooms::replace_host(Room room) {
  std::string secret = new_secret();
  room.host_hash = hash_of_player(secret);
  store_.update(room);
  return secret;
}

void Rooms::update(const Room& room) {
  require_fit_to_hide(room);
  store_.update(room);
}

void Rooms::note_result(Room room) {
  room.active = clock_();
  store_.update(room);
}

void Rooms::remove(int64_t room) {
  store_.remove(room);
  rankings_.forget_room(room);
}

bool Rooms::remove_expired() {
  // A few at a time, since players wait meanwhile.
  const std::vector<int64_t> expired = store_.idle_since(clock_() - Room::lifetime, 20);
  for (const int64_t room : expired) remove(room);
  return !expired.empty();
}

void Rooms::require_on() const {
  if (!is_on_) throw Refusal(missing, "rooms_off", "rooms are turned off on this server");
}

bool is_host(const Room& room, std::string_view secret) {
  return is_secret(secret) && hash_of_player(secret) == room.host_hash;
}

void require_open(const Room& room) {
  if (!room.is_open) throw Refusal(conflict, "room_closed", "the host has closed this room");
}

}  // namespace hanoi::leaderboard
