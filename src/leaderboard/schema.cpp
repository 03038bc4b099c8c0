#include "leaderboard/schema.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>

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
)sql"};

/// Returns the version, which is 0 for a new file.
size_t inspect(Sqlite& database) {
  const auto version = static_cast<size_t>(database.run("PRAGMA user_version"));
  if (version == 0 && database.run("SELECT count(*) FROM sqlite_schema") == 0) return 0;
  if (database.run("PRAGMA application_id") != application_id)
    throw StoreError("it is not a Hanoi leaderboard");
  if (version > migrations.size()) {
    throw StoreError(join({"it is version ", version, ", newer than version ", migrations.size(),
                           ", which this program reads"}));
  }
  Rows check = database.query("PRAGMA quick_check(1)");
  if (!check.next() || check.text(0) != "ok") throw StoreError("it is damaged");
  return version;
}

void flush_to_disk(const std::filesystem::path& path) {
  const int file = open(path.c_str(), O_RDONLY);
  const bool flushed = file >= 0 && fsync(file) == 0;
  if (file >= 0) close(file);
  if (!flushed) throw StoreError("it could not be flushed to disk");
}

}  // namespace

Sqlite open_database(const std::filesystem::path& file) try {
  Sqlite database(file);
  size_t version = inspect(database);
  database.allow_checkpoint_on_close();
  database.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = -24000");
  for (; version < migrations.size(); ++version) {
    database.run_script(join({"BEGIN IMMEDIATE;", migrations[version], "PRAGMA application_id = ",
                              application_id, "; PRAGMA user_version = ", version + 1, "; COMMIT"}));
  }
  return database;
} catch (const StoreError& cause) {
  throw StoreError(
      join({"cannot use the database ", file.string(), ": ", cause.what(), "; it was left as it is"}));
}

void back_up(const std::filesystem::path& file, const std::filesystem::path& copy) {
  if (std::filesystem::exists(copy))
    throw StoreError(join({copy.string(), " already exists; name a new file"}));
  Sqlite database = open_database(file);
  // Only a whole copy ever has the final name.
  const std::filesystem::path partial =
      join({std::filesystem::absolute(copy).string(), ".partial-", getpid()});
  try {
    database.run("VACUUM INTO ?", {partial.native()});
    flush_to_disk(partial);
    std::filesystem::rename(partial, copy);
    flush_to_disk(partial.parent_path());
  } catch (const std::exception& cause) {
    std::error_code ignored;
    std::filesystem::remove(partial, ignored);
    throw StoreError(join({"cannot write the backup ", copy.string(), ": ", cause.what()}));
  }
}

}  // namespace hanoi::leaderboard
