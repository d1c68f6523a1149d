#!/bin/sh
# A dictionary near the limit of 64 MiB, of the shortest words that can fill it, fits in 256 MB.
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/common.sh"

skip_if_instrumented
# shellcheck disable=SC3045 # a shell or a system without it skips the test
ulimit -v 250000 2>/dev/null || exit 77

letters="a b c d e f g h i j k l m n o p q r s t u v w x"
echo >words.txt
for alphabet in "$letters y z" "$letters y z" "$letters y z" "$letters y z" "$letters"; do
    for letter in $alphabet; do
        sed "s/^/$letter/" words.txt
    done >longer.txt
    mv longer.txt words.txt
done

printf 'new 5x5\nadd Aa H xylem\nsuggest Aa\nexit\ny\n' | exits 0 boardbuilder --dict words.txt
said "Loaded 10967424 words"
said "Aa V X"
