#!/bin/sh
# The strength of the bots, and the expert's time.
#
#     sh tests/bench/scrabble/match.sh build/bin/scrabble GAMES BOARD...
#
# A BOARD is a file or a built-in board's name. The results are the same on every machine. The time
# is user CPU time for a whole game, on one core.
set -eu

if [ $# -lt 3 ]; then
    echo "usage: $0 SCRABBLE GAMES BOARD..." >&2
    exit 2
fi
scrabble=$1
games=$2
shift 2

# match BOARD LEVEL LEVEL. The last line of `times` is the children's, as in `0m1.25s 0m0.00s`.
match() {
    ("$scrabble" "$1" --players "Bot:$2,Bot2:$3" --games "$games" --seed 1 && times) |
        awk -v pair="$2 against $3" -v games="$games" '
            NR == 1 { wins = $2; draws = $4; losses = $6 }
            { split($1, time, /[ms]/) }
            END {
                if (NR == 0) exit 1
                printf "  %-22s %5d wins (%5.1f%%) %5d draws %5d losses %8.4f s a game\n", pair,
                    wins, 100 * wins / games, draws, losses, (60 * time[1] + time[2]) / games
            }'
}

for board in "$@"; do
    echo "$board, $games games"
    match "$board" easy first
    match "$board" normal first
    match "$board" expert first
    match "$board" expert normal
done
