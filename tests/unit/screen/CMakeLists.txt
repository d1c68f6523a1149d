# The mouse test has a copy of screen.c of its own, which calls the test in place of getmouse.

get_target_property(sources board_screen SOURCES)
if(WIN32 OR NOT screen.c IN_LIST sources)
  return()
endif()

add_library(screen_copy OBJECT ${PROJECT_SOURCE_DIR}/libboard/screen/screen.c)
add_executable(unit_screen_mouse mouse.c $<TARGET_OBJECTS:screen_copy>)
target_compile_definitions(screen_copy PRIVATE getmouse=test_getmouse)
foreach(target screen_copy unit_screen_mouse)
  target_include_directories(${target} PRIVATE $<TARGET_PROPERTY:board_screen,INCLUDE_DIRECTORIES>)
  target_compile_definitions(${target} PRIVATE $<TARGET_PROPERTY:board_screen,COMPILE_DEFINITIONS>)
  target_link_libraries(${target} PRIVATE board_screen unit_support)
endforeach()
add_test(NAME unit/screen_mouse COMMAND unit_screen_mouse)
