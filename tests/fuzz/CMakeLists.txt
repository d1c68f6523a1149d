# COMPONENT/NAME.c is a libFuzzer target. The folder COMPONENT/NAME holds its starting inputs and
# every input that once broke it. Any build replays those; a BOARD_FUZZ build also fuzzes from them.

file(GLOB sources CONFIGURE_DEPENDS */*.c)
add_library(fuzz_support STATIC support.c)
target_include_directories(fuzz_support PUBLIC .)
target_link_libraries(fuzz_support PUBLIC board)
add_library(fuzz_replay STATIC replay.c)
target_link_libraries(fuzz_replay PUBLIC board)

foreach(source ${sources})
  board_test_program(${source} fuzz name)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support)
  string(REGEX REPLACE "\\.c$" "" inputs ${source})
  if(BOARD_FUZZ)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    # libFuzzer adds what it discovers to the first folder, so that one is in the build.
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
    add_test(NAME fuzz/${name} COMMAND fuzz_${name} -seed=1 -runs=2000 -close_fd_mask=1 ${name} ${inputs})
  else()
    target_link_libraries(fuzz_${name} PRIVATE fuzz_replay)
    file(GLOB files CONFIGURE_DEPENDS ${inputs}/*)
    add_test(NAME fuzz/${name} COMMAND fuzz_${name} ${files})
  endif()
endforeach()
