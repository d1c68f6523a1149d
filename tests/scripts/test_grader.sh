#!/bin/sh
# The grader, as a teaching assistant uses it: on right, wrong and unruly submissions.
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/common.sh"

# submission NAME COMMANDS: writes a shell script to be marked.
submission() {
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

"${CC:-cc}" -o student "$source_dir/tests/scripts/student.c"
exits 0 grade tttreplay ./student
said " passed, 0 failed"
for mistake in last-divider swapped trailing-space last-line-lost wrong-total fixed-name x-starts; do
    exits 1 env MISTAKE=$mistake grade tttreplay ./student
    said "stdout differs at line"
done
exits 0 env MISTAKE=trailing-space grade tttreplay ./student --lenient
exits 1 env MISTAKE=swapped grade tttreplay ./student --lenient
exits 1 grade tttreplay ./student --all

# A teacher's own case, recorded from a reference program.
mkdir -p cases/greeting/folder temporary
echo "'two words'" >cases/greeting/args
echo typed >cases/greeting/stdin
echo stored >cases/greeting/folder/file
# shellcheck disable=SC2016 # for the submission to expand
submission reference 'echo "$1"; cat - folder/file; ls; echo changed >folder/file; exit 3'
exits 1 grade own ./reference --cases cases
said "use --update"
exits 0 grade own ./reference --cases cases --update
printf 'two words\ntyped\nstored\nfolder\n' | cmp - cases/greeting/stdout
echo 3 | cmp - cases/greeting/status
exits 0 grade own ./reference --cases cases/greeting/

# No submission stops the class, or leaves a process or a folder behind.
submission loops "trap '' TERM; while :; do :; done"
submission floods "trap '' XFSZ; while :; do yes; done"
submission crashes 'kill -SEGV $$'
submission garbles "printf '\\377\\000\\033[2J\"'; mkdir locked; touch locked/file; chmod 0 locked"
submission '=forks' "sleep 100 & echo \$! >'$scratch/child'"
exits 1 env TMPDIR="$scratch/temporary" grade own loops floods crashes garbles =forks absent \
    reference --cases cases --timeout 2 --csv marks.csv
said "timed out after 2 s"
said "too much output"
said "signal 11"
said '"\xff\x00\x1b[2J""'
said "exit status 0, expected 3"
said "cannot run the program"
said "1 passed, 6 failed"
rmdir temporary
case $(cut -d " " -f 3 "/proc/$(cat child)/stat" 2>/dev/null) in
S | R) fail "a submission's child is still running" ;;
esac
exits 0 cat marks.csv
said "'=forks,0,1,1,greeting"
said "reference,1,0,1,"

# CMake has a JSON parser, so the tests need no other.
exits 1 grade own garbles --cases cases --gradescope results.json
cat >read.cmake <<'END'
file(READ results.json json)
foreach(field name score max_score status visibility output)
  string(JSON value GET "${json}" tests 0 ${field})
  string(APPEND fields "${value};")
endforeach()
message("${fields}")
END
exits 0 cmake -P read.cmake
said "greeting;0;1;failed;visible;stdout differs at line 1"

exits 1 grade own crashes --cases cases --update
exits 0 grade own reference --cases cases
exits 1 grade own reference --cases cases --csv absent/marks.csv
said "cannot save"
exits 2 grade tictactoe ./student
exits 2 grade tttreplay ./student --timeout soon
