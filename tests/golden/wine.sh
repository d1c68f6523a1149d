#!/bin/sh
# Stands in for a program before the grader, and runs $BOARD_EXE under Wine.
# Wine takes the encoding of arguments and file names from the locale.
LC_ALL=C.UTF-8 WINEDEBUG=-all exec wine "$BOARD_EXE" "$@"
