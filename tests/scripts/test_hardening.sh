#!/bin/sh
# What people do to every program: wrong files, full disks, closed pipes and too much input.
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/common.sh"

# Sanitizers reserve terabytes of addresses, so only a plain build can run under the cap. macOS has
# no such cap.
if [ -z "${BOARD_SANITIZE:-}" ] && [ "$(uname)" != Darwin ]; then
    # shellcheck disable=SC3045 # every shell in use has -v
    ulimit -v 262144
fi

mkdir folder
printf '\177ELF\002\001\001\000\000\000' >binary
head -c 70000 /dev/zero | tr '\0' x >long-line
echo x,2,2 >game.txt
echo '1. e4 c5 1-0' >game.pgn
printf '3 x 3\nAa H CAT\nAa V COW\n' >board.txt
seq 9 >slots
yes 'one word' | head -c 4096 >huge
dd if=/dev/null of=huge bs=1048576 seek=65 2>/dev/null

# refuses_files LIMITS COMMAND...: each wrong file, as the last argument, is refused with its cause.
refuses_files() {
    limits=$1
    shift
    exits 1 "$@" absent </dev/null
    said "no such file"
    exits 1 "$@" folder </dev/null
    said "it is a folder"
    for file in binary /dev/zero; do
        exits 1 "$@" $file </dev/null
        said "binary"
    done
    [ "$limits" = by-lines ] || return 0
    exits 1 "$@" long-line </dev/null
    said "64 KiB"
    exits 1 "$@" huge </dev/null
    said "64 MiB"
}

refuses_files by-lines tttreplay
refuses_files by-lines chessopen --openings
for command in detect stats book check; do
    refuses_files none chessopen $command
done
refuses_files by-lines scrabble --players Bot1,Bot2
refuses_files by-lines scrabble --resume
refuses_files by-lines boardbuilder check
refuses_files by-lines boardbuilder generate --dict

for program in tttplay chessopen scrabble boardbuilder; do
    exits 1 $program </dev/zero
    said "standard input:1: this is binary data"
    exits 1 $program <long-line
    said "64 KiB"
done

# Descriptor 4 becomes a pipe that nobody reads.
mkfifo pipe
# shellcheck disable=SC2094
exec 3<>pipe 4>pipe 3<&-

# reports_lost_output COMMAND...
reports_lost_output() {
    if [ -c /dev/full ]; then
        exits 1 sh -c '"$@" >/dev/full' - "$@" <slots
        said "no space left"
    fi
    exits 1 sh -c '"$@" >&4' - "$@" <slots
    ! grep -q pipe said || fail "$* complains of a closed pipe: $(cat said)"
}

reports_lost_output tttreplay game.txt
reports_lost_output tttplay
reports_lost_output chessopen
reports_lost_output chessopen detect game.pgn
reports_lost_output chessopen book game.pgn
reports_lost_output scrabble board.txt --players Bot1,Bot2
reports_lost_output boardbuilder
reports_lost_output boardbuilder check board.txt
for program in tttreplay tttplay chessopen scrabble boardbuilder; do
    reports_lost_output $program --help
    exits 0 $program --version
    said "$program "
    exits 2 $program --no-such-option
    said "unknown option"
done

# keeps_old_file ANSWERS COMMAND...: with no room to write, a save to `kept` fails and harms nothing.
keeps_old_file() {
    answers=$1
    shift
    cp board.txt kept
    printf '%b' "$answers" | (ulimit -f 0 && "$@" 2>&1) | cat >said
    said "cannot save"
    cmp board.txt kept
    [ -z "$(find . -name '.saving-*')" ] || fail "$* left a temporary file"
}

keeps_old_file "$(cat slots)" tttplay --record kept
keeps_old_file 'save kept\ny\n' scrabble board.txt --players Ana,Ben
keeps_old_file '\nexport kept\ny\n' boardbuilder board.txt
keeps_old_file '' boardbuilder generate --size 5x5 -o kept
keeps_old_file '' boardbuilder print board.txt -o kept

# stops_at_every_prompt ANSWERS COMMAND...: the input ends after each answer in turn.
stops_at_every_prompt() {
    printf '%b' "$1" >answers
    shift
    for count in $(seq 0 "$(wc -l <answers)"); do
        status=0
        head -n "$count" answers | "$@" >output 2>errors || status=$?
        [ $status = 0 ] || { [ $status = 1 ] && [ -s errors ]; } ||
            fail "status $status from $* after $count answers: $(cat errors)"
        [ -z "$(tail -c 1 output)" ] || fail "no final newline from $* after $count answers"
    done
}

stops_at_every_prompt 'x\nheads\nx\n5\n' tttplay --coin --marker ask
stops_at_every_prompt '1\n2\ngame.pgn\n' chessopen
stops_at_every_prompt '\n2\nAna\n\nBen\n\n\nhint\nsave\n' scrabble
stops_at_every_prompt '\nnew\n5x5\nadd\ncat\nexport\nboard.txt\nn\nexit\n' boardbuilder
