#!/bin/sh
# chessopen on a terminal: a plain menu, coloured bars, folded names and progress.
examples=$(cd "$(dirname "$0")/../../chessopen/examples" && pwd)
# shellcheck source=tests/terminal/tmux.sh
. "$(dirname "$0")/tmux.sh"
cp "$examples"/* .
escape=$(printf '\033')

start "chessopen --openings small-book.txt"
expect "Enter action:"
enter 2
expect "Please enter game filename:"
enter italian.txt
expect "Detected Opening: Giuoco Piano"
! screen -e | grep -q "$escape" || fail "the menu is not plain"
press C-d
expect "exit status 0"

start "chessopen stats classics.pgn"
expect "exit status 0"
screen -e | grep -q "$escape\[32m+" || fail "the bars have no colour"
screen | grep -q '^ \{41\}Gambit$' || fail "a long name is not folded under itself"

printf '[White "\033[31mred"]\n\n1. e4 *\n' >escape.pgn
start "chessopen detect --format pgn escape.pgn"
expect '[White "?[31mred"]'

# The games keep coming until the progress has been seen.
start "while [ ! -e seen ]; do cat classics.pgn classics.pgn classics.pgn; done | chessopen check -"
expect " games read"
touch seen
expect "exit status 0"
shows " 0 errors" || fail "no summary"
lacks "games read" || fail "the progress was left on the screen"
