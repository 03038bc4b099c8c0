#include "leaderboard/sqlite.h"

#include <sqlite3.h>

#include <cerrno>
#include <system_error>
#include <tuple>

#include "leaderboard/private_files.h"
#include "puzzle/text.h"

namespace hanoi::leaderboard {
namespace {

/// Long enough to outwait `hanoi remove`, and short enough that a player hears of a lock at once.
constexpr int lock_patience_ms = 500;

void require(int status, sqlite3* connection) {
  if (status == SQLITE_OK) return;
  const int cause =
      status == SQLITE_IOERR || status == SQLITE_CANTOPEN ? sqlite3_system_errno(connection) : 0;
  if (status == SQLITE_FULL || cause == ENOSPC || cause == EDQUOT || cause == EFBIG) throw DiskFull();
  if (status == SQLITE_CORRUPT) throw StoreError(join({"it is damaged (", sqlite3_errmsg(connection), ")"}));
  throw StoreError(
      join({sqlite3_errmsg(connection), cause == 0 ? "" : ": " + std::generic_category().message(cause)}));
}

std::string read_only_uri(const std::filesystem::path& file) {
  std::string uri = "file://";
  for (const char c : std::filesystem::absolute(file).string()) {
    const size_t reserved = std::string_view("%?#").find(c);
    uri += reserved == std::string_view::npos ? std::string(1, c) : std::array{"%25", "%3F", "%23"}[reserved];
  }
  // With no log there is nothing beside the file to read, and there may be no room to make it.
  const bool has_log =
      std::filesystem::exists(file.native() + "-wal") && std::filesystem::exists(file.native() + "-shm");
  return uri + (has_log ? "?readonly_shm=1" : "?immutable=1");
}

}  // namespace

Rows::~Rows() { sqlite3_reset(statement_); }

bool Rows::next() {
  const int status = sqlite3_step(statement_);
  if (status != SQLITE_ROW && status != SQLITE_DONE) require(status, sqlite3_db_handle(statement_));
  return status == SQLITE_ROW;
}

int64_t Rows::integer(int column) const { return sqlite3_column_int64(statement_, column); }

std::string Rows::text(int column) const {
  const auto* const bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_, column));
  return bytes == nullptr ? "" : std::string(bytes, sqlite3_column_bytes(statement_, column));
}

void Sqlite::Close::operator()(sqlite3* connection) const { sqlite3_close(connection); }
void Sqlite::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Sqlite::Sqlite(const std::filesystem::path& file, Opening opening) {
  sqlite3* opened = nullptr;
  const int creating = opening == Opening::creating ? SQLITE_OPEN_CREATE : 0;
  // SQLite would make it for all to read. Where this fails so does SQLite, which names the cause.
  if (creating != 0 && file != ":memory:") std::ignore = make_private_file(file);
  const int status =
      opening == Opening::without_writing
          ? sqlite3_open_v2(read_only_uri(file).c_str(), &opened,
                            SQLITE_OPEN_READONLY | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr)
          : sqlite3_open_v2(file.c_str(), &opened, SQLITE_OPEN_READWRITE | creating | SQLITE_OPEN_NOMUTEX,
                            nullptr);
  connection_.reset(opened);
  require(status, opened);
  sqlite3_busy_timeout(opened, lock_patience_ms);
  sqlite3_db_config(opened, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

Sqlite Sqlite::copy_in_memory() {
  Sqlite copy(":memory:", Opening::creating);
  sqlite3_backup* const backup =
      sqlite3_backup_init(copy.connection_.get(), "main", connection_.get(), "main");
  if (backup != nullptr) sqlite3_backup_step(backup, -1);
  require(backup == nullptr ? SQLITE_ERROR : sqlite3_backup_finish(backup), copy.connection_.get());
  return copy;
}

Rows Sqlite::query(const char* sql, Values values) {
  auto& statement = statements_[sql];
  if (!statement) {
    sqlite3_stmt* prepared = nullptr;
    require(sqlite3_prepare_v3(connection_.get(), sql, -1, SQLITE_PREPARE_PERSISTENT, &prepared, nullptr),
            connection_.get());
    statement.reset(prepared);
  }
  int place = 0;
  for (const auto& value : values) {
    const auto* const text = std::get_if<std::string_view>(&value);
    require(text != nullptr ? sqlite3_bind_text(statement.get(), ++place, text->empty() ? "" : text->data(),
                                                static_cast<int>(text->size()), SQLITE_TRANSIENT)
                            : sqlite3_bind_int64(statement.get(), ++place, std::get<int64_t>(value)),
            connection_.get());
  }
  return Rows(statement.get());
}

int64_t Sqlite::run(const char* sql, Values values) {
  int64_t value = 0;
  for (Rows rows = query(sql, values); rows.next();) value = rows.integer(0);
  return value;
}

void Sqlite::run_script(const std::string& sql) {
  require(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr), connection_.get());
}

void Sqlite::define(const char* name, TextFunction function) {
  const auto call = [](sqlite3_context* context, int /*count*/, sqlite3_value** values) noexcept {
    const auto* const text = reinterpret_cast<const char*>(sqlite3_value_text(values[0]));
    const std::string result =
        reinterpret_cast<TextFunction>(sqlite3_user_data(context))(text == nullptr ? "" : text);
    sqlite3_result_text(context, result.data(), static_cast<int>(result.size()), SQLITE_TRANSIENT);
  };
  require(sqlite3_create_function(connection_.get(), name, 1, SQLITE_UTF8, reinterpret_cast<void*>(function),
                                  call, nullptr, nullptr),
          connection_.get());
}

bool Sqlite::is_in_transaction() const { return sqlite3_get_autocommit(connection_.get()) == 0; }

void Sqlite::allow_checkpoint_on_close() {
  sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
}

}  // namespace hanoi::leaderboard
