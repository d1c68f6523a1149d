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
