/* Finding the standard headers that a source uses but does not include. Another toolchain's headers
 * bring them in, so the program built for its author. */
#ifndef GRADER_HEADERS_H
#define GRADER_HEADERS_H

#include "build/compiler.h"

/* Is it worth looking, after the compiler has said this? */
bool headers_may_be_missing(const char *said, bool is_compiled);

/* `arguments` name the source and where its headers are. If some headers make it compile, or in C
 * declare functions that it calls without a declaration, `options` gets "-include" and a name for
 * each of the fewest that do. */
bool headers_find_missing(const Compiler *compiler, Language language,
                          const char *const arguments[], List *options);

#endif
