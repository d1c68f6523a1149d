# test_*.sh check what takes several commands. Each is given the folder of the programs, and one
# that exits with 77 is skipped.

file(GLOB scripts CONFIGURE_DEPENDS test_*.sh)
foreach(script ${scripts})
  board_script_test(scripts ${script})
endforeach()
