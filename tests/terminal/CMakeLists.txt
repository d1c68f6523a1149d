# test_*.sh drive the real programs in tmux. One that exits with 77 is skipped.

find_program(TMUX tmux)
if(NOT TMUX)
  message(STATUS "tmux not found: leaving out the terminal tests")
  return()
endif()

file(GLOB scripts CONFIGURE_DEPENDS test_*.sh)
foreach(script ${scripts})
  board_script_test(terminal ${script})
endforeach()
