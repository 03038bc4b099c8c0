#include "teach/duration.h"

#include "puzzle/text.h"

namespace hanoi::teach {
namespace {

struct Unit {
  std::string_view name;
  uint64_t size;
};

constexpr uint64_t year = 31'556'952;  // The mean Gregorian year.

}  // namespace

std::string with_commas(uint64_t count) {
  if (count < 1000) return join({count});
  return join({with_commas(count / 1000), ",", join({1000 + (count % 1000)}).substr(1)});
}

std::string duration_in_words(uint64_t seconds) {
  for (const Unit unit :
       {Unit{"billion ", 1'000'000'000 * year}, Unit{"million ", 1'000'000 * year}, Unit{"", year}}) {
    if (seconds / unit.size < 10) continue;
    const uint64_t rounded = ((seconds / (unit.size / 2)) + 1) / 2;
    return join({"about ", with_commas(rounded), " ", unit.name, "years"});
  }
  constexpr std::array<Unit, 5> units{
      {{"year", year}, {"day", 86'400}, {"hour", 3'600}, {"minute", 60}, {"second", 1}}};
  for (size_t at = 0; at + 1 < units.size(); ++at) {
    if (seconds < units[at].size) continue;
    const uint64_t rest = seconds % units[at].size;
    const Unit smaller = units[at + 1];
    return join({rest % smaller.size == 0 ? "" : "about ", counted(seconds / units[at].size, units[at].name),
                 rest < smaller.size ? "" : " " + counted(rest / smaller.size, smaller.name)});
  }
  return counted(seconds, "second");
}

}  // namespace hanoi::teach
