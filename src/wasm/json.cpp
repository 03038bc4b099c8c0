#include "wasm/json.h"

#include "puzzle/text.h"

namespace hanoi::wasm {

Json::Json(std::string_view value) : text_("\"") {
  for (const char c : value) {
    if (c == '"' || c == '\\' || c == '\n') text_ += '\\';
    if (c == '\n' || static_cast<uint8_t>(c) >= ' ') text_ += c == '\n' ? 'n' : c;
  }
  text_ += '"';
}

Json::Json(Step step) : Json(object({{"disc", step.disc}, {"from", step.move.from}, {"to", step.move.to}})) {}

Json::Json(const Position& position)
    : Json(array(position.pegs(), [&](Peg peg) { return array(position.stack(peg)); })) {}

Json Json::object(std::initializer_list<Field> fields) {
  Json json;
  json.text_ = "{";
  for (const auto& [name, value] : fields) json.text_ += join({"\"", name, "\":", value.text_, ","});
  json.text_.back() = '}';
  return json;
}

Json Json::empty_array() {
  Json json;
  json.text_ = "[]";
  return json;
}

void Json::append(const Json& item) {
  text_.pop_back();
  text_ += join({text_.size() > 1 ? "," : "", item.text_, "]"});
}

Json Json::number(int64_t value) {
  Json json;
  json.text_ = value < 0 ? join({"-", -value}) : join({value});
  return json;
}

}  // namespace hanoi::wasm
