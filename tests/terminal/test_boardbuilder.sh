#!/bin/sh
# The editor on a terminal: the largest board fits the window, and no way of leaving loses work.
# shellcheck source=tests/terminal/tmux.sh
. "$(dirname "$0")/tmux.sh"

rescued=$XDG_DATA_HOME/boardbuilder/unsaved

# begin WORD: starts the editor, and puts the word on a new board.
begin() {
    start boardbuilder
    expect "Dictionary file"
    press Enter
    enter "new 20x20"
    expect "0 words"
    enter "add Aa H $1"
    expect "Added $1"
}

begin CAT
shows "  a b c d e f g h i j k l m n o p q r s t" || fail "the top of the board is out of sight"
screen -e | grep -q '32mC' || fail "the new word does not stand out"
press C-d
expect "exit status 0"
grep -q "Aa H CAT" "$rescued.txt" || fail "the end of input lost the board"

begin DOG
press C-c
expect "exit status 130"
grep -q "Aa H DOG" "$rescued-2.txt" || fail "Ctrl-C lost the board"

begin HEN
hang_up
eventually grep -q "Aa H HEN" "$rescued-3.txt"

begin OWL
enter exit
expect "Discard them?"
enter y
expect "exit status 0"
[ ! -e "$rescued-4.txt" ] || fail "a discarded board was kept"
grep -q "Aa H CAT" "$rescued.txt" || fail "a later board replaced the first one rescued"

start boardbuilder
expect "An unsaved board from before"

# Two editors that lose their windows together both keep their boards, and both are mentioned.
for word in ANT BEE; do
    tm new-session -d -s "$word" -x 80 -y 24 "echo \$\$ >$word.pid; exec boardbuilder"
    tm send-keys -t "$word" "new 3x3" Enter "add $word" Enter
    eventually sh -c "tmux -S '$scratch/tmux' capture-pane -p -t $word | grep -q 'Added $word'"
done
kill -HUP "$(cat ANT.pid)" "$(cat BEE.pid)"
for word in ANT BEE; do
    eventually grep -qs "$word" "$rescued-4.txt" "$rescued-5.txt"
done
start boardbuilder 160 24
expect unsaved-4.txt
expect unsaved-5.txt

# A board that was rescued under a relative XDG_DATA_HOME is still found.
mkdir -p old/boardbuilder
cp "$rescued.txt" old/boardbuilder/
start "XDG_DATA_HOME=old boardbuilder"
expect "kept in old/boardbuilder/unsaved.txt"

# What only a terminal is told: the way round a refusal, the later commands, and the file's name.
printf '3 x 3\n' >week.txt
start "boardbuilder week.txt"
enter "add Aa H mum"
expect "type 'add! Aa H MUM'"
enter "add! Aa H MUM"
enter help
expect "resize 10x12"
shows "new 10x12" || fail "the help does not fit the window"
enter export
expect "File to export to [week.txt]:"
press Enter
expect "Exported week.txt."
grep -q "Aa H MUM" week.txt || fail "Enter did not take the name offered"

# The board's own file is replaced in silence, unless a second window has put another board there.
enter "resize 3x4"
enter "export ./week.txt"
expect "Exported ./week.txt."
enter "export .//week.txt"
expect "Exported .//week.txt."
printf '3 x 3\nAa H DAD\n' >week.txt
enter "export week.txt"
expect "Overwrite it?"
enter n
expect "Cancelled."
grep -q DAD week.txt || fail "the other window's board was lost"

# When the data folder cannot be made, the board is rescued into the current one.
start "XDG_DATA_HOME=$scratch/week.txt boardbuilder week.txt"
enter "add! Ca H NAN"
expect "Added NAN"
press C-d
expect "kept in unsaved.txt"
grep -q NAN unsaved.txt || fail "the board was lost"
