/* What the other headers ask of the compiler. */
#ifndef BOARD_COMPILER_H
#define BOARD_COMPILER_H

/* These two let a C++ program include the headers as they are. */
#ifdef __cplusplus
#define BOARD_BEGIN_DECLS extern "C" {
#define BOARD_END_DECLS }
#else
#define BOARD_BEGIN_DECLS
#define BOARD_END_DECLS
#endif

/* BOARD_PRINTF has the compiler check a call's arguments against its format, as for printf. */
#if defined(__MINGW32__) && !defined(__clang__)
#define BOARD_FORMAT gnu_printf /* there "printf" means Microsoft's old one, which has no %zu */
#else
#define BOARD_FORMAT printf
#endif
#ifdef __GNUC__
#define BOARD_PRINTF(position) __attribute__((format(BOARD_FORMAT, (position), (position) + 1)))
#define BOARD_VPRINTF(position) __attribute__((format(BOARD_FORMAT, (position), 0)))
#define BOARD_NORETURN __attribute__((noreturn))
#else
#define BOARD_PRINTF(position)
#define BOARD_VPRINTF(position)
#define BOARD_NORETURN
#endif

#endif
