# shellcheck shell=bash
# The start of every script in .ci/checks/: strict mode, cmake/setup.sh, the checkout as directory.
set -euo pipefail
# shellcheck source=cmake/setup.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../cmake/setup.sh"
cd "$root"
need git

# shellcheck disable=SC2034 # For the checks that call a compiler themselves.
strict=(-Werror -Wall -Wextra -Wpedantic -Wshadow -Wundef -Wconversion -Wsign-conversion)

# files PATTERN...: the project's files that match, committed or not, each ended by a zero byte.
files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

# Exports WARREN, unless it is set: the command line that tests/run has built, or else that of examples/run.
find_warren() {
  if [[ -z ${WARREN:-} ]]; then
    if [[ -f build/run/tests/arguments ]]; then
      alone build tests warren
      WARREN=$root/build/run/tests/bin/warren
    else
      "$root/examples/run" --version >/dev/null
      WARREN=$root/build/bin/warren
    fi
  fi
  export WARREN
}
