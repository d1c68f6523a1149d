#!/bin/sh
# tttplay's assignment forbids arrays. C cannot declare or index one without a bracket, so the model
# answer must not hold one, even in a comment.
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/common.sh"
cd "$source_dir"

# <: and ??( are other spellings of the bracket. grep exits with 1 only if it read every file and
# found nothing.
status=0
grep -nF -e '[' -e '<:' -e '??(' -e 'alloc(' tttplay/assignment/*.[ch] || status=$?
[ "$status" -eq 1 ] || fail "the model must declare no array"

# The assignment's third option: a header and a source file for each of its four functions.
for function in board_draw range_check availability_check winner_check; do
    grep -q " $function(.*);" "tttplay/assignment/$function.h"
    grep -q " $function(" "tttplay/assignment/$function.c"
done
