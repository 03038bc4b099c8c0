#pragma once

#include <optional>

#include "check/written_move.h"

namespace hanoi::check {

/// What a column heading or a JSON key stands for.
enum class Field : uint8_t { other, from, to, disc };

[[nodiscard]] Field field_named(std::string_view name);

/// Puts one cell's value into `move`. False if the cell does not hold what the field needs.
[[nodiscard]] bool fill(WrittenMove& move, Field field, std::string_view cell);

/// Rows under a header that names the columns: CSV, tab-separated, Markdown or aligned with spaces.
class Table {
 public:
  [[nodiscard]] static std::optional<Table> from_header(std::string_view line);
  [[nodiscard]] std::optional<WrittenMove> read_row(std::string_view line) const;

 private:
  char separator_ = ',';
  std::vector<Field> fields_;
};

}  // namespace hanoi::check
