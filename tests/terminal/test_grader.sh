#!/bin/sh
# The grader on a terminal: it shows its progress, and Ctrl-C ends the submissions too.
# shellcheck source=tests/terminal/tmux.sh
. "$(dirname "$0")/tmux.sh"

printf '#!/bin/sh\necho $$ >%s/process\nexec sleep 100\n' "$scratch" >waits
chmod +x waits
mkdir temporary
start "TMPDIR=$scratch/temporary grade tttreplay waits --jobs 1 --timeout 100"
expect "Marking: 0 of"
eventually test -s process
press C-c
expect "exit status 130"
lacks "Marking:" || fail "the progress line was left behind"
! kill -0 "$(cat process)" 2>/dev/null || fail "the submission is still running"
rmdir temporary
