#!/bin/sh
# Marking again loses nothing that a person wrote. Most students here have no source, which is quick.
# shellcheck source=tests/scripts/marking.sh
. "$(dirname "$0")/marking.sh"

mark() {
    exits 0 grade mark tttreplay --csv marks.csv "$@"
}
no_backup() {
    [ -z "$(find . -name '*.bak')" ] || fail "a needless backup: $(cat said)"
}
# backed_up TEXT: the last command said that it made a backup, which holds the text.
backed_up() {
    said 'is now kept as'
    holds "$(find . -name '*.bak')" "$1"
    find . -name '*.bak' -delete
}
mkdir -p class/007 class/ada class/bo one/ada

# A sheet that nobody has touched is replaced, with a backup only if rows would vanish.
mark --class class --reports feedback
write class/ada/main.c 'no C'
mark --class class --reports feedback
row 'ada,0,100,build-failed'
no_backup
rm class/ada/main.c
echo 'My own words' >>feedback/ada.txt
mark --class class --reports feedback
backed_up 'My own words'
mark --class one
backed_up 'bo,0,100'
[ "$(wc -l <marks.csv)" = 2 ] || fail "$(cat marks.csv)"

# An edited cell of the grader's.
sed -i 's/^ada,0,/ada,55,/' marks.csv
mark --class class
backed_up 'ada,55,'
sed -i 's/^ada,0,\(.*\),$/ada,55,\1,Mine/' marks.csv
mark --class class
said 'ada had 55 points, and now has 0.'
backed_up 'ada,55,'

# A title, a column in the middle, a formula, a row, and an id that lost its zeros.
sed -i 's/^\([^,]*\),/\1,,/; 1s/,,/,tutor,/; s/^007,,/7,=A1,/; 1iWeek 1' marks.csv
echo 'on paper,,80,100' >>marks.csv
mkdir class/cy
for _ in 1 2; do
    mark --class class
    row 'Week 1,'
    row 'student,tutor,points,'
    row '007,=A1,0,'
    row 'ada,.*,Mine$'
    row 'on paper,,80,100,'
    [ "$(wc -l <marks.csv)" = 7 ] || fail "$(cat marks.csv)"
done
said '4 marked again, 0 added, and 1 left alone'
no_backup

# An extension that is named by its path, and a rubric that changes.
right late/bo.c
write rubric.txt 'style 10 by-hand' 'file-closed 2.5' '2d-array drop'
mark late/bo.c --rubric rubric.txt
row 'bo,,\([0-9]*\.5\),\1,marked,'
sed -i 's/^\(bo,.*\),,,$/\1,8,,/' marks.csv
write rubric.txt 'style 20 by-hand'
mark --class one --rubric rubric.txt
said 'The column style (10) is now style (20)'
row 'student,.*,review,style (20),adjust,comment$'
row 'bo,.*,8,,$'
rm -f ./*.bak

# Another assignment's sheet is never merged, whether its columns or the grader's note tell.
cp marks.csv ours.csv
rm .board-grade
exits 0 grade mark tttplay --class class --csv marks.csv
backed_up Mine
lacks Mine marks.csv
for name in first second; do
    write $name/README.md '# A task'
    write $name/cases/adjust/stdout 3
    write $name/cases/review/stdout 4
done
exits 0 grade mark ./first --class class --csv own.csv
sed -i 's/^\(ada,.*\),,$/\1,2,Mine/' own.csv
exits 0 grade mark ./first --class class --csv own.csv
grep -q '^ada,.*,0,0,.*,2,Mine$' own.csv || fail "a case took a person's column: $(cat own.csv)"
exits 0 grade mark ./second --class class --csv own.csv
backed_up Mine
lacks Mine own.csv
cp ours.csv marks.csv
exits 0 grade tttreplay "$build_dir/bin/tttreplay" --csv marks.csv
backed_up Mine

# A sheet from before there were columns for a person, to which one was added.
exits 0 grade mark tttreplay --class one --csv /dev/stdout
checks=$(sed -n '1s/,warnings,.*//p' said)
write old.csv "$checks,notes" "ada,0,100,no-source$(echo "$checks" | sed 's/[^,]//g; s/,,,//'),Mine"
exits 0 grade mark tttreplay --class class --csv old.csv
grep -q '^student,.*,warnings,memory,review,adjust,comment,notes$' old.csv || fail "$(cat old.csv)"
grep -q '^ada,.*,Mine$' old.csv || fail "$(cat old.csv)"

for option in --csv --gradescope --page; do
    exits 1 grade mark tttreplay --class class $option absent/file
    [ "$(cat said)" = 'grade: absent/file: cannot save: no such file or folder' ] || fail "$(cat said)"
done
exits 2 grade mark tttreplay --class class --csv both --page both
