#!/bin/sh
# What chessopen does with pipes, devices, and its own output.
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/common.sh"
cp "$source_dir"/chessopen/examples/* .

cp classics.pgn many.pgn
for _ in 1 2 3 4 5 6 7 8 9; do
    cat many.pgn many.pgn >more.pgn
    mv more.pgn many.pgn
done
for command in "detect --format json" "detect --format pgn" stats "explore e4" book check; do
    # shellcheck disable=SC2086 # the words are meant to be split
    chessopen $command --jobs 1 - <many.pgn >one && chessopen $command --jobs 5 - <many.pgn >five
    cmp one five || fail "--jobs changes the output of $command"
done

chessopen book --openings small-book.txt classics.pgn >counted.txt
chessopen book --openings counted.txt classics.pgn | cmp - counted.txt || fail "book drifts"
chessopen detect --format pgn classics.pgn >named.pgn
chessopen detect --format pgn named.pgn | cmp - named.pgn || fail "tags are set twice"
grep -v -e '^\[ECO ' -e '^\[Opening ' named.pgn | cmp - classics.pgn || fail "more than tags changed"

printf '\050\265\057\375' >games.zst
exits 1 chessopen stats games.zst
said "zstdcat games.zst | chessopen stats -"
exits 1 chessopen check /dev/zero . missing.pgn opera.pgn
said "/dev/zero: this is binary data"
said "it is a folder"
said "1 games, 33 moves, 3 errors"
exits 1 chessopen --openings /dev/zero
said "binary data"
if [ -w /dev/full ]; then
    exits 1 sh -c 'chessopen detect many.pgn >/dev/full'
    said "no space left"
fi
