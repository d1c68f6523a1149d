add_library(grader_core STATIC
  arguments.c case.c difference.c export.c line.c list.c marking.c posix_folder.c posix_run.c report.c suite.c
  verdict.c)
target_include_directories(grader_core PUBLIC .)
target_link_libraries(grader_core PUBLIC board)
board_embed(grader_core help_text help.txt)
board_strict(grader_core)

add_executable(grade main.c)
target_link_libraries(grade PRIVATE grader_core)
target_compile_definitions(grade PRIVATE GOLDEN_DIR="${PROJECT_SOURCE_DIR}/tests/golden")
set_target_properties(grade PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
board_strict(grade)
