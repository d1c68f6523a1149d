# test_*.sh check what takes several commands. Each is given the folder of the programs, and one
# that exits with 77 is skipped.

file(GLOB scripts CONFIGURE_DEPENDS test_*.sh)
list(FILTER scripts EXCLUDE REGEX "/test_checks\\.sh$")
foreach(script ${scripts})
  board_script_test(scripts ${script})
endforeach()

file(GLOB solutions CONFIGURE_DEPENDS ../grader/assignments/*/solutions)
foreach(folder ${solutions})
  string(REGEX REPLACE ".*/(.*)/solutions$" "\\1" assignment ${folder})
  board_script_test(scripts ${CMAKE_CURRENT_SOURCE_DIR}/test_checks.sh ${assignment})
endforeach()

# Never built from here: the grader's test compiles it. This tells clang-tidy how.
add_executable(student EXCLUDE_FROM_ALL student.c)
