#!/bin/sh
# chessopen beside pgn-extract and grep, in one run, and how well the built-in book agrees with a table.
#
#     sh tests/bench/chessopen/speed.sh build/bin/chessopen GAMES.pgn[.xz] OPENINGS.tsv ONLINE.pgn
#
# ONLINE.pgn is an export of Lichess, with clocks, which is repeated to over 200 MB.
# Each time is the median of its runs, by the wall clock. It needs hyperfine and pgn-extract.
set -eu

if [ $# -ne 4 ]; then
    echo "usage: $0 CHESSOPEN GAMES.pgn[.xz] OPENINGS.tsv ONLINE.pgn" >&2
    exit 2
fi
examples=$(cd "$(dirname "$0")/../../../chessopen/examples" && pwd)
scratch=$(mktemp -d)
trap 'cd /; rm -rf "$scratch"' EXIT
trap 'exit 1' INT TERM HUP
cp "$1" "$scratch/chessopen"
cp "$3" "$scratch/table.tsv"
cp "$examples/opera.pgn" "$scratch/one.pgn"
case $2 in
*.xz) xzcat "$2" ;;
*) cat "$2" ;;
esac >"$scratch/games.pgn"
for _ in $(seq $((200000000 / $(wc -c <"$4") + 1))); do
    cat "$4"
done >"$scratch/online.pgn"
cd "$scratch"
PATH=$scratch:$PATH:/usr/games

# seconds RUNS COMMAND
seconds() {
    hyperfine --shell=none --style none --output pipe --runs "$1" --export-csv times.csv "$2" 2>/dev/null
    awk -F, 'NR == 2 { print $4 }' times.csv
}

# compare WORK TARGET COMMAND BASELINE BASELINE-RUNS. A shared machine's speed drifts, so the two
# take turns for five rounds. It prints the middle round, and the worst and the best.
compare() {
    for _ in 1 2 3 4 5; do
        echo "$(seconds 7 "$3") $(seconds "$5" "$4")"
    done | awk '{ print $2 / $1, $1, $2 }' | sort -n | awk -v work="$1" -v target="$2" '
        { ratio[NR] = $1; ours[NR] = $2; theirs[NR] = $3 }
        END {
            printf "%-31s %.3f s against %6.3f s: %5.2f times as fast (%.2f to %.2f; target %s)\n",
                work, ours[3], theirs[3], ratio[3], ratio[1], ratio[5], target
        }'
}

stats="chessopen stats --openings table.tsv"
check="chessopen check"
compare "stats --jobs 1, pgn-extract -e" 70 "$stats --jobs 1 games.pgn" \
    "pgn-extract -s --quiet -e/usr/share/pgn-extract/eco.pgn -o/dev/null games.pgn" 1
# The output goes to a pipe, because grep stops at the first match when it writes to /dev/null.
compare "grep -c, stats --jobs 1, online" "at most 3" "grep -c '^\\[Event' online.pgn" \
    "$stats --jobs 1 online.pgn" 7
compare "check --jobs 1, pgn-extract -r" 15 "$check --jobs 1 games.pgn" \
    "pgn-extract -r -s --quiet games.pgn" 1
compare "stats --jobs 2, --jobs 1" 1.6 "$stats --jobs 2 games.pgn" "$stats --jobs 1 games.pgn" 7
compare "check --jobs 2, --jobs 1" 1.6 "$check --jobs 2 games.pgn" "$check --jobs 1 games.pgn" 7
[ "$($stats --jobs 1 games.pgn | cksum)" = "$($stats --jobs 2 games.pgn | cksum)" ]

ten=$(for _ in $(seq 10); do printf ' games.pgn'; done)
echo "$(seconds 3 "$stats --jobs 1 $ten") $(seconds 15 "$stats --jobs 1 games.pgn")" |
    awk '{ printf "ten times the input takes %.1f times as long\n", $1 / $2 }'
for book in "" "--openings table.tsv"; do
    seconds 100 "chessopen detect $book one.pgn" |
        awk -v book="${book:-(built-in book)}" '{ printf "one game %s: %.1f ms\n", book, 1000 * $1 }'
done
if [ -x /usr/bin/time ]; then
    # shellcheck disable=SC2086 # the words are meant to be split
    cat $ten | /usr/bin/time -f 'peak memory, ten times the input, 16 jobs: %M KB' $stats --jobs 16 - >/dev/null
fi

codes() {
    chessopen detect --format json "$@" games.pgn | sed 's/.*"eco":"\([^"]*\).*/\1/'
}
codes >ours
codes --openings table.tsv | paste - ours |
    awk -F '\t' '{ same += $1 == $2 } END { printf "same code as the table: %.2f%%\n", 100 * same / NR }'
