#pragma once

#include <string>

namespace hanoi::check {

/// A file's bytes as UTF-8: without a byte-order mark or colour codes, converted from UTF-16, and with the
/// arrows, spaces, dashes and quotes of word processors in their plain forms.
[[nodiscard]] std::string plain_text(std::string bytes);

}  // namespace hanoi::check
