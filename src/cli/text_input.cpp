#include "cli/text_input.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <system_error>
#include <utility>

#include "puzzle/text.h"

namespace hanoi::cli {
namespace {

constexpr size_t block_bytes = 65'536;

bool is_stdin(const std::string& path) { return path.empty() || path == "-"; }

}  // namespace

TextInput::TextInput(const std::string& path)
    : name_(is_stdin(path) ? "stdin" : path),
      file_(is_stdin(path) ? STDIN_FILENO : open(path.c_str(), O_RDONLY)) {
  if (file_ < 0) throw std::system_error(errno, std::generic_category(), "cannot read " + name_);
}

TextInput::~TextInput() {
  if (decoder_ != nullptr) iconv_close(decoder_);
  if (file_ != STDIN_FILENO) close(file_);
}

std::optional<std::string> TextInput::next_line(size_t most_bytes) {
  for (size_t scanned = 0;;) {
    if (taken_ < text_.size() && std::exchange(follows_return_, false) && text_[taken_] == '\n') ++taken_;
    const size_t end = std::min(text_.size(), text_.find_first_of("\r\n", taken_ + scanned));
    scanned = end - taken_;
    if (scanned > most_bytes) throw std::length_error(join({"it is longer than ", most_bytes, " bytes"}));
    if (end == text_.size() && read_more()) continue;
    if (taken_ == text_.size()) return std::nullopt;
    std::string line = text_.substr(taken_, scanned);
    follows_return_ = text_[taken_ + scanned] == '\r';
    taken_ = std::min(text_.size(), taken_ + scanned + 1);
    // A long line's room is needed to check it.
    if (taken_ > block_bytes) {
      text_.erase(0, std::exchange(taken_, 0));
      text_.shrink_to_fit();
    }
    return line;
  }
}

void TextInput::skip_line() {
  while (!has_line()) {
    taken_ = text_.size();
    if (!read_more()) return;
  }
  next_line(SIZE_MAX);
}

bool TextInput::has_line() const {
  return text_.find_first_of("\r\n", taken_ + (follows_return_ ? 1 : 0)) != std::string::npos;
}

std::optional<std::string> TextInput::rest(uint64_t most_bytes) {
  while (text_.size() <= most_bytes && read_more()) {
  }
  if (text_.size() > most_bytes) return std::nullopt;
  text_.shrink_to_fit();
  return std::move(text_);
}

bool TextInput::read_more() {
  if (has_ended_) return false;
  std::array<char, block_bytes> block;
  ssize_t count = -1;
  while ((count = read(file_, block.data(), block.size())) < 0) {
    if (errno != EINTR) throw std::system_error(errno, std::generic_category(), "cannot read " + name_);
  }
  has_ended_ = count == 0;
  text_.erase(0, std::exchange(taken_, 0));
  undecoded_.append(block.data(), count);
  if (undecoded_.size() >= 2 || has_ended_) decode(has_ended_);
  return true;
}

void TextInput::decode(bool is_last) {
  if (decoder_ == nullptr) {
    const bool is_utf16 = undecoded_.starts_with("\xFF\xFE") || undecoded_.starts_with("\xFE\xFF");
    auto* const opened = iconv_open("UTF-8", is_utf16 ? "UTF-16" : "UTF-8");
    if (reinterpret_cast<intptr_t>(opened) == -1)
      throw std::system_error(errno, std::generic_category(), "cannot decode " + name_);
    decoder_ = opened;
    unit_bytes_ = is_utf16 ? 2 : 1;
  }
  char* from = undecoded_.data();
  size_t left = undecoded_.size();
  std::string decoded(3 * left, '\0');
  char* to = decoded.data();
  size_t room = decoded.size();
  while (iconv(decoder_, &from, &left, &to, &room) == SIZE_MAX && (errno == EILSEQ || is_last)) {
    const size_t bad = std::min(left, unit_bytes_);
    from += bad;
    left -= bad;
    to = std::ranges::copy(std::string_view("\uFFFD"), to).out;
    room -= 3;
  }
  text_.append(decoded.data(), to);
  undecoded_.erase(0, undecoded_.size() - left);
}

}  // namespace hanoi::cli
