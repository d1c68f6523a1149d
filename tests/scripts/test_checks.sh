#!/bin/sh
# The checks are fair and sharp. Our own programs and a solution in another style get full marks,
# and each one-line mistake in that solution fails the check that it should, and not all of them.
# shellcheck source=tests/scripts/marking.sh
. "$(dirname "$0")/marking.sh"

assignments=$source_dir/tests/grader/assignments

# spoil FOLDER OLD NEW: replaces the first OLD in the folder's files. Both may hold \n and \\.
spoil() {
    for file in "$1"/*; do
        if awk -v old="$2" -v new="$3" '
            !done && (at = index($0, old)) {
                $0 = substr($0, 1, at - 1) new substr($0, at + length(old))
                done = 1
            }
            { print }
            END { exit !done }' "$file" >spoilt; then
            mv spoilt "$file"
            return
        fi
    done
    fail "no '$2' in $1"
}

# cell STUDENT COLUMN
cell() {
    awk -F, -v student="$1" -v column="$2" '
        NR == 1 { for (i = 1; i <= NF; i++) if ($i == column) at = i }
        $1 == student && at { print $at }' marks.csv
}

has_full_marks() {
    [ "$(cell "$1" status) $(cell "$1" points)" = "marked $(cell "$1" out_of)" ] ||
        fail "$name: $1 lost marks: $(cat reports/"$1"*)"
}

for solutions in "$assignments"/${2:-*}/solutions; do
    name=$(basename "$(dirname "$solutions")")
    rm -rf class reports
    mkdir class
    cp -r "$solutions/sample" class/right
    cp "$build_dir/assignment/$name" class/model
    cp "$build_dir/bin/$name" class/ours
    write class/empty/main.c 'int main(void) { return 0; }'
    awk -F ' :: ' '{ print NR "\t" $1 "\t" $2 "\t" $3 "\t" $4 }' "$solutions/mistakes.txt" >mistakes
    tab=$(printf '\t')
    while IFS=$tab read -r number _ _ old new; do
        cp -r class/right "class/mistake$number"
        spoil "class/mistake$number" "$old" "$new"
    done <mistakes

    # shellcheck disable=SC2035 # no name here starts with a hyphen
    (cd class && grade mark "$name" * --csv ../marks.csv --reports ../reports) >said 2>&1 || true
    for student in right model ours; do
        has_full_marks $student
    done
    [ "$(cell empty points)" -le 15 ] || fail "$name: an empty main got $(cell empty points)"
    while IFS=$tab read -r number check what _; do
        if [ "$check" = none ]; then
            has_full_marks "mistake$number"
            continue
        fi
        [ "$(cell "mistake$number" "$check")" = 0 ] ||
            fail "$name: '$what' should fail $check: $(cat reports/"mistake$number".*)"
        [ "$(cell "mistake$number" points)" -gt 0 ] || fail "$name: '$what' brings the mark to zero"
    done <mistakes
done
