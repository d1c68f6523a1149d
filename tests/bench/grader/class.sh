#!/bin/sh
# Times the marking of 200 tttreplay submissions. Usage: class.sh BUILD-FOLDER/bin
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/../../scripts/common.sh"

for student in $(seq 200); do
    mkdir "$student"
    cp "$build_dir/bin/tttreplay" "$student/a.out"
done
hyperfine --runs 5 'grade tttreplay */a.out --csv marks.csv'
