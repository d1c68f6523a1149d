#!/bin/sh
# `grade handout` and `grade gradescope`, used as a student and as Gradescope use what they write.
# shellcheck source=tests/scripts/marking.sh
. "$(dirname "$0")/marking.sh"

for name in corner secret-centre; do
    write cases/$name/args game.txt
done
write cases/corner/game.txt o,3,1
write cases/secret-centre/game.txt x,2,2
exits 0 grade tttreplay "$build_dir/bin/tttreplay" --cases cases --update
write rubric.txt 'secret-centre 10 hidden' 'file-closed 20'

for assignment in tttplay chessopen scrabble boardbuilder; do
    exits 0 board-grade handout $assignment $assignment
    holds $assignment/README.md '| **Total** | **100** |'
done
exits 0 board-grade handout tttreplay out --cases cases --rubric rubric.txt
exits 1 board-grade handout tttreplay out
said 'not empty'
exits 1 board-grade handout tttreplay ''
lacks secret-centre out
lacks 'void printBoard(' out
[ "$(grep -rl '^void DetectOpening' chessopen)" = chessopen/given.h ] || fail "the answer is given"
holds out/README.md '| Hidden checks'
holds out/.github/workflows/classroom.yml 'max-score: 20'
for given in main.c given.c given.h; do
    cmp chessopen/$given "$source_dir/chessopen/assignment/$given"
done

# A student has only the folder, and the usual tools.
wrong out/main.c
exits 0 env PATH=/usr/bin:/bin make -C out
exits 0 out/tttreplay out/examples/game.txt
said 'Total moves: 5'
exits 2 env PATH=/usr/bin:/bin make -C out check
said 'FAIL file-closed (0 of 20)'
said 'PASS corner'

# Each step of the workflow is a command, and only that of the failed check fails.
sed -n 's/^ *command: //p; s/^ *test-name: //p' out/.github/workflows/classroom.yml |
    while read -r command && read -r name; do
        (cd out && sh -c "$command") || echo "$name"
    done >failed
echo '"file-closed"' | cmp - failed
right out/main.c
exits 0 env PATH=/usr/bin:/bin make -C out check

# The skeleton is supplied to a student who hands in only the rest.
mkdir rest
cp "$source_dir"/chessopen/assignment/*.[ch] rest
rm rest/main.c rest/given.c rest/given.h
exits 0 grade mark chessopen rest

write autograder.zip 'Something else'
exits 0 board-grade gradescope tttreplay -o autograder.zip
holds autograder.zip.bak 'Something else'
exits 0 board-grade gradescope tttreplay -o autograder.zip --cases cases --rubric rubric.txt
lacks 'another kind' said
exits 2 board-grade gradescope tttreplay
mkdir -p autograder/source autograder/submission
bsdtar -xf autograder.zip -C autograder/source
cp autograder/source/run_autograder autograder

# Gradescope's layout, in a root that has nothing of this project. It needs bubblewrap.
has_sandbox || exit 0
gradescope() {
    bwrap --ro-bind /usr /usr --ro-bind /etc /etc --ro-bind /bin /bin --ro-bind /lib /lib \
        --ro-bind-try /lib64 /lib64 --bind /proc /proc --dev /dev --bind shared /tmp \
        --bind autograder /autograder --chdir /autograder --setenv PATH /usr/bin:/bin "$@"
}
mkdir -m 1777 shared
command -v jq >/dev/null || exit 77
# results TEXT: runs the autograder, whose results must say this.
results() {
    exits 0 gradescope ./run_autograder
    exits 0 jq -r '"score \(.score), last \(.tests[-1].name): \(.output)"' autograder/results/results.json
    said "$1"
}
exits 0 gradescope bash source/setup.sh
results 'score 0, last Hidden checks: No C or C++ source'
right autograder/submission/main.c 's/fclose(file);/fclose(file)/'
results 'score 0, last Hidden checks: The compiler said'
said 'main.c:'
right autograder/submission/main.c 's/int moves = 0;/& int getuid(void); if (getuid() == 0) return 1;/'
total=$(sed -n 's/.*\*\*\([0-9]*\)\*\* |$/\1/p' out/README.md)
results "score $total, last Hidden checks: Built from main.c"

# Gradescope's containers may not allow bubblewrap, and then only the change of user protects us.
if [ "$(id -u)" = 0 ]; then
    right autograder/submission/main.c 's|int moves = 0;|& \
        if (fopen("/autograder/source/grader/rubric.txt", "r")) return 1; \
        if (fopen("/autograder/results/results.json", "a")) return 1;|'
    exits 0 gradescope --ro-bind /bin/false "$(command -v bwrap)" ./run_autograder
    holds autograder/results/results.json "\"score\": $total,"
fi
rm autograder/source/grader/grade
exits 0 gradescope ./run_autograder
holds autograder/results/results.json 'The autograder failed'
