#!/bin/sh
# Makes the README's pictures from the real programs. Usage: docs/pictures/make.sh build/bin
pictures=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/terminal/tmux.sh
. "$pictures/../../tests/terminal/tmux.sh"

photograph() {
    sleep 2
    screen -e -N | LC_ALL=C awk -f "$pictures/screen.awk" | rsvg-convert -o "$pictures/$1.png"
}

start 'TERM=tmux-256color tttplay --ui --seed 1 --name Ana'
expect File
press 5 1 9
photograph forms

start 'TERM=tmux-256color scrabble animals --players Ana,Bot:easy --seed 3 --assist --delay 0'
expect Ana
for _ in $(seq 20); do
    enter hint
    sleep 0.2
    enter "$(screen | grep -o '[A-O][a-o] [A-Z]\b' | tail -n 1)"
    sleep 0.2
done
enter hint
photograph scrabble
