#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "leaderboard/descriptor.h"

/// Backing the leaderboard up, restoring it and upgrading it. Every copy is private to its owner. Every
/// failure throws `StoreError` and changes nothing.
namespace hanoi::leaderboard {

/// Writes a consistent copy to a new file, even while a server is writing or its disk is full.
void back_up(const std::filesystem::path& file, const std::filesystem::path& copy);

struct Restored {
  /// The folder that now holds what was there, if anything was.
  std::optional<std::filesystem::path> replaced;
  /// A server deletes these when it starts.
  int64_t expired_rooms = 0;
};

/// Puts a backup in the place of `file`. At every instant `file` is the old database or the new one.
Restored restore(const std::filesystem::path& file, const std::filesystem::path& copy);

struct Upgrade {
  size_t old_version;
  /// The database as it was, beside the new one.
  std::filesystem::path copy;
};

/// If the database is of an older version, keeps a copy and then migrates it. Throws `DiskFull` if there is
/// no room for both. This process must not have it open.
std::optional<Upgrade> upgrade(const std::filesystem::path& file);

/// For as long as the result lives, nothing is restored to `file`.
[[nodiscard]] Descriptor forbid_restoring(const std::filesystem::path& file);

}  // namespace hanoi::leaderboard
