#!/bin/sh
# tttplay in a real terminal: the forms by keys and mouse, their scores, and the line game.
# shellcheck source=tests/terminal/tmux.sh
. "$(dirname "$0")/tmux.sh"

exits 1 tttplay --ui </dev/null
if grep -q "built without ncursesw" said; then
    exit 77
fi
said "needs a terminal"

scores=$XDG_DATA_HOME/tttplay/scores.csv

# With this seed the computer takes 6 and 7, so 1, 5 and 9 win.
forms="tttplay --ui --seed 1"

open() {
    start "$@"
    expect "Your move"
}

win() {
    press 1 5 9
    expect "Congratulations, you win!"
}

back() {
    press Escape
    eventually lacks "$1"
}

saved() {
    grep -qx -- "$1" "$scores"
}

echo "Each shortcut and the menus"
open "stty -g >before; $forms; stty -g >after"
press C-s
expect "No high scores yet"
back "No high scores yet"
for key in C-h BSpace F1; do
    press "$key"
    expect "How do I play?"
    back "How do I play?"
done
press C-a
expect "Publisher"
back "Publisher"
press F10
expect "Ctrl+N"
back "Ctrl+N"
press M-h
expect "About Tic Tac Toe"
press Enter End
expect "choose Exit from the File menu"
back "How do I quit?"
press C-Up M-F5 5 5
expect "That square is taken!"
press C-n
expect "Click a square"
press C-x
expect "exit status 0"
cmp before after
[ ! -e "$scores" ] || fail "no game was finished, but scores were saved"

echo "A whole game by arrows, and one by mouse under each kind of terminal"
open "$forms --name Ana"
press Enter Up Left Enter Down Down Right Right Enter
expect "Congratulations, you win!"
press y C-x
expect "exit status 0"
for type in xterm-256color screen; do
    open "TERM=$type $forms --name Ana"
    [ "$(tm display-message -p -t test '#{mouse_any_flag}')" = 1 ] || fail "the mouse is off"
    click 9 8
    click 23 14
    click 37 20
    expect "Congratulations, you win!"
    click 4 1
    expect "High Scores"
    click 8 5
    expect "exit status 0"
done
saved "Ana,random,3,0,0"

echo "Taps that come together are played in order, and the wheel scrolls"
open "TERM=xterm-256color $forms --scores taps.csv"
press -l "$(tap 23 14)$(tap 9 8)"
expect "You took square 1"
click 37 20
expect "Congratulations, you win!"
press C-h
press -l "$(printf '\033[<65;9;9M\033[<65;9;9M\033[<64;9;9M')"
expect "► How do I choose a square?"

echo "The number pad plays"
for type in xterm-256color screen; do
    open "TERM=$type $forms --scores pad.csv"
    press KP1
    expect "You took square 1"
    press KP5 KP9
    expect "Congratulations, you win!"
    press C-n
    expect "Click a square"
    press KPEnter
    expect "You took square"
done

echo "Unknown escapes and other buttons play nothing, and do not stop a signal"
for type in xterm-256color screen; do
    open "TERM=$type sh -c 'echo \$\$ >pid; exec $forms'"
    press -l "$(printf '\033[1;5A\033[15;2~\033[<2;9;8M\033[<2;9;8m\033[M"17\033[M#17\033[Dh')"
    expect "Play 1, 2, 3, 4, 5, 6, 7, 8"
    press Enter
    expect "You took square 4"
    press -l "$(tap 1 3)"
    kill "$(cat pid)"
    expect "exit status 143"
done

echo "Ctrl-Z gives the shell its terminal, and fg redraws at the new size"
start "PS1='ready ' sh -i"
enter "stty -g >before; $forms"
expect "Your move"
press 5 C-z
expect "Stopped"
enter "stty -g >after; echo the shell is \$((1 + 1))nd"
expect "the shell is 2nd"
cmp before after
tm resize-window -t test -x 50 -y 12
enter fg
expect "(it is 50x12)"
tm resize-window -t test -x 80 -y 24
expect "You took square 5"
click 9 8
expect "You took square 1"

echo "A terminal of direct colour gets red, green and blue"
if infocmp xterm-direct >/dev/null 2>&1; then
    open "TERM=xterm-direct $forms"
    screen -e | grep -q '48;2;135;175;215m' || fail "the menu bar is not light blue"
fi

echo "Ctrl-C and a closed terminal still save"
open "$forms --name Bo"
win
press C-c
expect "exit status 130"
saved "Bo,random,1,0,0"
open "$forms --name Cy"
win
hang_up
eventually saved "Cy,random,1,0,0"

echo "Scores persist, until they are cleared"
open "$forms"
press C-s
expect "Ana                     random          3"
press c
expect "Clear the high scores of every player?"
press y
expect "No high scores yet"
[ "$(cat "$scores")" = "name,level,wins,losses,ties" ] || fail "not cleared"

echo "A file that cannot be read"
echo "my homework" >homework.txt
start "$forms --scores homework.txt"
expect "Cannot read the high scores"
win
press C-x
expect "tttplay: homework.txt:1: expected the header"
expect "not saved: wins 1, losses 0, ties 0"
expect "exit status 1"
[ "$(cat homework.txt)" = "my homework" ] || fail "the file was overwritten"

echo "Resizing"
open "$forms"
tm resize-window -t test -x 50 -y 12
expect "Window too small"
tm resize-window -t test -x 120 -y 40
expect "Your move"
click 43 22
expect "You took square 5"

echo "Without colour or UTF-8"
open "LC_ALL=C NO_COLOR=1 $forms --marker o"
win
expect "OO   OO"
if screen -e | LC_ALL=C grep -Eq '[[;][34][0-8][;m]' || screen | LC_ALL=C grep -q '[^ -~]'; then
    fail "colour or UTF-8 reached the terminal"
fi

echo "Terminals that cannot show the forms, and no place for the scores"
for type in dumb no-such-terminal; do
    start "TERM=$type $forms"
    expect "cannot draw on this terminal"
    expect "exit status 1"
done
start "HOME= XDG_DATA_HOME= $forms"
expect "with --scores FILE"

echo "The line game stays plain, and Ctrl-C keeps its record"
start "tttplay --seed 1 --record game.txt"
expect "Enter your position:"
enter 5
expect "Computer chooses position 6."
[ "$(screen -e)" = "$(screen)" ] || fail "the line game has colours"
press C-c
expect "exit status 130"
tttreplay --strict game.txt | grep -qx "Total moves: 2"

echo "A full disk"
[ -c /dev/full ] || exit 0
printf '1\n2\n3\n' >moves
exits 1 tttplay --record /dev/full <moves
said "cannot save: no space left"
exits 1 sh -c 'tttplay <moves >/dev/full'
said "standard output: cannot write"
