# test_*.sh drive the real programs in tmux. One that exits with 77 is skipped.

find_program(TMUX tmux)
if(NOT TMUX)
  message(STATUS "tmux not found: leaving out the terminal tests")
  return()
endif()

file(GLOB scripts CONFIGURE_DEPENDS test_*.sh)
foreach(script ${scripts})
  string(REGEX REPLACE ".*/test_(.*)\\.sh$" "\\1" name ${script})
  add_test(NAME terminal/${name} COMMAND sh ${script} ${PROJECT_BINARY_DIR}/bin)
  set_tests_properties(terminal/${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 120)
endforeach()
