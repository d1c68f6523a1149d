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

start "chessopen"
expect "Enter action:"
enter 1
enter 0
expect "exit status 0"
screen | grep -q '^[A-E][0-9][0-9] .* [0-9.]* [0-9.]* [0-9.]*  *[0-9][0-9]*$' ||
    fail "the built-in book does not fit the window"
! screen -J | grep -q '^.\{80,\}[^ ]' || fail "a row of the built-in book is wider than the window"
screen | grep -q '^.\{70,\}[^ ]' || fail "the built-in book is folded more than it has to be"

start "chessopen --openings small-book.txt" 40 40
expect "Enter action:"
enter 1
enter 0
expect "exit status 0"
screen -J | grep -q '^Giuoco Piano  *e4 e5 Nf3 Nc6 Bc4 Bc5  44.8' || fail "an openings file is folded"

for move in a3 a4 b3 b4 c3 c4 d3 d4 e3 e4 f3 f4 g3 g4 Nc3 Nf3; do
    printf '[White "Me"]\n[Black "Me"]\n\n1. %s 0-1\n\n' "$move"
done >mine.pgn
start "chessopen stats --player me mine.pgn"
expect "exit status 0"
shows "me as White" || fail "the first table has scrolled away"

start "chessopen stats --format csv mine.pgn"
expect "exit status 0"
[ "$(screen | grep -c ',1,0,0,1$')" -eq 16 ] || fail "csv is cut short on a terminal"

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
