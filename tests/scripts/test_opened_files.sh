#!/bin/sh
# tttreplay's assignment: it opens the named file and no other, and closes it.
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/common.sh"

# A sanitizer opens files of its own.
skip_if_instrumented
strace -o calls true 2>/dev/null || exit 77

echo x,2,2 >game.txt
exits 0 strace -o calls -e trace=/^open,close tttreplay game.txt
# The loader opens the C library before the program starts.
opened=$(grep '^open' calls | grep -v '\.so[."]')
case $opened in
*'"game.txt", O_RDONLY'*) [ "$(echo "$opened" | wc -l)" -eq 1 ] || fail "it opened more: $opened" ;;
*) fail "it did not open game.txt: $opened" ;;
esac
sed -n '/game\.txt/,$p' calls | grep -q "^close(${opened##*= })" || fail "it left the file open"
