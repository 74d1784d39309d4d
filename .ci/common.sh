# shellcheck shell=bash
# The start of every script in .ci/checks/: strict mode, cmake/setup.sh, the checkout as directory.
set -euo pipefail
# shellcheck source=cmake/setup.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../cmake/setup.sh"
cd "$root"
need git

# files PATTERN...: the project's files that match, committed or not, each ended by a zero byte.
files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }
