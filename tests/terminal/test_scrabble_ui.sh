#!/bin/sh
# scrabble --ui on a real terminal: whole games by keys and by mouse, saves, and leaving.
# shellcheck source=tests/terminal/tmux.sh
. "$(dirname "$0")/tmux.sh"

exits 1 scrabble --ui </dev/null
if grep -q 'built without' said; then
    exit 77
fi
said 'needs a terminal'
exits 2 scrabble --ui --players Bot,Bot --games 2

# click_on TEXT: clicks the first character of the text. Each character becomes one byte, to count.
click_on() {
    expect "$1"
    # shellcheck disable=SC2046 # a column and a row
    click $(screen | sed 's/[^ -~]/?/g' |
        awk -v text="$(printf %s "$1" | sed 's/[^ -~]/?/g')" \
            'index($0, text) { print index($0, text), NR; exit }')
}

# Has the hint lit a tile, or said to pass, or has the game ended?
has_advice() {
    screen | grep -qE '★[A-Z][★1-4]|press Pass|Play again'
}

lacks_advice() {
    shows 'Play again' || ! has_advice
}

is_for_person() {
    screen | grep -qE 'Pick a letter|No tile fits\.|Play again'
}

# A whole game by keys, from the start page. Its result stays on the terminal.
start 'scrabble --ui --seed 1 --delay 0'
expect 'Who plays?'
lacks 'Continue last game' || fail 'there is a game to continue already'
press Up Up Up Up A n a Down Down Down Down Enter
expect "Ana's turn"
screen -e | grep -qF '48;5;' || fail 'no colour'
until eventually is_for_person && shows 'Play again'; do
    press 1
    eventually has_advice
    press Enter
    eventually lacks_advice
done
expect 'RABBIT'
press q
expect 'Final scores'
expect 'exit status 0'

# A whole game by mouse in a large window, without colour.
start 'NO_COLOR=1 scrabble --ui pets --players Ana,Bot --seed 2 --delay 0' 160 50
until eventually is_for_person && shows 'Play again'; do
    click_on '1 Hint'
    eventually has_advice
    click_on "$(screen | grep -oE '★[A-Z]★|► Pass ◄' | head -n 1)"
    eventually lacks_advice
done
! screen -e | grep -qF '48;5;' || fail 'colour in spite of NO_COLOR'
click_on 'New game'
expect 'Who plays?'
click_on 'Quit'
expect 'exit status 0'

# A save is the typed game's file, and another game's file is replaced only on a yes.
printf 'save other.txt\nquit\n' | scrabble picnic --players Eva,Bot >/dev/null
start 'scrabble --ui pets --players Ana,Rui --seed 1'
expect "Ana's turn"
press Enter 4
enter other.txt
expect 'Replace it?'
press Enter
expect 'Save the game in this file'
press Escape
eventually lacks 'Save the game in this file'
press 4 Enter
expect 'Saved in game.txt'
grep -q Eva other.txt || fail 'the other game was replaced'
printf 'Bc\nsave typed.txt\nquit\n' | scrabble pets --players Ana,Rui >/dev/null
cmp game.txt typed.txt

# A resize redraws at once. Ctrl-C keeps the game, and the start page offers it.
press f Enter
tm resize-window -t test -x 60 -y 20
expect 'make the window bigger'
tm resize-window -t test -x 120 -y 40
expect 'Ana put F on FUR.'
sleep 0.05 # for the autosaves' times to differ
press C-c
expect 'scrabble --ui --continue'
expect 'exit status 130'
start 'scrabble --ui'
click_on 'Continue last game'
expect "Rui's turn"
click_on '6 Quit'
click_on 'Yes'
expect 'exit status 0'

# The number pad works however the terminal is described.
for type in xterm-256color screen vt100; do
    start "TERM=$type scrabble --ui pets --players Ana,Rui --seed 1"
    expect "Ana's turn"
    press KPEnter
    expect 'Ana put R on RABBIT.'
    press KP4 KP0 KP7 KP- KP8 KP. KP9 KPEnter
    expect 'Saved in 07-8.9'
    press KP5
    expect 'How to play'
    press C-c
    expect 'exit status 130'
    rm 07-8.9
done

# Assist comes back as it was left, in the typed game too, but not in a script.
start 'scrabble --ui pets --players Eva,Rui --seed 1'
expect "Eva's turn"
press 2 6 y
expect 'exit status 0'
start 'NO_COLOR=1 scrabble --continue'
expect '[R]'
enter quit
expect 'exit status 0'
echo quit | scrabble --continue >piped 2>/dev/null
! grep -qF '[R]' piped || fail 'a script got the marks'
start 'scrabble --ui --continue'
expect 'Assist ✓'
press 2 6 y
expect 'exit status 0'
start 'scrabble --ui --continue'
expect "Eva's turn"
lacks 'Assist ✓' || fail 'assist is on again'
press C-c
expect 'exit status 130'

# A game that cannot be kept is not left without a warning.
start 'mkdir gone && cd gone && rmdir ../gone &&
    XDG_DATA_HOME=~/game.txt scrabble --ui pets --players Ana,Rui'
expect "Ana's turn"
press 6 y
expect 'Quit and lose the game?'
press y
expect 'exit status 1'

# Ctrl-Z gives the terminal back to the shell, and fg redraws at once.
start "PS1='shell: ' ENV= sh -i"
expect 'shell:'
enter 'scrabble --ui pets --players Ana,Rui'
expect "Ana's turn"
press C-z
expect 'Stopped'
enter fg
expect "Ana's turn"
press 6 y
expect 'The game is saved'

# A board's accents show, even where there is room for painted letters.
printf '3 x 3\nAa H AÑO\nCa H SOL\n' >accents.txt
start 'scrabble --ui accents.txt --players Ana,Rui' 120 40
expect 'Ñ'
press C-c
expect 'exit status 130'
