# test_*.sh check what takes several commands. Each is given the folder of the programs, and one
# that exits with 77 is skipped.

file(GLOB scripts CONFIGURE_DEPENDS test_*.sh)
foreach(script ${scripts})
  board_script_test(scripts ${script})
endforeach()

# Never built from here: the grader's test compiles it. This tells clang-tidy how.
add_executable(student EXCLUDE_FROM_ALL student.c)
