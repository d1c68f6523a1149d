#!/bin/sh
# chessopen beside pgn-extract, in one run, and how well the built-in book agrees with a table.
#
#     sh tests/bench/chessopen/speed.sh build/bin/chessopen GAMES.pgn[.xz] OPENINGS.tsv
#
# Each time is the median of its runs, by the wall clock. It needs hyperfine and pgn-extract.
set -eu

if [ $# -ne 3 ]; then
    echo "usage: $0 CHESSOPEN GAMES.pgn[.xz] OPENINGS.tsv" >&2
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
cd "$scratch"
PATH=$scratch:$PATH:/usr/games

# seconds RUNS COMMAND
seconds() {
    hyperfine --shell=none --style none --runs "$1" --export-csv times.csv "$2" 2>/dev/null
    awk -F, 'NR == 2 { print $4 }' times.csv
}

# compare WORK SECONDS BASELINE-SECONDS TARGET
compare() {
    awk -v work="$1" -v ours="$2" -v theirs="$3" -v target="$4" 'BEGIN {
        printf "%-34s %7.3f s against %7.3f s: %5.1f times as fast (target %s)\n",
            work, ours, theirs, theirs / ours, target
    }'
}

stats="chessopen stats --openings table.tsv"
stats_one=$(seconds 15 "$stats --jobs 1 games.pgn")
stats_two=$(seconds 15 "$stats --jobs 2 games.pgn")
check_one=$(seconds 15 "chessopen check --jobs 1 games.pgn")
check_two=$(seconds 15 "chessopen check --jobs 2 games.pgn")
eco=/usr/share/pgn-extract/eco.pgn
compare "stats --jobs 1, pgn-extract -e" "$stats_one" \
    "$(seconds 3 "pgn-extract -s --quiet -e$eco -o/dev/null games.pgn")" 50
compare "check --jobs 1, pgn-extract -r" "$check_one" \
    "$(seconds 3 "pgn-extract -r -s --quiet games.pgn")" 15
compare "stats --jobs 2, --jobs 1" "$stats_two" "$stats_one" 1.6
compare "check --jobs 2, --jobs 1" "$check_two" "$check_one" 1.6
[ "$($stats --jobs 1 games.pgn | cksum)" = "$($stats --jobs 2 games.pgn | cksum)" ]

ten=$(for _ in $(seq 10); do printf ' games.pgn'; done)
echo "$(seconds 3 "$stats --jobs 1 $ten") $stats_one" |
    awk '{ printf "ten times the input takes %.1f times as long\n", $1 / $2 }'
for book in "" "--openings table.tsv"; do
    seconds 100 "chessopen detect $book one.pgn" |
        awk -v book="${book:-(built-in book)}" '{ printf "one game %s: %.1f ms\n", book, 1000 * $1 }'
done
if [ -x /usr/bin/time ]; then
    # shellcheck disable=SC2086 # the words are meant to be split
    cat $ten | /usr/bin/time -f 'peak memory, ten times the input, 16 jobs: %M KB' $stats --jobs 16 - >/dev/null
fi

families() {
    chessopen detect --format json "$@" games.pgn | sed 's/.*"name":"\([^:"]*\).*/\1/'
}
families >ours
families --openings table.tsv | paste - ours |
    awk -F '\t' '{ same += $1 == $2 } END { printf "same family as the table: %.2f%%\n", 100 * same / NR }'
