# The functions that each folder's CMakeLists.txt builds with.

# board_strict(TARGET): compiles a target of the product with the strict warnings.
function(board_strict target)
  if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes
      -Wformat=2 -Wvla -Wcast-qual -Wwrite-strings $<$<BOOL:${BOARD_WERROR}>:-Werror>)
  endif()
endfunction()

# board_program(NAME SOURCE...): builds bin/NAME from main.c and the library NAME_core, which holds
# the other sources so that tests can link them too. The folder's help.txt becomes `help_text`.
function(board_program name)
  add_library(${name}_core STATIC ${ARGN})
  target_include_directories(${name}_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name}_core PUBLIC board)
  board_strict(${name}_core)
  board_embed(${name}_core help_text help.txt)

  add_executable(${name} main.c)
  target_link_libraries(${name} PRIVATE ${name}_core)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  board_strict(${name})
  install(TARGETS ${name})
endfunction()

# board_embed(TARGET NAME FILE): gives the target "NAME.h", which declares the file's text as
# `const char NAME[]`. It runs at configure time, so that clang-tidy finds the header before a build.
function(board_embed target name file)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  # A list of characters, because ISO C promises strings of only 4,095.
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," characters "${hex}")
  file(CONFIGURE OUTPUT ${folder}/${name}.h CONTENT "extern const char ${name}[];\n")
  file(CONFIGURE OUTPUT ${folder}/${name}.c CONTENT "const char ${name}[] = {${characters}0};\n")
  target_sources(${target} PRIVATE ${folder}/${name}.c)
  target_include_directories(${target} PUBLIC ${folder})
endfunction()
