#include "leaderboard/store.h"

#include <sys/stat.h>

#include <utility>

#include "leaderboard/shown_name.h"

namespace hanoi::leaderboard {
namespace {

std::optional<Attempt> first_attempt(Rows rows) {
  if (!rows.next()) return std::nullopt;
  return Attempt{rows.text(0), ContestKey{rows.integer(1)}, rows.text(2),
                 Instant(Milliseconds(rows.integer(3))), rows.integer(4)};
}

}  // namespace

Store::Store(std::filesystem::path file, OnUpgrade on_upgrade)
    : file_(std::move(file)), on_upgrade_(std::move(on_upgrade)) {
  open(Check::quick);
}

void Store::open(Check check) {
  database_.reset();
  data_version_ = -1;
  try {
    if (const auto upgraded = on_upgrade_ ? upgrade(file_) : std::nullopt) on_upgrade_(*upgraded);
    database_ = open_database(file_, check);
    // A first read makes the log, if there is none yet.
    database_->run("PRAGMA user_version");
    is_writable_ = true;
  } catch (const DiskFull&) {
    database_.reset();
    database_ = open_on_full_disk(file_, check);
  }
  opened_files_ = file_numbers();
}

std::array<uint64_t, 2> Store::file_numbers() const {
  const auto number_of = [](const std::string& path) -> uint64_t {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 ? status.st_ino : 0;
  };
  return {number_of(file_), is_writable_ ? number_of(file_.native() + "-wal") : 0};
}

void Store::require_in_place() const {
  if (file_numbers() != opened_files_)
    throw StoreError("its database was deleted or replaced, so the server must be restarted");
}

bool Store::begin(Access access) {
  require_in_place();
  if (!database_ || (access == Access::write && !is_writable_)) open(Check::none);
  if (access == Access::write && !is_writable_) throw DiskFull();
  database_->run(access == Access::write ? "BEGIN IMMEDIATE" : "BEGIN");
  const int64_t version = database_->run("PRAGMA data_version");
  return std::exchange(data_version_, version) != version;
}

void Store::commit() {
  require_in_place();
  database_->run("COMMIT");
}

void Store::roll_back() {
  if (database_ && database_->is_in_transaction()) database_->run("ROLLBACK");
}

std::optional<Attempt> Store::attempt(std::string_view id) {
  return first_attempt(database_->query(
      "SELECT id, contest, player_hash, opened_ms, result FROM attempts WHERE id = ?", {id}));
}

std::optional<Attempt> Store::attempt(ContestKey contest, std::string_view player_hash) {
  return first_attempt(
      database_->query("SELECT id, contest, player_hash, opened_ms, result FROM attempts WHERE contest = ? "
                       "AND player_hash = ?",
                       {contest.number, player_hash}));
}

void Store::add(const Attempt& attempt) {
  database_->run("INSERT INTO attempts (id, contest, player_hash, opened_ms) VALUES (?, ?, ?, ?)",
                 {attempt.id, attempt.contest.number, attempt.player_hash, stored(attempt.opened)});
}

bool Store::drop_unfinished(Instant opened_before) {
  return database_->run("DELETE FROM attempts WHERE result = 0 AND opened_ms < ? RETURNING 1",
                        {stored(opened_before)}) != 0;
}

int64_t Store::attempts_in(ContestKey contest) {
  return database_->run("SELECT count(*) FROM attempts WHERE contest = ?", {contest.number});
}

std::optional<StoredResult> Store::result(ResultNumber number) {
  Rows rows = database_->query(
      "SELECT results.name, coalesce(score_ms, merit), moves, hints, stars, record_hash, time_ms, "
      "coalesce(tries, 1), entry, merit, player, distinct_name FROM results "
      "LEFT JOIN games ON result = results.number LEFT JOIN players ON players.number = player WHERE "
      "results.number = ?",
      {number});
  if (!rows.next()) return std::nullopt;
  const auto count = [&](int column) { return static_cast<int>(rows.integer(column)); };
  return StoredResult{.name = shown_name(rows.text(0)),
                      .merit = rows.integer(9),
                      .score = Milliseconds(rows.integer(1)),
                      .moves = count(2),
                      .hints = count(3),
                      .stars = count(4),
                      .record_hash = rows.text(5),
                      .time = Milliseconds(rows.integer(6)),
                      .tries = count(7),
                      .entry = rows.integer(8),
                      .player = rows.integer(10),
                      .distinct_name = rows.text(11)};
}

ResultNumber Store::finish(const Attempt& attempt, const StoredResult& result, const Records& records) {
  database_->run(
      "INSERT INTO results (contest, name, merit, moves, hints, stars, record_hash, player) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, nullif(?, 0))",
      {attempt.contest.number, result.name, result.merit, result.moves, result.hints, result.stars,
       result.record_hash, result.player});
  const ResultNumber number = database_->run("SELECT last_insert_rowid()");
  database_->run("UPDATE attempts SET result = ? WHERE id = ?", {number, attempt.id});
  if (const auto& [best, first] = records; !best.empty()) {
    database_->run("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                   {number, result.entry == 0 ? number : result.entry, result.score.count(),
                    result.time.count(), result.tries, records.bytes(), best, first});
  }
  return number;
}

void Store::count_try(ResultNumber number, std::string_view record_hash) {
  database_->run("UPDATE games SET tries = tries + 1 WHERE result = ?", {number});
  database_->run("UPDATE results SET record_hash = ? WHERE number = ?", {record_hash, number});
}

Records Store::records(ResultNumber number) {
  Rows rows = database_->query("SELECT record, first_record FROM games WHERE result = ?", {number});
  return rows.next() ? Records{rows.text(0), rows.text(1)} : Records{};
}

void Store::rename(ResultNumber number, std::string_view name) {
  database_->run("UPDATE results SET name = ? WHERE number = ?", {name, number});
}

int64_t Store::rename_all(std::string_view player_hash, std::string_view name) {
  // Attempts are indexed by contest and then player, so this steps from day to day and scans nothing.
  database_->run(
      "WITH RECURSIVE days (contest) AS (SELECT min(contest) FROM attempts UNION ALL "
      "SELECT (SELECT min(contest) FROM attempts WHERE contest > days.contest) FROM days WHERE contest < ?3) "
      "UPDATE results SET name = ?1 WHERE contest < ?3 AND number IN "
      "(SELECT result FROM days CROSS JOIN attempts USING (contest) WHERE player_hash = ?2)",
      {name, player_hash, ContestKey::first_of_rooms});
  return database_->run("SELECT changes()");
}

void Store::remove(ResultNumber number) { database_->run("DELETE FROM results WHERE number = ?", {number}); }

std::vector<Place> Store::places(ContestKey contest) {
  std::vector<Place> places;
  Rows rows = database_->query("SELECT merit, number FROM results WHERE contest = ? ORDER BY merit, number",
                               {contest.number});
  while (rows.next()) places.push_back({rows.integer(0), rows.integer(1)});
  return places;
}

}  // namespace hanoi::leaderboard
