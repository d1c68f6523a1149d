add_library(board STATIC
  src/array.c
  src/buffer.c
  src/color.c
  src/encoding.c
  src/error.c
  src/escape.c
  src/fields.c
  src/grid.c
  src/input.c
  src/options.c
  src/posix_file.c
  src/posix_source.c
  src/posix_terminal.c
  src/program.c
  src/prompt.c
  src/random.c
  src/reader.c
  src/text.c
  src/ttt.c
  src/ttt_notation.c
  src/ttt_solver.c
  src/utf8.c
  src/word.c
  src/wordboard.c
  src/wordboard_built_in.c
  src/wordboard_file.c
  src/wordboard_trailer.c)
add_library(board::board ALIAS board)

foreach(name pets picnic seaside space animals garden)
  board_embed(board board_${name} boards/${name}.txt)
endforeach()
# The embedded boards' headers are for the library alone.
set_property(TARGET board PROPERTY INTERFACE_INCLUDE_DIRECTORIES)

board_strict(board)
target_compile_definitions(board PRIVATE BOARD_VERSION="${PROJECT_VERSION}")
target_include_directories(board PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(board PROPERTIES
  ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

add_subdirectory(screen)
