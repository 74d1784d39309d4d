# shellcheck shell=bash
# Installing and building, for examples/run, tests/run, bench/run and .ci/. Source it from bash.
# Nothing here reads standard input, writes to standard output or changes directory.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

say() { echo "warren: $*" >&2; }
have() { command -v "$1" >/dev/null; }

# need PACKAGE...: installs those Debian packages that are missing. Does nothing without apt.
need() {
  have apt-get && have dpkg-query || return 0
  local package installed missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  installed=$(dpkg-query -W -f '${db:Status-Status}:${Package} ' "$@" 2>/dev/null || true)
  for package; do
    [[ " $installed" == *" installed:$package "* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  if ((EUID != 0)); then
    if ! have sudo; then
      say "no sudo here; ask root to run: apt-get install ${missing[*]}"
      return 1
    fi
    apt=(sudo "${apt[@]}")
  fi
  say "installing ${missing[*]}"
  # The package lists may be absent or stale. One unreachable source is no reason to stop.
  taking_turns apt "${apt[@]}" update </dev/null >&2 || true
  taking_turns apt "${apt[@]}" -o DPkg::Lock::Timeout=600 install -y --no-install-recommends "${missing[@]}" \
    </dev/null >/dev/null
}

# apart FOLDER KIND SUITE APT_ARGUMENT...: runs apt-get in FOLDER, with lists of its own for one suite
# of this machine's Debian mirror, so that the system stays as it is. KIND is deb or deb-src.
apart() (
  mkdir -p "$1"/{lists/partial,archives/partial} && cd "$1" && touch status || exit
  # shellcheck disable=SC2016 # The $(...) is apt's own.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
  echo "$2 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $3 main" >sources.list
  own=(-qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::Cache=$PWD"
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::State::status=$PWD/status" -o "APT::Sandbox::User=$(id -un)")
  apt-get "${own[@]}" update --error-on=any </dev/null >&2 && apt-get "${own[@]}" "${@:4}" </dev/null >&2
)

# need_to_build PACKAGE...: the tools, the library's dependencies and these. A failure to install
# is not final, since CMake fetches the libraries that it cannot find.
need_to_build() {
  local packages=(libpcg-cpp-dev libfmt-dev nlohmann-json3-dev libpugixml-dev zlib1g-dev libzstd-dev "$@")
  [[ -n ${CXX:-} ]] || have c++ || packages+=(g++)
  have cmake || packages+=(cmake)
  have ninja || packages+=(ninja-build)
  need "${packages[@]}" || say "going on without them"
  have cmake || { say "CMake 3.21 or later is needed, and a C++20 compiler" && return 1; }
}

# The packages that the command line needs.
cli_packages=(libcli11-dev libstb-dev libtinygltf-dev)

# listed_packages FOLDER...: prints what these folders ask for in a file named `packages`.
listed_packages() {
  local folder
  for folder; do
    [[ ! -f $folder/packages ]] || sed 's/#.*//' "$folder/packages"
  done
}

# Everything that the tests and all examples need.
need_to_test() {
  local packages=(doctest-dev "${cli_packages[@]}")
  have git || packages+=(git)
  have pkg-config || packages+=(pkg-config)
  # shellcheck disable=SC2046 # One word per package.
  need_to_build "${packages[@]}" $(listed_packages "$root"/examples/*/ "$root"/tests/*/)
}

need_to_bench() { need_to_build libbenchmark-dev libtcod-dev libstb-dev libtinygltf-dev; }

# The library's dependencies for a cross compiler, which cross_dependencies then tells CMake of.
need_to_cross() {
  local cross=$root/build/run/cross
  need_to_build libstb-dev bzip2 xz-utils
  taking_turns cross gather_for_cross "$cross"
  # shellcheck disable=SC2034 # For the caller.
  cross_dependencies=(-DWARREN_{PCG,FMT,JSON,STB}_INCLUDE_DIR="$cross/include" -DWARREN_FETCH_READERS=ON
    -DFETCHCONTENT_SOURCE_DIR_WARREN_{PUGIXML="$cross/sources/pugixml",ZLIB="$cross/sources/zlib",ZSTD="$cross/sources/zstd"})
}

gather_for_cross() {
  [[ ! -d $1/sources ]] || return 0
  # Only these headers, since the host's C library must stay out of sight.
  mkdir -p "$1/include"
  ln -sfn -t "$1/include" /usr/include/{pcg_*.hpp,fmt,nlohmann,stb/stb_image{,_write}.h}
  # Debian builds the importers' libraries for Linux alone, so they come as its sources.
  # shellcheck source=/dev/null
  apart "$1/apt" deb-src "$(source /etc/os-release && echo "$VERSION_CODENAME")" source --download-only pugixml zlib libzstd
  local name
  for name in pugixml zlib zstd; do
    mkdir -p "$1/unpacked/$name"
    tar -xf "$1"/apt/*"$name"_*.orig.tar.*[z2] -C "$1/unpacked/$name" --strip-components=1
  done
  mv "$1/unpacked" "$1/sources"
}

# configure NAME CMAKE_ARGUMENT...: sets up build/run/NAME, unless it was set up the same way before.
# Tests, examples and benchmarks are off until an argument turns them on.
configure() {
  local tree=$root/build/run/$1
  shift
  set -- -S "$root" -B "$tree" -DWARREN_BUILD_{TESTS,EXAMPLES,BENCH}=OFF "$@"
  if have ninja; then set -- "$@" -G Ninja; fi
  if have ccache; then set -- "$@" -DCMAKE_CXX_COMPILER_LAUNCHER=ccache; fi
  local recipe="${CXX:-} ${CXXFLAGS:-} $*"
  [[ $(cat "$tree/arguments" 2>/dev/null) != "$recipe" ]] || return 0

  rm -rf "$tree/arguments" "$tree/CMakeCache.txt" "$tree/CMakeFiles"
  cmake "$@" </dev/null | sed -n 's/^-- Warren:/warren:/p' >&2
  ((PIPESTATUS[0] == 0)) && echo "$recipe" >"$tree/arguments"
}

# build NAME [TARGET...]: builds in build/run/NAME, silently when there is nothing to do.
build() {
  local line tree=$root/build/run/$1
  shift
  cmake --build "$tree" --parallel "$jobs" --target "${@:-all}" </dev/null 2>&1 |
    while IFS= read -r line; do
      [[ $line == *"Re-checking globbed"* || $line == *"no work to do"* ]] || echo "$line" >&2
    done
  return "${PIPESTATUS[0]}"
}

# taking_turns LOCK COMMAND...: runs it while no other script of this checkout holds that lock.
taking_turns() {
  mkdir -p "$root/build/run"
  {
    if have flock; then flock 9; fi
    # Closed for the command, or a compiler cache's daemon could keep the lock for good.
    "${@:2}" 9>&-
  } 9>"$root/build/run/$1.lock"
}

# alone COMMAND...: for builds, which the two ends of
# `examples/run generate bsp --format json | examples/run solve -` would both start.
alone() { taking_turns build "$@"; }

# configure_sanitized NAME OPTIMISATION CMAKE_ARGUMENT...: the tests, examples and fuzzers, built by
# clang with ASan, UBSan and the standard containers' bounds checks.
configure_sanitized() {
  need_to_test
  need clang-16 libclang-rt-16-dev
  local flags="$2 -gline-tables-only -D_GLIBCXX_ASSERTIONS"
  flags+=' -fsanitize=address,undefined -fno-sanitize-recover=all'
  CXX=clang++-16 configure "$1" -DWARREN_BUILD_{TESTS,EXAMPLES}=ON -DWARREN_{WERROR,FUZZ}=ON \
    -DWARREN_SNIPPETS=OFF -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG="$flags" "${@:3}"
}
