#!/bin/sh
# boardbuilder's stated limits, which take inputs too long for a golden case, and the files it writes.
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/common.sh"

# words COUNT: that many different words of four letters, from AAAA on.
words() {
    awk -v count="$1" 'BEGIN {
        for (i = 0; i < count; i++) {
            printf "%c%c%c%c\n", 97 + i % 26, 97 + i / 26 % 26, 97 + i / 676 % 26, 97 + i / 17576
        }
    }'
}

# repeat COUNT LINE
repeat() {
    awk -v count="$1" -v line="$2" 'BEGIN { while (count-- > 0) print line }'
}

lines_with() {
    grep -c -- "$1" said || true
}

# Undo goes back 500 steps.
{ printf '\nnew 1x3\n' && repeat 251 'add cat\nremove cat' && repeat 501 undo; } >commands
exits 0 boardbuilder <commands
[ "$(lines_with Undone)" = 500 ] || fail "$(lines_with Undone) steps of undo"
said "There is nothing to undo."

# A list of up to 200 words is wanted whole, so those left out are named, ten to a line.
words 200 >short.txt
exits 0 boardbuilder generate --dict short.txt --effort 1
grep -qE 'could not place ([A-Z]{4}, ){9}[A-Z]{4}$' said || fail "not ten names: $(cat said)"
words 201 >long.txt
exits 0 boardbuilder generate --dict long.txt --effort 1
said "15 x 15"
said "no board holds all 201 words"

# A heading may stand below a title of 20 lines.
{ repeat 20 Animals, && printf 'Clue,Spellings\npet,cat\n'; } >titled.tsv
exits 0 boardbuilder generate --dict titled.tsv --effort 1
said "'Spellings' is taken for a heading"
{ echo "Week three," && cat titled.tsv; } >longer.tsv
exits 0 boardbuilder generate --dict longer.tsv --effort 1
[ "$(lines_with heading)" = 0 ] || fail "a heading below 21 lines"

# A seed gives the same board in every release, also when the search draws a part of the list.
words 6000 >sampled.txt
for list in sampled.txt "$source_dir/boardbuilder/examples/spelling.txt"; do
    boardbuilder generate --dict "$list" --seed 3 --effort 20 2>/dev/null | cksum
done >said
said "79043589 981"
said "386465860 511"

# A file's name at the first question is the dictionary, even if it is a command too.
echo cat >new
echo new | exits 0 boardbuilder
said "Loaded 1 word from new."

# `-o -` is standard output, and a sheet goes neither over its board nor under a picture's name.
printf '1 x 3\nAa H CAT\n' >board.txt
exits 0 boardbuilder print board.txt -o -
said "<svg"
for output in ./board.txt sheet.pdf sheet.PNG sheet.jpg sheet.jpeg; do
    exits 2 boardbuilder print board.txt -o "$output"
done
exits 2 boardbuilder print board.txt --tile 30 -o sheet.svg
exits 0 boardbuilder print board.txt --lowercase
said "<!DOCTYPE html>"

# A file of another kind is kept under another name, and one of the same kind is simply replaced.
# replaces_safely OUTPUT COMMAND...: an editor is given the command in `typed`.
replaces_safely() {
    output=$1
    shift
    printf '3 x 4\nis twelve\n' >"$output"
    printf '\nnew 3x3\nadd cat\n%s %s\ny\n' "${typed:-show}" "$output" >commands
    exits 0 "$@" <commands
    said "kept as $output.bak"
    grep -q "is twelve" "$output.bak" || fail "no backup from $*"
    rm "$output.bak"
    exits 0 "$@" <commands
    [ ! -e "$output.bak" ] || fail "a backup of its own output from $*"
}
replaces_safely out.txt boardbuilder generate --size 4x4 --effort 1 -o out.txt
replaces_safely out.svg boardbuilder print board.txt -o out.svg
replaces_safely out.html boardbuilder print board.txt -o out.html
typed="export"
replaces_safely out.txt boardbuilder
typed="print"
replaces_safely out.html boardbuilder

# A caption stays, above the drawing or below it, while the drawing changes.
cat >captioned.txt <<'END'
2 x 3
Aa H CAT

Week 5

  by Ana
-----

  a b c
 +-+-+-+
A|C|A|T|
 +-+-+-+
B| | | |
 +-+-+-+

***
CAT
END
cat >expected.txt <<'END'
2 x 3
Aa H CAT
Ab V AT

Week 5

  by Ana
-----

  a b c
A C A T
B . T .

***
CAT
END
cp captioned.txt before.txt
printf 'add Ab V at\nexport\n\n' | exits 0 boardbuilder captioned.txt
said "Cancelled."
cmp before.txt captioned.txt || fail "an empty answer in a script overwrote the board"
printf 'add Ab V at\nexport captioned.txt\nexport copy.txt\n' | exits 0 boardbuilder captioned.txt
diff expected.txt captioned.txt
diff expected.txt copy.txt
[ ! -e captioned.txt.bak ] || fail "a backup of the board's own file"

# A file of another of our kinds gets the command for it.
printf 'cat\ndog\nhen\n' >list.txt
for command in "" check print; do
    # shellcheck disable=SC2086 # the editor has no command's name
    exits 1 boardbuilder $command list.txt
    said "boardbuilder generate --dict list.txt"
done
for board in board.txt captioned.txt; do
    boardbuilder generate --effort 1 --dict "$board" >said 2>&1 || true
    said "scrabble $board"
done

# A file hides the built-in board of its name.
exits 0 boardbuilder check pets
said "pets: 7 x 7"
cp board.txt pets
exits 0 boardbuilder check pets
said "pets: 1 x 3"

# --all changes nothing when every word crosses.
spelling=$source_dir/boardbuilder/examples/spelling.txt
boardbuilder generate --dict "$spelling" --effort 5 >expected.txt
boardbuilder generate --dict "$spelling" --effort 5 --all | diff expected.txt -
exits 2 boardbuilder generate --all
exits 1 boardbuilder generate --all --dict long.txt

# Ten words that would need two sheets fit one, and print points the way.
echo "badge, edge, bridge, dodge, fudge, age, huge, change, charge, village" >ten.txt
exits 0 boardbuilder generate --dict ten.txt -o ten-board.txt
exits 0 boardbuilder print ten-board.txt -o ten.html
said "generate --one-page"
exits 0 boardbuilder generate --dict ten.txt --one-page -o ten-board.txt
said "10 words"
exits 0 boardbuilder print ten-board.txt -o ten.html
[ "$(lines_with one-page)" = 0 ] || fail "advice for a board in one piece"
[ "$(grep -c 'class="board"' ten.html)" = 1 ] || fail "--one-page gave several"
exits 0 boardbuilder print garden -o ten.html
[ "$(lines_with one-page)" = 0 ] || fail "advice for a board that no page could hold"
exits 1 boardbuilder generate --dict ten.txt --one-page --tile 30 --all
said "7 x 6"
said "try a smaller --tile"
exits 2 boardbuilder generate --one-page --size 5x5
exits 2 boardbuilder generate --tile 30

# Words cross only on the very same letter, and the accents reach the paper.
printf 'Ñu\nno\n' >accents.txt
exits 0 boardbuilder generate --dict accents.txt --accents keep
said "could not place"
exits 0 boardbuilder generate --dict accents.txt --accents keep --all -o accented.txt
exits 0 boardbuilder print accented.txt
[ "$(lines_with '>Ñ<')" = 2 ] || fail "no cell and tile with the accent"
exits 0 boardbuilder print accented.txt --lowercase --dict accents.txt
said "<li>Ñu</li>"
[ "$(lines_with '>ñ<')" = 2 ] || fail "no cell and tile with the small letter"
exits 2 boardbuilder print accented.txt --dict accents.txt -o accents.txt

# The drawing of such a board is no caption, and plain words do not cross its accents.
exits 0 boardbuilder generate --dict accents.txt --accents keep --all -o accented.txt
[ ! -e accented.txt.bak ] || fail "a backup of a bare board"
printf '3 x 2\nAa H ÑU\n\n  a b\nA N U\nB . .\nC . .\n' >accented.txt
printf 'no\nnut\n' >plain.txt
printf 'fill\nexport accented.txt\n' | exits 0 boardbuilder accented.txt --dict plain.txt
said "Nothing added"
printf '3 x 2\nAa H ÑU\n\n  a b\nA Ñ U\nB . .\nC . .\n' | diff - accented.txt

# A board whose words cross on letters that differ in their accent still opens.
printf '3 x 3\nAa H AVÓ\nAc V OVO\n' >mixed.txt
exits 0 boardbuilder check mixed.txt
said "every accent is left out, because OVO clashes at Ac"
