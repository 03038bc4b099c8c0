#pragma once

#include <optional>

#include "leaderboard/sqlite.h"

namespace hanoi::leaderboard {

enum class Check : uint8_t { none, quick, whole };

// Each refuses a database that is damaged, newer or not ours by name, and does not write to it.

/// Creates the leaderboard's database if need be, and throws `DiskFull` if there is no room to. An older one
/// is refused too.
[[nodiscard]] Sqlite open_database(const std::filesystem::path& file, Check check = Check::quick);

/// The version of a database that must be migrated before it is opened. Nothing for any other, or for none.
[[nodiscard]] std::optional<size_t> older_version_of(const std::filesystem::path& file);

/// In one transaction, and for good: no earlier release opens it afterwards.
void migrate(const std::filesystem::path& file);

/// For reading alone, while the disk is full.
[[nodiscard]] Sqlite open_on_full_disk(const std::filesystem::path& file, Check check);

/// As it is, in whichever version. An empty file is refused too.
[[nodiscard]] Sqlite open_to_copy(const std::filesystem::path& file, Check check);

}  // namespace hanoi::leaderboard
