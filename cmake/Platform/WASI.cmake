# CMake 3.25 has no description of WASI, and these modules need none.
