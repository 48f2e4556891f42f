# shellcheck shell=bash
# What the scripts share. Source it; it sets $root to the checkout, and $cores.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

# The Debian packages that a build of the library and the command needs.
build_packages=(g++ cmake ninja-build libcli11-dev libfmt-dev nlohmann-json3-dev libutfcpp-dev
  libhwy-dev libtommath-dev libstb-dev libtomlplusplus-dev)

bench_packages=(libbenchmark-dev libboost-dev)

say() { printf 'chessroute: %s\n' "$*" >&2; }

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# need PACKAGE...: installs those that are missing. Without apt, it names them and goes on, since
# they may have come from elsewhere.
need() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    say "there is no apt here; this needs the equivalents of these Debian packages: $*"
    return
  fi
  local installed package missing=()
  installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)) && ! command -v sudo >/dev/null; then
    say "as root, run: apt-get install ${missing[*]}"
    exit 2
  fi
  say "installing ${missing[*]}"
  as_root apt-get update -qq >&2 </dev/null
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    "${missing[@]}" >&2 </dev/null
}

# need_program PROGRAM PACKAGE: installs the package unless the program has come from elsewhere.
need_program() {
  command -v "$1" >/dev/null || need "$2"
}

# need_for_tests [PACKAGE...]: those, and what the tests need to build and to run. The tests of
# `check` use a compiler for each of its languages.
need_for_tests() {
  need "${build_packages[@]}" "${bench_packages[@]}" libgtest-dev libgmock-dev librapidcheck-dev \
    libxml2-utils git file dpkg-dev procps python3 "$@"
  need_program javac default-jdk-headless
  need_program node nodejs
  need_program rustc rustc
}

# configure PRESET: makes build/PRESET, or brings it up to date.
configure() {
  cmake -S "$root" --preset "$1" --log-level=warning >&2 </dev/null
}

# build PRESET [TARGET...]: builds in build/PRESET. Chatter goes to stderr.
build() {
  [[ -f $root/build/$1/build.ninja ]] || configure "$1" || return
  ninja -C "$root/build/$1" -j "$cores" "${@:2}" >&2 </dev/null
}
