#include "cli/answer_line.h"

#include <nlohmann/json.hpp>

#include "puzzle/notation.h"
#include "puzzle/text.h"

namespace hanoi::cli {

using Json = nlohmann::ordered_json;

namespace {

/// Before the library builds it. Writing JSON out again recurses, and an ordered object finds a field by
/// looking at each.
void require_room(std::string_view line, uint64_t memory_budget) {
  constexpr size_t deepest = 64;
  constexpr int most_fields = 1000;
  // For a value, its copy in the verdict, and the text of that.
  constexpr uint64_t bytes_a_value = 200;
  std::vector<int> fields{0};
  uint64_t values = 0;
  bool is_in_string = false;
  for (size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    at += c == '\\' ? 1 : 0;
    is_in_string = is_in_string != (c == '"');
    if (is_in_string) continue;
    if (c == '[' || c == '{') fields.push_back(0);
    if ((c == ']' || c == '}') && fields.size() > 1) fields.pop_back();
    if (fields.size() > deepest + 1)
      throw std::runtime_error(join({"the line is nested more than ", deepest, " deep"}));
    if (c == ':' && ++fields.back() > most_fields)
      throw std::runtime_error(join({"the line has an object of more than ", most_fields, " fields"}));
    if ((c == ',' || c == '[' || c == '{') && ++values > memory_budget / bytes_a_value)
      throw std::runtime_error("the line has too many values for the memory budget (see --memory)");
  }
}

}  // namespace

bool begins_json_document(std::string_view line) {
  line = trim(line.substr(line.starts_with("\uFEFF") ? 3 : 0));
  const std::string_view rest = line.empty() ? line : trim(line.substr(1));
  return line == "{" || (line.starts_with('[') && (rest.empty() || rest == "]" || rest.starts_with('{')));
}

Json parse_line(const std::string& line, uint64_t memory_budget) {
  require_room(line, memory_budget);
  Json object = Json::parse(line, nullptr, false);
  if (!object.is_object()) throw std::runtime_error("the line is not a JSON object");
  return object;
}

std::string take_answer(Json& line) {
  const auto answer = line.find("answer");
  if (answer == line.end() || !(answer->is_string() || answer->is_array()))
    throw std::runtime_error("the line has no answer, as text or a list of moves");
  std::string text = answer->is_string() ? std::move(answer->get_ref<std::string&>()) : answer->dump();
  line.erase(answer);
  return text;
}

Flags flags_for(const Json& line, Flags flags) {
  const auto text = [&](const char* field) -> std::optional<std::string> {
    if (!line.contains(field) || line[field].is_null()) return std::nullopt;
    constexpr size_t longest = 2000;
    const std::string written = line[field].dump();
    if (written.size() > longest)
      throw std::runtime_error(join({field, " is longer than ", longest, " bytes"}));
    // As a data frame writes a whole number.
    if (written.ends_with(".0")) return written.substr(0, written.size() - 2);
    return line[field].is_string() ? line[field].get<std::string>() : written;
  };
  const auto number = [&](const char* field, int least, int most, std::optional<int> otherwise) {
    if (!text(field)) return otherwise;
    const auto value = parse_count(*text(field));
    if (value < least || value > most)
      throw std::runtime_error(join(
          {field, " must be a whole number from ", least, " to ", most, ", not ", excerpt(*text(field))}));
    return std::optional(static_cast<int>(*value));
  };
  if (text("start") || text("discs")) flags.from = text("start");
  flags.discs = text("start") ? std::nullopt : number("discs", 1, max_discs, flags.discs);
  flags.pegs = number("pegs", min_pegs, max_pegs, text("start") ? std::nullopt : flags.pegs);
  flags.first_peg = number("first_peg", 0, 1, flags.first_peg);
  flags.to = text("goal").value_or(flags.to);
  if (text("rules")) flags.rules = std::string(or_throw(parse_rules(*text("rules")))->name);
  if (text("start")) or_throw(parse_position(*flags.from));
  return flags;
}

void keep_fields(const Json& line, Json& row) {
  for (const auto& [name, value] : line.items()) {
    if (name == "answer") continue;
    const bool would_mislead =
        !row.contains(name) && std::ranges::count(std::array{"error", "moves", "minimum"}, name) > 0;
    std::string free_name = would_mislead ? "input_" + name : name;
    while (row.contains(free_name) && row[free_name] != value) free_name.insert(0, "input_");
    row[free_name] = value;
  }
}

}  // namespace hanoi::cli
