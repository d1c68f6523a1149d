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

start 'TERM=tmux-256color scrabble --ui pets --players Ana,Bot:easy --seed 1 --delay 0'
expect Ana
for _ in 1 2 3 4; do
    press 1 Enter
    sleep 0.3
done
press 1
photograph scrabble
