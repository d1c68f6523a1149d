# shellcheck shell=sh
# Sourced by each test script, whose first argument is the folder of the programs. The test runs in
# a fresh folder, which is also its HOME, with the programs and the grader on its PATH.
set -eu

# shellcheck disable=SC2034 # for the tests
source_dir=$(cd "$(dirname "$0")/../.." && pwd)
build_dir=$(cd "$1/.." && pwd)
scratch=$(mktemp -d)
cd "$scratch"
export PATH="$build_dir/bin:$build_dir/tests:$PATH" HOME="$scratch" XDG_DATA_HOME="$scratch/data"
trap 'cd /; rm -rf "$scratch"' EXIT
trap 'exit 1' INT TERM HUP

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

skip_if_instrumented() {
    if [ -n "${BOARD_SANITIZE:-}" ] || grep -q -- --coverage "$build_dir/CMakeCache.txt"; then
        exit 77
    fi
}

# exits STATUS COMMAND...: runs the command, with all that it prints kept in the file `said`.
exits() {
    wanted=$1
    shift
    status=0
    "$@" >said 2>&1 || status=$?
    [ "$status" = "$wanted" ] || fail "status $status, not $wanted, from $*: $(tail -n 20 said)"
}

# said TEXT: the last command printed this.
said() {
    grep -qF -- "$1" said || fail "no '$1' in: $(tail -n 20 said)"
}
