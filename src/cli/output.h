#pragma once

#include <string_view>

namespace hanoi::cli {

/// Writes to stdout at once. Ends the program quietly if the reader has gone, as `head` does.
void print(std::string_view text);

}  // namespace hanoi::cli
