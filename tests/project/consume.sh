#!/usr/bin/env bash
# consume.sh ROUTE: builds and runs consumer/ outside the checkout, taking Warren in by that route.
# CTest sets CMAKE, CXX, VERSION, and pcg, fmt and json: the folders with those libraries' headers.
set -euo pipefail
: "${CMAKE:?}" "${CXX:?}" "${VERSION:?}" "${pcg:?}" "${fmt:?}" "${json:?}"

checkout=$(cd "$(dirname -- "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp -R "$checkout/tests/project/consumer" game

# Where this build had to fetch them, they count as installed.
export CMAKE_INCLUDE_PATH=$pcg:$fmt:$json
# These make every search for a header or package come up empty.
bare_machine=(-DCMAKE_FIND_ROOT_PATH="$scratch/root"
  -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY -DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY)

copy_sources() {
  mkdir "$1"
  cp -R "$checkout"/{CMakeLists.txt,LICENSE,cmake,include} "$1"
}

# Installs to root/, by way of another folder to show that an installation can be moved.
install_warren() {
  "$CMAKE" -S "$checkout" -B warren-build -DWARREN_BUILD_{TESTS,EXAMPLES,BENCH}=OFF "$@"
  "$CMAKE" --install warren-build --prefix "$scratch/staged" >/dev/null
  mv staged root
}

build_game() {
  "$CMAKE" -S game -B out -DCMAKE_BUILD_TYPE= "$@"
  "$CMAKE" --build out
}

compile_game() {
  mkdir out
  "$CXX" -std=c++20 "$@" -idirafter "$pcg" game/main.cpp -o out/game
}

case $1 in
  package)
    install_warren
    build_game -DCMAKE_PREFIX_PATH="$scratch/root"
    ;;
  package_io)
    install_warren
    build_game -DCMAKE_PREFIX_PATH="$scratch/root" -DUSE_IO=ON
    ;;
  package_config)
    install_warren
    build_game -DCMAKE_PREFIX_PATH="$scratch/root" -DUSE_CONFIG=ON
    # The game and the command line agree on a config with its own files, and on a saved dungeon of
    # each recipe.
    agree() { [[ $("$WARREN" generate --config "$1" --format json) == *"\"fingerprint\": \"$(out/levels "$1")\""* ]]; }
    agree game/data/level.json
    for recipe in $(out/levels); do
      "$WARREN" generate "$recipe" --seed "a seed" -o saved.json
      agree saved.json
    done
    ;;
  package_compiled)
    install_warren
    build_game -DCMAKE_PREFIX_PATH="$scratch/root" -DUSE_COMPILED=compiled
    ;;
  fetch_content)
    copy_sources repository
    git() { GIT_CONFIG_GLOBAL=/dev/null command git -C repository "$@"; }
    git init -q
    git add .
    git -c user.name=test -c user.email=test@example.invalid commit -qm Release
    git tag release
    build_game -DREPOSITORY="file://$scratch/repository"
    [[ $(out/game) == "$VERSION made a dungeon" ]]
    build_game -DUSE_COMPILED=compiled_core
    ;;
  subdirectory)
    copy_sources game/warren
    build_game -DWARREN_WITH_IO=ON -DUSE_IO=ON
    ;;
  copy)
    cp -R "$checkout/include" include
    compile_game -Iinclude
    ;;
  pkg_config)
    install_warren
    export PKG_CONFIG_PATH=$scratch/root/share/pkgconfig
    pkg-config --exact-version="$VERSION" warren warren-io
    read -ra flags < <(pkg-config --cflags warren)
    compile_game "${flags[@]}"
    ;;
  nothing_installed)
    # A folder laid out like upstream's stands in for the download of pcg-cpp.
    mkdir -p upstream/include
    cp "$pcg"/pcg_*.hpp upstream/include
    install_warren "${bare_machine[@]}" -DWARREN_WITH_IO=OFF -DFETCHCONTENT_FULLY_DISCONNECTED=ON \
      -DFETCHCONTENT_SOURCE_DIR_WARREN_PCG="$scratch/upstream"
    rm -r upstream
    build_game "${bare_machine[@]}" -DCMAKE_PREFIX_PATH="$scratch/root"
    ;;
  tampered_download)
    # A folder stands in for GitHub, and holds other bytes under the name of the pinned archive.
    revision=$(sed -n 's|^set(pin_pcg imneme/pcg-cpp ||p' "$checkout/cmake/pins.cmake")
    mkdir -p upstream/include mirror/imneme/pcg-cpp/archive
    cp "$pcg"/pcg_*.hpp upstream/include
    tar -czf "mirror/imneme/pcg-cpp/archive/$revision.tar.gz" upstream
    if (install_warren "${bare_machine[@]}" -DWARREN_WITH_IO=OFF -DWARREN_MIRROR="$scratch/mirror") >log 2>&1; then exit 1; fi
    grep -q 'does not match expected value' log
    exit
    ;;
  *) exit 2 ;;
esac

[[ $(out/game) == "$VERSION made a dungeon" ]]
