#include "cli/memory_budget.h"

#include "support/samples.h"

namespace hanoi::test {
namespace {

TEST(MemoryFlag, TakesTheUsualUnitsAndMegabytesByDefault) {
  EXPECT_EQ(*cli::parse_size("500M"), 500'000'000U);
  EXPECT_EQ(*cli::parse_size("1.5 gb"), 1'500'000'000U);
  EXPECT_EQ(*cli::parse_size("2GiB"), 2'147'483'648U);
  EXPECT_EQ(*cli::parse_size("64"), 64'000'000U);
  for (const char* text : {"", "lots", "-1G", "0", "5X", "1Gx", "inf"})
    EXPECT_TRUE(fails_with(cli::parse_size(text), "not a size"));
}

}  // namespace
}  // namespace hanoi::test
