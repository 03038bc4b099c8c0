#pragma once

#include <array>
#include <compare>
#include <functional>
#include <optional>
#include <vector>

#include "leaderboard/contest.h"
#include "leaderboard/copies.h"
#include "leaderboard/schema.h"

namespace hanoi::leaderboard {

/// Results are numbered in the order that they finished. A number is never used twice.
using ResultNumber = int64_t;

struct Attempt {
  std::string id;
  ContestKey contest;
  std::string player_hash;
  Instant opened;
  /// 0 until it is finished. It stays if the result is removed, so that it cannot be played again.
  ResultNumber result = 0;
};

struct StoredResult {
  std::string name;
  /// As its contest's policy gives it.
  int64_t merit;
  Milliseconds score;
  int moves;
  int hints;
  int stars;
  /// Of the last record sent, so that sending it again changes nothing.
  std::string record_hash;
  /// Known only in a room.
  Milliseconds time{};
  int tries = 1;
  /// What the host knows it by: the number of the player's first result, which a better one keeps. 0 for a
  /// new one.
  ResultNumber entry = 0;
  /// In a room: the player's number, and a name for them that nobody else there has.
  int64_t player = 0;
  std::string distinct_name{};
};

/// The games that are kept with a result.
struct Records {
  std::string best;
  /// Empty while that is also the best.
  std::string first;

  [[nodiscard]] int64_t bytes() const { return std::ssize(best) + std::ssize(first); }
  [[nodiscard]] bool has(std::string_view record) const { return record == best || record == first; }
  [[nodiscard]] Records with_best(std::string record) const {
    return {std::move(record), first.empty() ? best : first};
  }
};

/// What a result is ranked by, lowest first.
struct Place {
  int64_t merit;
  ResultNumber result;

  friend auto operator<=>(const Place&, const Place&) = default;
};

[[nodiscard]] inline int64_t stored(Instant instant) { return instant.time_since_epoch().count(); }

enum class Access : uint8_t { read, write };

using OnUpgrade = std::function<void(const Upgrade&)>;

/// The database, with the queries on attempts and results.
class Store {
 public:
  /// With `on_upgrade` an older database is upgraded, as soon as the disk has room. Without, it is refused.
  Store(std::filesystem::path file, OnUpgrade on_upgrade);

  /// False if the disk was too full to open the database for writing. Each write tries again.
  [[nodiscard]] bool is_writable() const { return is_writable_; }

  /// Returns whether another program has changed the database since the last `begin`.
  bool begin(Access access);
  /// Returns once the changes are on disk.
  void commit();
  void roll_back();
  /// For the queries on rooms. It may be another after the next `begin`.
  [[nodiscard]] Sqlite& database() { return *database_; }

  [[nodiscard]] std::optional<Attempt> attempt(std::string_view id);
  [[nodiscard]] std::optional<Attempt> attempt(ContestKey contest, std::string_view player_hash);
  void add(const Attempt& attempt);
  /// Says whether there were any.
  bool drop_unfinished(Instant opened_before);
  [[nodiscard]] int64_t attempts_in(ContestKey contest);

  [[nodiscard]] std::optional<StoredResult> result(ResultNumber number);
  ResultNumber finish(const Attempt& attempt, const StoredResult& result, const Records& records);
  void count_try(ResultNumber number, std::string_view record_hash);
  [[nodiscard]] Records records(ResultNumber number);
  void rename(ResultNumber number, std::string_view name);
  /// In every Daily. Returns how many results the player has.
  int64_t rename_all(std::string_view player_hash, std::string_view name);
  void remove(ResultNumber number);
  /// Best first.
  [[nodiscard]] std::vector<Place> places(ContestKey contest);

 private:
  void open(Check check);
  /// Of the database and its log. Changes to a file that has lost its name would be lost with it.
  [[nodiscard]] std::array<uint64_t, 2> file_numbers() const;
  void require_in_place() const;

  std::filesystem::path file_;
  OnUpgrade on_upgrade_;
  std::optional<Sqlite> database_;
  bool is_writable_ = false;
  std::array<uint64_t, 2> opened_files_{};
  int64_t data_version_ = 0;
};

}  // namespace hanoi::leaderboard
