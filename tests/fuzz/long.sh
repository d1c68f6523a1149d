#!/bin/sh
# Fuzzes for a long time, in a build made with BOARD_FUZZ, and prints each target's last line.
# Usage: long.sh BUILD SECONDS [COMPONENT/NAME...]. Logs and findings go to BUILD/tests/fuzz.
set -eu
inputs=$(cd "$(dirname "$0")" && pwd)
folder=$(cd "$1/tests/fuzz" && pwd)
seconds=$2
shift 2
cd "$inputs"
[ $# -gt 0 ] || set -- */*.c
cd "$folder"

status=0
for target in "$@"; do
    target=${target%.c}
    name=${target%/*}_${target#*/}
    "./fuzz_$name" -max_total_time="$seconds" -timeout=20 -close_fd_mask=3 "$name" "$inputs/$target" \
        >"$name.log" 2>&1 || status=1
    echo "$target: $(tail -n 1 "$name.log")"
done
exit $status
