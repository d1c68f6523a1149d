#!/bin/sh
# Times the marking of 200 tttreplay sources beside compiling them, and then the exact diff of the
# 200 programs. Usage: class.sh BUILD-FOLDER/bin [JOBS]
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/../../scripts/common.sh"

# From here, source_dir is tests/.
jobs=${2:-2}
for student in $(seq 200); do
    mkdir -p "class/$student" "built/$student"
    cp "$source_dir/scripts/student.c" "class/$student/main.c"
done
hyperfine --runs 3 \
    -n compile "seq 200 | xargs -P $jobs -I N cc class/N/main.c -o built/N/a.out" \
    -n mark "grade mark tttreplay --class class --jobs $jobs --csv marks.csv --reports feedback"
[ "$(grep -c ,100,100,marked marks.csv)" = 200 ] || fail "not all had full marks"
hyperfine --runs 3 -n 'exact diff' "grade tttreplay built/*/a.out --jobs $jobs"
