#include "leaderboard/schema.h"

#include <array>

#include "leaderboard/shown_name.h"
#include "puzzle/text.h"

namespace hanoi::leaderboard {
namespace {

constexpr int64_t application_id = 0x48414E4F;  // "HANO"

/// Step N takes version N - 1 to version N. A released step never changes: add another.
constexpr std::array migrations{R"sql(
CREATE TABLE attempts (
  id TEXT PRIMARY KEY,
  day INTEGER NOT NULL,
  player_hash TEXT NOT NULL,
  opened_ms INTEGER NOT NULL,
  result INTEGER NOT NULL DEFAULT 0,
  UNIQUE (day, player_hash)
) STRICT;
CREATE INDEX unfinished_attempts ON attempts (opened_ms) WHERE result = 0;
CREATE TABLE results (
  number INTEGER PRIMARY KEY AUTOINCREMENT,
  day INTEGER NOT NULL,
  name TEXT NOT NULL,
  score_ms INTEGER NOT NULL,
  moves INTEGER NOT NULL,
  hints INTEGER NOT NULL,
  stars INTEGER NOT NULL,
  record_hash TEXT NOT NULL
) STRICT;
CREATE INDEX results_in_order ON results (day, score_ms);
)sql",
                                R"sql(
ALTER TABLE attempts RENAME COLUMN day TO contest;
ALTER TABLE results RENAME COLUMN day TO contest;
-- The number that a result is ranked by: its score, or in an exercise its moves.
ALTER TABLE results RENAME COLUMN score_ms TO merit;
CREATE TABLE rooms (
  contest INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  host_hash TEXT NOT NULL,
  title TEXT NOT NULL,
  opening TEXT NOT NULL,
  minimum INTEGER NOT NULL,
  is_open INTEGER NOT NULL,
  active_ms INTEGER NOT NULL
) STRICT;
INSERT INTO sqlite_sequence VALUES ('rooms', 1000000000);
CREATE INDEX idle_rooms ON rooms (active_ms);
-- What a room keeps of a result besides. Its first record is empty while that is also its best.
CREATE TABLE games (
  result INTEGER PRIMARY KEY,
  entry INTEGER NOT NULL,
  score_ms INTEGER NOT NULL,
  time_ms INTEGER NOT NULL,
  tries INTEGER NOT NULL,
  bytes INTEGER NOT NULL,
  record TEXT NOT NULL,
  first_record TEXT NOT NULL
) STRICT;
-- Roughly what rooms take on disk, so that it is bounded without being summed.
CREATE TABLE room_space (bytes INTEGER NOT NULL) STRICT;
INSERT INTO room_space VALUES (0);
CREATE TRIGGER room_made AFTER INSERT ON rooms BEGIN UPDATE room_space SET bytes = bytes + 700; END;
CREATE TRIGGER room_gone AFTER DELETE ON rooms BEGIN UPDATE room_space SET bytes = bytes - 700; END;
CREATE TRIGGER player_came AFTER INSERT ON attempts WHEN new.contest >= 1000000000
  BEGIN UPDATE room_space SET bytes = bytes + 400; END;
CREATE TRIGGER player_gone AFTER DELETE ON attempts WHEN old.contest >= 1000000000
  BEGIN UPDATE room_space SET bytes = bytes - 400; END;
CREATE TRIGGER game_kept AFTER INSERT ON games BEGIN UPDATE room_space SET bytes = bytes + new.bytes; END;
CREATE TRIGGER game_gone AFTER DELETE ON games BEGIN UPDATE room_space SET bytes = bytes - old.bytes; END;
CREATE TRIGGER result_gone AFTER DELETE ON results BEGIN DELETE FROM games WHERE result = old.number; END;
)sql",
                                R"sql(
ALTER TABLE rooms RENAME COLUMN contest TO number;
CREATE TABLE puzzles (
  room INTEGER NOT NULL,
  place INTEGER NOT NULL,
  opening TEXT NOT NULL,
  minimum INTEGER NOT NULL,
  PRIMARY KEY (room, place)
) STRICT, WITHOUT ROWID;
INSERT INTO puzzles SELECT number, 0, opening, minimum FROM rooms;
ALTER TABLE rooms DROP COLUMN opening;
ALTER TABLE rooms DROP COLUMN minimum;
ALTER TABLE rooms ADD COLUMN hides_minimums INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN code TEXT;
ALTER TABLE rooms ADD COLUMN code_ms INTEGER NOT NULL DEFAULT 0;
CREATE UNIQUE INDEX room_codes ON rooms (code) WHERE code IS NOT NULL;

CREATE TABLE players (
  number INTEGER PRIMARY KEY AUTOINCREMENT,
  room INTEGER NOT NULL,
  hash TEXT NOT NULL,
  name TEXT NOT NULL,
  distinct_name TEXT NOT NULL,
  -- Of the distinct name.
  look TEXT NOT NULL,
  is_removed INTEGER NOT NULL,
  begun INTEGER NOT NULL,
  at_puzzle INTEGER NOT NULL DEFAULT 0,
  at_since_ms INTEGER NOT NULL DEFAULT 0,
  UNIQUE (room, hash)
) STRICT;
CREATE INDEX players_in_order ON players (room);
CREATE INDEX players_by_look ON players (room, look) WHERE NOT is_removed;
INSERT INTO players (room, hash, name, distinct_name, look, is_removed, begun)
  SELECT room, hash, name, shown, look_of(shown), is_removed, 1 FROM (
    SELECT *, iif(namesake = 1, name, iif(name = '', 'Anonymous', name) || ' (' || namesake || ')') AS shown FROM (
      SELECT attempts.contest AS room, player_hash AS hash, coalesce(name, '') AS name, name IS NULL AS is_removed, opened_ms,
        row_number() OVER (PARTITION BY attempts.contest, name IS NULL, look_of(coalesce(name, '')) ORDER BY opened_ms) AS namesake
      FROM attempts LEFT JOIN results ON number = result WHERE attempts.contest >= 1000000000 AND result != 0))
  ORDER BY opened_ms;
-- Someone may really have been called "Sam (2)".
UPDATE players SET distinct_name = distinct_name || ' (' || number || ')', look = look || ' (' || number || ')'
  WHERE NOT is_removed AND EXISTS (SELECT 1 FROM players AS other
    WHERE other.room = players.room AND other.look = players.look AND NOT other.is_removed AND other.number < players.number);
ALTER TABLE results ADD COLUMN player INTEGER;
UPDATE results SET player = players.number FROM attempts JOIN players ON room = attempts.contest AND hash = player_hash
  WHERE result = results.number;
CREATE INDEX results_of_players ON results (player, contest) WHERE player IS NOT NULL;

-- Roughly what each address has written into each room. The totals of a share and of all are kept by triggers.
DROP TRIGGER room_made;
DROP TRIGGER room_gone;
DROP TRIGGER player_came;
DROP TRIGGER player_gone;
DROP TRIGGER game_kept;
DROP TRIGGER game_gone;
ALTER TABLE room_space ADD COLUMN salt TEXT NOT NULL DEFAULT '';
UPDATE room_space SET bytes = 0, salt = hex(randomblob(16));
CREATE TABLE shares (share INTEGER PRIMARY KEY, bytes INTEGER NOT NULL) STRICT;
CREATE TABLE charges (
  room INTEGER NOT NULL,
  share INTEGER NOT NULL,
  bytes INTEGER NOT NULL,
  PRIMARY KEY (room, share)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER charged AFTER INSERT ON charges BEGIN
  UPDATE room_space SET bytes = bytes + new.bytes;
  INSERT INTO shares VALUES (new.share, new.bytes) ON CONFLICT DO UPDATE SET bytes = bytes + new.bytes;
END;
CREATE TRIGGER charged_more AFTER UPDATE ON charges BEGIN
  UPDATE room_space SET bytes = bytes + new.bytes - old.bytes;
  UPDATE shares SET bytes = bytes + new.bytes - old.bytes WHERE share = new.share;
END;
CREATE TRIGGER discharged AFTER DELETE ON charges BEGIN
  UPDATE room_space SET bytes = bytes - old.bytes;
  UPDATE shares SET bytes = bytes - old.bytes WHERE share = old.share;
  DELETE FROM shares WHERE share = old.share AND bytes = 0;
END;
-- No address has the share -1.
INSERT INTO charges SELECT number, -1, 700 + length(CAST(title AS BLOB))
  + 400 * (SELECT count(*) FROM attempts WHERE contest = rooms.number)
  + (SELECT coalesce(sum(bytes + 4 * length(CAST(name AS BLOB))), 0) FROM results JOIN games ON result = results.number WHERE contest = rooms.number)
  FROM rooms;
)sql"};

/// Returns the version, which is 0 for a new file.
size_t inspect(Sqlite& database, Check check) {
  const auto version = static_cast<size_t>(database.run("PRAGMA user_version"));
  if (version == 0 && database.run("SELECT count(*) FROM sqlite_schema") == 0) return 0;
  if (database.run("PRAGMA application_id") != application_id)
    throw StoreError("it is not a Hanoi leaderboard");
  if (version > migrations.size()) {
    throw StoreError(join({"it is version ", version, ", newer than version ", migrations.size(),
                           ", which this program reads"}));
  }
  if (check == Check::none) return version;
  Rows findings =
      database.query(check == Check::whole ? "PRAGMA integrity_check(1)" : "PRAGMA quick_check(1)");
  if (!findings.next() || findings.text(0) != "ok") throw StoreError("it is damaged");
  database.run("SELECT 1 FROM attempts, results LIMIT 0");
  return version;
}

bool is_older(size_t version) { return version != 0 && version < migrations.size(); }

void run_migrations(Sqlite& database, size_t version) {
  if (version == migrations.size()) return;
  database.define("look_of", caseless_look_of);
  std::string script = "BEGIN IMMEDIATE;";
  for (; version < migrations.size(); ++version) script += migrations[version];
  database.run_script(join(
      {script, "PRAGMA application_id = ", application_id, "; PRAGMA user_version = ", version, "; COMMIT"}));
}

void make_current(Sqlite& database, size_t version) {
  database.allow_checkpoint_on_close();
  database.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = -24000");
  run_migrations(database, version);
}

StoreError unusable(const std::filesystem::path& file, const StoreError& cause) {
  return StoreError{
      join({"cannot use the database ", file.string(), ": ", cause.what(), "; it was left as it is"})};
}

Sqlite filled(const std::filesystem::path& file, Sqlite::Opening opening, Check check) {
  Sqlite database(file, opening);
  if (inspect(database, check) == 0) throw StoreError("it is empty");
  const auto page_bytes = static_cast<uintmax_t>(database.run("PRAGMA page_size"));
  if (std::filesystem::file_size(file) % page_bytes != 0) throw StoreError("it is cut off");
  return database;
}

}  // namespace

Sqlite open_database(const std::filesystem::path& file, Check check) try {
  Sqlite database(file, Sqlite::Opening::creating);
  const size_t version = inspect(database, check);
  if (is_older(version)) {
    throw StoreError(join({"it is version ", version, ", and this program needs version ", migrations.size(),
                           "; start hanoi serve on it once, which keeps a copy and upgrades it"}));
  }
  make_current(database, version);
  return database;
} catch (const DiskFull&) {
  throw;
} catch (const StoreError& cause) {
  throw unusable(file, cause);
}

std::optional<size_t> older_version_of(const std::filesystem::path& file) try {
  std::error_code unreadable;
  if (!std::filesystem::exists(file, unreadable)) return std::nullopt;
  Sqlite database(file, Sqlite::Opening::existing);
  const size_t version = inspect(database, Check::none);
  return is_older(version) ? std::optional(version) : std::nullopt;
} catch (const DiskFull&) {
  throw;
} catch (const StoreError& cause) {
  throw unusable(file, cause);
}

void migrate(const std::filesystem::path& file) try {
  Sqlite database(file, Sqlite::Opening::existing);
  make_current(database, inspect(database, Check::none));
} catch (const DiskFull&) {
  throw;
} catch (const StoreError& cause) {
  throw unusable(file, cause);
}

Sqlite open_on_full_disk(const std::filesystem::path& file, Check check) try {
  const bool is_new = !std::filesystem::exists(file) || std::filesystem::is_empty(file);
  Sqlite database =
      is_new ? Sqlite(":memory:", Sqlite::Opening::creating) : Sqlite(file, Sqlite::Opening::without_writing);
  const size_t version = inspect(database, check);
  if (version == migrations.size()) return database;
  Sqlite copy = database.copy_in_memory();
  run_migrations(copy, version);
  return copy;
} catch (const StoreError& cause) {
  throw unusable(file, cause);
}

Sqlite open_to_copy(const std::filesystem::path& file, Check check) try {
  try {
    return filled(file, Sqlite::Opening::existing, check);
  } catch (const DiskFull&) {
    return filled(file, Sqlite::Opening::without_writing, check);
  }
} catch (const StoreError& cause) {
  throw unusable(file, cause);
}

}  // namespace hanoi::leaderboard
