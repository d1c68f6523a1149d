/* The entries in one cell of a list, without what people write around them. */
#ifndef BOARDBUILDER_ENTRY_H
#define BOARDBUILDER_ENTRY_H

/* Cuts the next entry out of a cell, in place, and moves *cursor past it, or to NULL after the
 * last. `1. cat 2. dog (pet), and hen.` gives cat, dog and hen. An entry may be empty, or no word.
 */
const char *entry_next(char **cursor);

#endif
