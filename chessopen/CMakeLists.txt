board_program(chessopen)
board_embed(chessopen_core builtin_openings extras/book/openings.txt)
board_embed(chessopen_core builtin_table extras/book/lichess_table.txt)
install(FILES extras/book/lichess_table.txt DESTINATION ${CMAKE_INSTALL_DOCDIR}/chessopen)

find_package(Threads REQUIRED)
target_link_libraries(chessopen_core PUBLIC Threads::Threads)
