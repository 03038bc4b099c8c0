#pragma once

#include "leaderboard/sqlite.h"

namespace hanoi::leaderboard {

/// Opens the leaderboard's database, creating it if need be. One that is damaged, newer or not ours is
/// refused by name, and not written to.
[[nodiscard]] Sqlite open_database(const std::filesystem::path& file);

/// Writes a consistent copy to a new file, even while a server is writing.
void back_up(const std::filesystem::path& file, const std::filesystem::path& copy);

}  // namespace hanoi::leaderboard
