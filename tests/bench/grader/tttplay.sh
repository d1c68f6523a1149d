#!/bin/sh
# Times the marking of 200 copies of a tttplay solution, by default the sample one in C++.
# Usage: tttplay.sh BUILD-FOLDER/bin [JOBS [SOLUTION-FOLDER]]
solution=$(cd "${3:-$(dirname "$0")/../../grader/assignments/tttplay/solutions/sample}" && pwd) || exit
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/../../scripts/common.sh"

mkdir class
for student in $(seq 200); do
    cp -R "$solution" "class/$student"
done
hyperfine --runs 1 -n mark "grade mark tttplay --class class --jobs ${2:-2} --csv marks.csv"
[ "$(grep -c ,100,100,marked marks.csv)" = 200 ] || fail "not all had full marks"
