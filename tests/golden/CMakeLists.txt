# Each PROGRAM/KIND/CASE folder is a test, run by the grader. `extras` cases are for bin/PROGRAM and
# `model` cases for assignment/PROGRAM. Both run the `assignment` cases, except that a model case
# stands in for one of the same name whose output has an extra's words.

function(board_golden_test name target case)
  string(REGEX REPLACE "/.*" "" program ${case})
  # The time limit allows for sanitizers on a busy machine.
  add_test(NAME golden/${name} COMMAND grade ${program} $<TARGET_FILE:${target}>
    --cases ${CMAKE_CURRENT_SOURCE_DIR}/${case} --timeout 60)
endfunction()

file(GLOB outputs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*/*/stdout)
foreach(output ${outputs})
  get_filename_component(case ${output} DIRECTORY)
  string(REGEX REPLACE "/.*" "" program ${case})
  string(REPLACE /assignment/ /model/ model_case ${case})
  if(NOT case MATCHES /model/)
    board_golden_test(${case} ${program} ${case})
  endif()
  if(TARGET ${program}_model AND (case MATCHES /model/ OR NOT ${model_case}/stdout IN_LIST outputs))
    board_golden_test(${model_case} ${program}_model ${case})
  endif()
endforeach()
