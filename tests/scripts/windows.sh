#!/bin/sh
# What Windows does differently, tried under Wine. The argument is a Windows build's bin folder.
export WINEPREFIX="${WINEPREFIX:-$HOME/.wine}" WINEDEBUG=-all LC_ALL=C.UTF-8
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/common.sh"

windows() {
    program=$1
    shift
    wine "$build_dir/bin/$program.exe" "$@"
}

# Only Windows's own libraries are needed.
for program in "$build_dir"/bin/*.exe "$build_dir"/assignment/*.exe; do
    x86_64-w64-mingw32-objdump -p "$program" | grep 'DLL Name' >libraries
    ! grep -Eiv 'kernel32|msvcrt|api-ms-win-crt' libraries || fail "$program needs another DLL"
done

# Names with accents, and a Ctrl-Z in the middle of a file.
printf 'x,1,1\r\n\032o,2,2\r\n' >año-小.txt
exits 0 windows tttreplay año-小.txt
said "Total moves: 2"
exits 1 windows tttreplay mañana.txt
said "mañana.txt: cannot open: no such file"

# A save replaces a file, keeps one of another kind, and tells two files apart.
printf 'cat\ncow\n' >words.txt
echo 'My own essay, on cats.' >café.txt
exits 0 windows boardbuilder generate --dict words.txt -o café.txt
said café.txt.bak
grep -q essay café.txt.bak || fail "the essay was lost"
exits 0 windows boardbuilder generate --dict words.txt --size 9x9 -o café.txt
grep -qx '9 x 9' café.txt || fail "the board was not replaced"
if windows boardbuilder generate --dict words.txt -o ./WORDS.txt 2>said; then
    fail "the input was replaced"
fi
[ -z "$(find . -name '*.saving-*')" ] || fail "a temporary file was left"

# A game that is left goes under %LOCALAPPDATA%, and is found there.
unset XDG_DATA_HOME
echo quit | exits 0 windows scrabble pets --players Bot,Zoë
said 'AppData\Local'
echo quit | exits 0 windows scrabble --continue
said Zoë

# Several threads give what one does.
for count in $(seq 2000); do
    printf '[Round "%s"]\n\n1. e4 c5 2. Nf3 d6 { %0200d } 1-0\n\n' "$count" 0
done >games.pgn
windows chessopen detect --format csv --jobs 1 games.pgn >one.csv
windows chessopen detect --format csv --jobs 4 games.pgn | cmp - one.csv
[ "$(grep -c Sicilian one.csv)" = 2000 ] || fail "games were lost"
echo "The Windows build passed."
