// The program of every textbook. Usage: bench_printf_solver DISCS

#include <cstdio>
#include <string>

namespace {

void solve(int discs, int from, int to, int spare) {
  if (discs == 0) return;
  solve(discs - 1, from, spare, to);
  std::printf("%d %d\n", from, to);
  solve(discs - 1, spare, to, from);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  solve(std::stoi(argv[1]), 1, 3, 2);
}
