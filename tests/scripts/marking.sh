# shellcheck shell=sh
# Sourced by the tests of `grade mark`, which needs Linux, both compilers and bsdtar.
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/common.sh"

[ "$(uname)" = Linux ] || exit 77
for tool in cc c++ make bsdtar; do
    command -v $tool >/dev/null || exit 77
done
export LC_ALL=C.UTF-8

has_sandbox() {
    bwrap --unshare-pid --unshare-net --ro-bind / / --proc /proc true 2>/dev/null
}

# right FILE [SED-SCRIPT]: writes a correct tttreplay, changed by the script if there is one.
right() {
    mkdir -p "$(dirname "$1")"
    sed "${2:-}" "$source_dir/tests/scripts/student.c" >"$1"
}

# wrong FILE: writes one that never closes its file, which costs it that check alone.
wrong() {
    right "$1" '/fclose/d'
}

# write FILE LINE...
write() {
    mkdir -p "$(dirname "$1")"
    file=$1
    shift
    printf '%s\n' "$@" >"$file"
}

# pack ZIP FOLDER: zips all that is in the folder, and removes it.
pack() {
    mkdir -p "$(dirname "$1")"
    bsdtar --format zip -cf "$1" -C "$2" .
    rm -r "$2"
}

# row PATTERN: marks.csv has a row that starts so.
row() {
    grep -q -- "^$1" marks.csv || fail "no row '$1' in: $(cat marks.csv said)"
}

# holds FILE TEXT
holds() {
    grep -qF -- "$2" "$1" || fail "no '$2' in $1: $(head -n 40 "$1")"
}

# lacks TEXT PATH...: no file there holds the text.
lacks() {
    text=$1
    shift
    grep -rF -- "$text" "$@" || [ $? != 1 ] || return 0
    fail "'$text' is in $*"
}

# The start of a row with full marks, and with some.
# shellcheck disable=SC2034 # for the tests
full='100,100,marked' partial='[1-9][0-9],100,marked'
