# Benchmarks are run by hand, never by ctest. COMPONENT/NAME.c builds as bench_COMPONENT_NAME.

file(GLOB sources CONFIGURE_DEPENDS */*.c)
foreach(source ${sources})
  board_test_program(${source} bench name)
endforeach()
