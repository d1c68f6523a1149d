#!/bin/sh
# Every board that boardbuilder makes passes its own check, and plays to its end in scrabble.
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/common.sh"

# plays_out PLAYERS: each word scores a point, so the points add up only on a covered board.
plays_out() {
    exits 0 boardbuilder check board.txt
    words=$(sed 's/.*, \([0-9]*\) word.*/\1/' said)
    exits 0 scrabble board.txt --players "$1" --seed "$seed"
    said "Final scores"
    points=$(sed -n '/^Final scores/,$s/^Bot[0-9]: \([0-9]*\)$/\1/p' said |
        awk '{ sum += $1 } END { print sum }')
    [ "$points" = "$words" ] || fail "$points points on $words words: $(cat board.txt)"
}

seed=0
for size in 1x9 3x3 4x7 20x2 6x6 8x12 10x10 15x15 20x20; do
    for players in Bot1,Bot2 Bot1,Bot2:easy,Bot3:first Bot1,Bot2,Bot3,Bot4; do
        seed=$((seed + 1))
        exits 0 boardbuilder generate --size "$size" --seed "$seed" --effort 1 -o board.txt
        plays_out "$players"
    done
done

# A teacher's list with no size, through standard output.
boardbuilder generate --dict "$source_dir/boardbuilder/examples/spelling.txt" --effort 5 >board.txt
plays_out Bot1,Bot2
[ "$words" = 15 ] || fail "$words of the list's 15 words"

# A board begun in the editor, and finished by fill.
printf '\nnew 9x9\nadd Aa H cat\nadd Ff V frog\nfill\nexport board.txt\ny\nexit\n' >commands
exits 0 boardbuilder --effort 2 <commands
grep -q "^Ff V FROG$" board.txt || fail "not exported: $(cat said)"
plays_out Bot1,Bot2
