# shellcheck shell=bash
# Sourced by the other scripts: installs what is missing, and builds. All that it prints goes to stderr.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

packages_to_run=(
  g++ cmake ninja-build
  clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libclang-rt-19-dev-wasm32
  libboost1.81-dev libsqlite3-dev libcli11-dev nlohmann-json3-dev libfmt-dev libsodium-dev
)
packages_to_test=(
  libgtest-dev librapidcheck-dev libbenchmark-dev libclang-rt-19-dev
  clang-tidy-19 clang-format-19 shellcheck chromium fonts-dejavu-core
  git curl sqlite3 libfaketime
)
packages_to_bench=(nginx-light wrk)

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "${0##*/}: $*"
  exit 2
}

is_installed() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

install_packages() {
  local package missing=() as_root=()
  for package in "$@"; do is_installed "$package" || missing+=("$package"); done
  if ! command -v node >/dev/null || ! command -v npm >/dev/null; then missing+=(nodejs npm ca-certificates); fi
  ((${#missing[@]} > 0)) || return 0

  command -v apt-get >/dev/null ||
    fail "there is no apt here to install these Debian packages: ${missing[*]}. CONTRIBUTING.md says how to build by hand."
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "there is no sudo here. As root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  say "Installing with apt: ${missing[*]}"
  if ! { "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"; } >&2; then
    fail "could not install: ${missing[*]}"
  fi
}

install_node_modules() {
  local installed_from=$root/node_modules/.installed-lock.json
  cmp -s "$root/package-lock.json" "$installed_from" && return 0
  node -e 'const [a, b] = process.versions.node.split("."); process.exit(a > 18 || (a == 18 && b >= 17) ? 0 : 1)' ||
    fail "Node 18.17 or later is needed, and this is $(node --version)"
  say "Installing with npm: the packages in package-lock.json"
  (cd "$root" && npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error) >&2 ||
    fail "npm could not install the packages in package-lock.json"
  cp "$root/package-lock.json" "$installed_from"
}

# Usage: set_up run|test|bench
set_up() {
  local packages=("${packages_to_run[@]}")
  [[ $1 == run ]] || packages+=("${packages_to_test[@]}")
  [[ $1 != bench ]] || packages+=("${packages_to_bench[@]}")
  install_packages "${packages[@]}"
  install_node_modules
}

# Usage: build PRESET [TARGET...]
build() {
  local preset=$1 folder=$root/build
  shift
  [[ $preset == release || $preset == test ]] || folder+=/$preset
  cmake -S "$root" --preset "$preset" --log-level=WARNING >/dev/null
  cmake --build "$folder" --parallel "$(nproc)" --target "${@:-all}" >&2
}
