cmake_minimum_required(VERSION 3.18)
project(classroom-board-games VERSION 1.0.0 LANGUAGES C
  DESCRIPTION "Five classroom board-game programs and the C library under them")

option(BOARD_WERROR "Treat the compiler's warnings on the source as errors" OFF)
option(BOARD_FUZZ "Link the fuzz targets with libFuzzer (needs clang)" OFF)
set(BOARD_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
# Windows gives a program a stack of 1 or 2 MiB, where other systems give 8.
if(MSVC)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
  add_compile_options(/utf-8)
  add_link_options(/STACK:8388608)
  set(CMAKE_MSVC_RUNTIME_LIBRARY MultiThreaded$<$<CONFIG:Debug>:Debug>)
elseif(WIN32)
  enable_language(RC)
  add_compile_definitions(__USE_MINGW_ANSI_STDIO=1)
  add_link_options(-Wl,--stack,8388608)
else()
  add_compile_definitions(_XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64
    $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>)
endif()
if(BOARD_SANITIZE)
  add_compile_options(-fsanitize=${BOARD_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${BOARD_SANITIZE})
endif()
if(BOARD_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(GNUInstallDirs)
include(libboard/cmake/BoardTargets.cmake)
add_subdirectory(libboard)

# A project that takes this one in by FetchContent wants the library alone.
if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  return()
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, Debug, RelWithDebInfo or MinSizeRel" FORCE)
endif()

foreach(program tttreplay tttplay chessopen scrabble boardbuilder)
  add_subdirectory(${program})
endforeach()

include(libboard/cmake/BoardInstall.cmake)

option(BUILD_TESTING "Build the tests and the grader" ON)
if(WIN32)
  message(STATUS "Windows: leaving out the grader and the tests, which run under WSL")
elseif(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
