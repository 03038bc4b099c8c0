#pragma once

#include <functional>

#include "leaderboard/rankings.h"
#include "leaderboard/space.h"

namespace hanoi::leaderboard {

using Clock = std::function<Instant()>;

/// Who a request is from.
struct Sender {
  std::string_view secret;
  /// What it stores in a room counts towards this network's share.
  std::string_view network{};
};

struct ListedRoom {
  Room room;
  int64_t bytes;
  int64_t players;
};

/// A room's life: making, finding, changing and deleting it.
class Rooms {
 public:
  Rooms(RoomStore& store, Rankings& rankings, Space& space, const Clock& clock)
      : store_(store), rankings_(rankings), space_(space), clock_(clock) {}

  /// Those that are stored stay, until they expire.
  void turn_off() { is_on_ = false; }

  /// Takes the title, the puzzles and whether their minimums are hidden from `plan`.
  Room make(Sender host, Room plan);
  [[nodiscard]] Room with_id(std::string_view id) { return with_number(store_.room_with_id(id)); }
  [[nodiscard]] Room with_number(int64_t number);
  /// Nothing for one that is unknown or has expired.
  [[nodiscard]] std::optional<Room> with_code(std::string_view code);
  [[nodiscard]] Room hosted(std::string_view id, std::string_view host);
  [[nodiscard]] std::vector<ListedRoom> largest_first();

  /// The same one for as long as it is asked for within each `Room::code_lifetime`.
  std::string code_for(const Room& room);
  /// Returns the host's new secret. The old one stops working.
  std::string replace_host(Room room);
  void update(const Room& room);
  /// Keeps it from expiring.
  void note_result(Room room);
  void remove(int64_t room);
  /// Says whether there were any, and so may be more.
  bool remove_expired();

 private:
  void require_on() const;
  [[nodiscard]] std::optional<Room> live(int64_t number);

  RoomStore& store_;
  Rankings& rankings_;
  Space& space_;
  const Clock& clock_;
  bool is_on_ = true;
};

[[nodiscard]] bool is_host(const Room& room, std::string_view secret);
void require_open(const Room& room);

}  // namespace hanoi::leaderboard
