#!/bin/sh
# Each model answer, handed in as source, gets full marks. That includes the checks that no expected
# output can make, such as those of named functions and of closing the file.
# shellcheck source=tests/scripts/marking.sh
. "$(dirname "$0")/marking.sh"

# The grader compiles the models itself, so another build of ours would only repeat this one.
skip_if_instrumented

for program in tttreplay tttplay chessopen scrabble boardbuilder; do
    exits 0 grade mark $program "$source_dir/$program/assignment"
    said "Mark: 100 of 100"
done

# The models open files through libboard, and the grader must see through that.
cp -R "$source_dir/tttreplay/assignment" unclosed
sed '/reader_close/d' "$source_dir/tttreplay/assignment/main.c" >unclosed/main.c
exits 1 grade mark tttreplay unclosed
said "FAIL file-closed"
