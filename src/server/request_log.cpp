#include "server/request_log.h"

#include <fmt/chrono.h>
#include <fmt/compile.h>
#include <poll.h>
#include <unistd.h>

#include <climits>

namespace hanoi::server {

std::string loggable_path(std::string_view path) {
  constexpr size_t longest = 200;
  constexpr size_t longest_hex_run = 15;
  std::string shown;
  shown.reserve(path.size());
  size_t hex_run = 0;
  for (const char c : path.substr(0, longest)) {
    const bool is_hex = (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F');
    hex_run = is_hex ? hex_run + 1 : 0;
    if (hex_run == longest_hex_run + 1) shown.replace(shown.size() - longest_hex_run, longest_hex_run, "*");
    if (hex_run <= longest_hex_run) shown += c > ' ' && c <= '~' ? c : '?';
  }
  return shown;
}

RequestLog::RequestLog()
    : thread_([this](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
          std::this_thread::sleep_for(std::chrono::milliseconds(20));
          write_out();
        }
        write_out();
      }) {}

void RequestLog::add(const Request& request, int status, size_t bytes) {
  constexpr size_t most_pending = size_t{4} << 20U;
  if (const std::time_t now = std::time(nullptr); now != second_) {
    second_ = now;
    timestamp_ = fmt::format("{:%FT%TZ}", fmt::gmtime(now));
  }
  const std::string line =
      fmt::format(FMT_COMPILE("{} {} {} {} {} {}\n"), timestamp_, request.address,
                  loggable_path(request.method), loggable_path(request.path()), status, bytes);
  const std::lock_guard lock(mutex_);
  if (pending_.size() < most_pending) pending_ += line;
}

void RequestLog::write_out() {
  std::string lines;
  {
    const std::lock_guard lock(mutex_);
    lines.swap(pending_);
  }
  // A pipe that is ready takes PIPE_BUF bytes without blocking.
  for (std::string_view rest = lines; !rest.empty();) {
    pollfd output{.fd = STDERR_FILENO, .events = POLLOUT, .revents = 0};
    if (poll(&output, 1, 200) != 1) return;
    const ssize_t written = write(STDERR_FILENO, rest.data(), rest.substr(0, PIPE_BUF).rfind('\n') + 1);
    if (written <= 0) return;
    rest.remove_prefix(written);
  }
}

}  // namespace hanoi::server
