#!/bin/sh
# tttplay --record, and the files that it meets.
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/common.sh"

holds() {
    [ "$(paste -s -d ' ' "$1")" = "$2" ] || fail "$1 holds: $(cat "$1")"
}

echo "A whole game, half a game, and no move at all"
printf '5\n1\n9\n' | exits 0 tttplay --record game.txt
holds game.txt "x,2,2 o,2,3 x,1,1 o,3,1 x,3,3"
echo 5 | exits 1 tttplay --record game.txt --marker o
holds game.txt "o,2,2 x,2,3"
exits 1 tttplay --record game.txt </dev/null
holds game.txt "o,2,2 x,2,3"
set -- ./*.bak*
[ ! -e "$1" ] || fail "an older record was backed up"

echo "Any other file is kept first, and so is a game with notes"
for text in 'My essay' 'x,1,1\nand then my essay' 'player,row,column,note\nx,1,1,clever' '\0\1\2'; do
    printf '%b\n' "$text" >essay.txt
    cp essay.txt before
    echo 5 | exits 1 tttplay --record essay.txt
    holds essay.txt "x,2,2 o,2,3"
    cmp before "$(sed -n 's/.* kept as //p' said)"
done
set -- essay*.bak*
[ $# -eq 4 ] || fail "one backup replaced another: $*"
