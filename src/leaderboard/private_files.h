#pragma once

#include <filesystem>

/// Whatever holds players' names is its owner's alone from the instant that it is made, whatever the umask.
namespace hanoi::leaderboard {

/// An empty file, where there is none. SQLite gives the files that it keeps beside a database the same mode.
[[nodiscard]] std::error_code make_private_file(const std::filesystem::path& file);

/// With any missing parents. One that is there is left as it is.
[[nodiscard]] std::error_code make_private_folder(const std::filesystem::path& folder);

}  // namespace hanoi::leaderboard
