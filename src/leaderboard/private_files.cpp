#include "leaderboard/private_files.h"

#include <fcntl.h>
#include <sys/stat.h>

#include "leaderboard/descriptor.h"

namespace hanoi::leaderboard {

namespace fs = std::filesystem;

std::error_code make_private_file(const fs::path& file) {
  const Descriptor made(open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
  return {made.number() < 0 ? errno : 0, std::generic_category()};
}

std::error_code make_private_folder(const fs::path& folder) {
  fs::path made;
  for (const fs::path& part : folder) {
    made /= part;
    std::error_code unreadable;
    if (fs::is_directory(made, unreadable) || mkdir(made.c_str(), S_IRWXU) == 0) continue;
    const int cause = errno;
    // Another process may just have made it.
    if (!fs::is_directory(made, unreadable))
      return {cause == EEXIST ? ENOTDIR : cause, std::generic_category()};
  }
  return {};
}

}  // namespace hanoi::leaderboard
