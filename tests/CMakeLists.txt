# Each kind of test is found by its folder, so adding one needs no change here.

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra)
endif()

# A test in a folder named after a component links that component. `name` gets "COMPONENT_FILE".
function(board_test_program source prefix name)
  get_filename_component(folder ${source} DIRECTORY)
  get_filename_component(component ${folder} NAME)
  get_filename_component(stem ${source} NAME_WE)
  string(REGEX REPLACE "^test_" "" stem ${stem})
  set(target ${prefix}_${component}_${stem})
  add_executable(${target} ${source})
  if(TARGET ${component}_core)
    target_link_libraries(${target} PRIVATE ${component}_core)
  endif()
  target_link_libraries(${target} PRIVATE board)
  set(${name} ${component}_${stem} PARENT_SCOPE)
endfunction()

function(board_script_test kind script)
  string(REGEX REPLACE ".*/test_(.*)\\.sh$" "\\1" name ${script})
  string(JOIN - name ${name} ${ARGN})
  add_test(NAME ${kind}/${name} COMMAND sh ${script} ${PROJECT_BINARY_DIR}/bin ${ARGN})
  set_tests_properties(${kind}/${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600
    ENVIRONMENT "CC=${CMAKE_C_COMPILER};BOARD_SANITIZE=${BOARD_SANITIZE}")
endfunction()

add_subdirectory(grader)
add_subdirectory(unit)
add_subdirectory(golden)
add_subdirectory(scripts)
add_subdirectory(fuzz)
add_subdirectory(terminal)
add_subdirectory(bench)
