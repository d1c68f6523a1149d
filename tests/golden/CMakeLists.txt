# Each PROGRAM/KIND/CASE folder is one test, run by the grader.

file(GLOB outputs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*/*/stdout)
foreach(output ${outputs})
  get_filename_component(case ${output} DIRECTORY)
  string(REGEX REPLACE "/.*" "" program ${case})
  # The time limit allows for sanitizers on a busy machine.
  add_test(NAME golden/${case} COMMAND grade ${program} $<TARGET_FILE:${program}>
    --cases ${CMAKE_CURRENT_SOURCE_DIR}/${case} --timeout 60)
endforeach()
