// The C++ library's ways of failing would bring in stdio and WASI imports. Here they only trap.

#include <cstdint>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the library chose these names.
namespace std {
inline namespace __2 {
[[noreturn]] void __libcpp_verbose_abort(const char* /*format*/, ...) { __builtin_trap(); }
}  // namespace __2
}  // namespace std

extern "C" {
[[noreturn]] void abort_message(const char* /*format*/, ...) { __builtin_trap(); }
[[noreturn]] void __stack_chk_fail() { __builtin_trap(); }
uintptr_t __stack_chk_guard = 0;
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
