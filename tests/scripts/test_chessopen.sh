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
said "/dev/zero:1: this is binary data"
said "it is a folder"
said "1 games, 33 moves, 3 errors"
exits 1 chessopen --openings /dev/zero
said "binary data"
{ cat many.pgn && printf '1. e4 1-0\n1. d\000'; } >zero.pgn
exits 1 chessopen check zero.pgn
said "zero.pgn:$(($(wc -l <many.pgn) + 2)): this is binary data"
said "the rest was not read"
said "$(($(grep -c '^\[Event ' many.pgn) + 1)) games"

for _ in 1 2 3 4 5 6 7 8 9 10 11 12; do
    printf '[Site "Town"]]\n[White "Ash"]\n\n1. e4 c51-0\n\n'
done >blemished.pgn
exits 0 chessopen detect blemished.pgn
said "blemished.pgn:46: warning: game 10: a closing bracket"
said "chessopen check lists them all"
[ "$(chessopen stats blemished.pgn 2>&1 | grep -c warning)" -eq 11 ] || fail "warnings have no limit"
exits 1 chessopen check blemished.pgn
said "blemished.pgn:56: game 12: a closing bracket"
said "12 games, 24 moves, 12 errors"
for damage in '[Site "Town]\n1. e4 e5 *' '1. e4 ) e5 *' '1. e4 } e5 *' '1. e4 {a {b} c} e5 *'; do
    printf '[Event "Club"]\n%b\n' "$damage" >damaged.pgn
    exits 1 chessopen check damaged.pgn
    said "1 games, 2 moves, 1 errors"
    exits 0 chessopen stats damaged.pgn
    said "damaged.pgn:2: warning: game 1:"
done

printf '[White "Ash"]\n\n1. e4 *\n\n[White "Birch"]\n\n1. e5 *\n' >illegal.pgn
exits 1 chessopen stats illegal.pgn
exits 0 chessopen stats --player Ash illegal.pgn # a game that is left out is not replayed

printf 'W\n4\ne4 e5\nSf3 Sc6\n' >german.txt
exits 0 chessopen detect german.txt
said "german.txt:4: warning: game 1: 2. Sf3 is not a move"
exits 0 sh -c 'printf "2\ngerman.txt\n" | chessopen'
said "Sf3 is not a move"
printf 'C44\tOffen\te4 e5 Sf3 Sc6\n' >german.tsv
[ -z "$(chessopen detect --openings german.tsv german.txt 2>&1 >/dev/null)" ] ||
    fail "a move that the opening has is warned of"

printf 'D80\tGr\303\274nfeld\td4\n' >accent.tsv
printf '[White "M\374ller"]\n\n1. d4 *\n\n[White "M"]\n\n1. d4 *\n' >latin.pgn
printf '[Opening "Gr\374nfeld"]\n[Opening "Gr\303\274nfeld"]\n' >wanted
chessopen detect --format pgn --openings accent.tsv latin.pgn | LC_ALL=C grep -a Opening |
    cmp - wanted || fail "a name does not take its game's encoding"

for command in book stats "explore e4"; do
    # shellcheck disable=SC2086 # the words are meant to be split
    [ -z "$(chessopen $command missing.pgn 2>/dev/null)" ] || fail "$command sums up nothing"
done
exits 1 chessopen explore "e4 e5" games.zst
said 'chessopen explore "1. e4 e5" -'
exits 0 chessopen explore e4 --player nobody opera.pgn
said "no games of 'nobody'"
exits 0 chessopen --family stats opera.pgn
exits 2 chessopen --family check opera.pgn
exits 2 chessopen stats --since 2024 --until 2023-12 opera.pgn
! chessopen detect classics.pgn | grep -q '^classics.pgn:' || fail "a single file gets a heading"
chessopen detect classics.pgn opera.pgn | grep -q '^opera.pgn:' || fail "a second file has no heading"
! printf '2\nclassics.pgn\n' | chessopen | grep -q "is empty" || fail "the menu calls games empty"
printf '2\n"~/italian.txt"\n' | chessopen | grep -q "Detected Opening" || fail "a typed path"

printf 'C20\tShort\te4 e5\nC60\tLong\te4 e5 Nf3 Nc6 Bb5\n' >lines.tsv
echo '1. e4 e5 2. Nf3 Nc6 3. d4 *' >scotch.pgn
exits 0 chessopen detect --openings lines.tsv scotch.pgn
said "left the book with 3. d4"

exits 1 sh -c "yes '[Annotator \"endless, and long enough to be read quickly\"]' | chessopen stats -"
said "larger than the limit"
if [ -w /dev/full ]; then
    exits 1 sh -c 'chessopen detect many.pgn >/dev/full'
    said "no space left"
fi
