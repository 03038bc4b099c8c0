// The C++ library's ways of failing would bring in stdio and WASI imports. Here they only trap.
// The library chose these names.

#include <cstdint>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming, misc-use-internal-linkage)
namespace std::inline __2 {
[[noreturn]] void __libcpp_verbose_abort(const char* /*format*/, ...) { __builtin_trap(); }
}  // namespace std::inline __2

extern "C" {
[[noreturn]] void abort_message(const char* /*format*/, ...) { __builtin_trap(); }
[[noreturn]] void __stack_chk_fail() { __builtin_trap(); }
uintptr_t __stack_chk_guard = 0;
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming, misc-use-internal-linkage)
