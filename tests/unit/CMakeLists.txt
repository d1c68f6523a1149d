# COMPONENT/test_*.c are cmocka programs.

find_package(cmocka CONFIG QUIET)
if(NOT cmocka_FOUND)
  message(STATUS "cmocka not found: leaving out the unit tests")
  return()
endif()

add_library(unit_support STATIC support.c)
target_include_directories(unit_support PUBLIC .)
target_compile_definitions(unit_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(unit_support PUBLIC board)
# cmocka 1.1.5 sets only variables; later versions define a target.
if(TARGET cmocka::cmocka)
  target_link_libraries(unit_support PUBLIC cmocka::cmocka)
else()
  target_include_directories(unit_support PUBLIC ${CMOCKA_INCLUDE_DIR})
  target_link_libraries(unit_support PUBLIC ${CMOCKA_LIBRARIES})
endif()

file(GLOB sources CONFIGURE_DEPENDS */test_*.c)
foreach(source ${sources})
  board_test_program(${source} unit name)
  target_link_libraries(unit_${name} PRIVATE unit_support)
  add_test(NAME unit/${name} COMMAND unit_${name})
endforeach()

add_subdirectory(screen)
