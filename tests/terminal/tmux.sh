# shellcheck shell=sh
# Sourced by each terminal test. It adds a tmux server of the test's own to the usual setting.
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/../../tests/scripts/common.sh"

export LC_ALL=C.UTF-8
unset TMUX NO_COLOR

tm() {
    tmux -u -f /dev/null -S "$scratch/tmux" "$@"
}

trap 'tm kill-server 2>/dev/null || true; cd /; rm -rf "$scratch"' EXIT

# This session keeps the server alive between one `start` and the next.
tm new-session -d -s idle cat
tm set-option -g status off
tm set-option -s escape-time 0

# start COMMAND [COLUMNS ROWS]: runs the command in a new window, of 80x24 unless told otherwise.
# When it ends, the window shows "exit status N".
start() {
    hang_up 2>/dev/null || true
    tm new-session -d -s test -x "${2:-80}" -y "${3:-24}" \
        sh -c "trap : INT; $1; echo \"exit status \$?\"; cat"
}

# Closes the window, as a person closes a terminal.
hang_up() {
    tm kill-session -t test
}

# press KEY...: sends keys by their tmux names, such as Enter, Escape, Up or C-n.
press() {
    tm send-keys -t test "$@"
}

# enter TEXT: types a line.
enter() {
    press -l -- "$1"
    press Enter
}

# tap COLUMN ROW, counted from 1: a press and its release in one piece, as a quick tap sends them, in
# the form of report that the program has asked the terminal for.
tap() {
    if [ "$(tm display-message -p -t test '#{mouse_sgr_flag}')" = 1 ]; then
        printf '\033[<0;%d;%dM\033[<0;%d;%dm' "$1" "$2" "$1" "$2"
    else
        place=$(printf '\\0%o\\0%o' $(($1 + 32)) $(($2 + 32)))
        printf '\033[M %b\033[M#%b' "$place" "$place"
    fi
}

click() {
    press -l "$(tap "$@")"
}

# screen [-e]: prints the window, with its colours if -e is given.
# shellcheck disable=SC2120
screen() {
    tm capture-pane -p -t test "$@"
}

shows() {
    screen | grep -qF -- "$1"
}

lacks() {
    ! shows "$1"
}

fail() {
    echo "FAILED: $*" >&2
    screen >&2 || true
    exit 1
}

# eventually COMMAND...: waits up to 20 seconds for the command to succeed.
eventually() {
    tries=0
    until "$@"; do
        tries=$((tries + 1))
        [ "$tries" -lt 400 ] || fail "never true: $*"
        sleep 0.05
    done
}

# expect TEXT: waits for the text to appear in the window.
expect() {
    eventually shows "$1"
}
