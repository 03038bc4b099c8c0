#pragma once

#include <iconv.h>

#include <cstdint>
#include <optional>
#include <string>

namespace hanoi::cli {

/// A file or stdin as UTF-8. A byte-order mark names its encoding, or else it is UTF-8, and a bad byte is
/// replaced. A failure to read is thrown.
class TextInput {
 public:
  /// Stdin for "" or "-".
  explicit TextInput(const std::string& path);
  TextInput(const TextInput&) = delete;
  TextInput& operator=(const TextInput&) = delete;
  ~TextInput();

  /// Without its ending, and nothing after the last. A longer line than `most_bytes` is thrown, and stays.
  std::optional<std::string> next_line(size_t most_bytes);
  /// Passes over the line that was too long.
  void skip_line();
  /// Whether `next_line` would answer without waiting for the writer.
  [[nodiscard]] bool has_line() const;
  /// Nothing if there is more than `most_bytes`, which then stays to be read.
  std::optional<std::string> rest(uint64_t most_bytes);

 private:
  /// False at the end.
  bool read_more();
  void decode(bool is_last);

  std::string name_;
  int file_;
  iconv_t decoder_ = nullptr;
  size_t unit_bytes_ = 1;
  std::string undecoded_;
  std::string text_;
  size_t taken_ = 0;
  bool follows_return_ = false;
  bool has_ended_ = false;
};

}  // namespace hanoi::cli
