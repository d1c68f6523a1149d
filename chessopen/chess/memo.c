#include "chess/memo.h"

void memo_remember(Memo *memo, Span word, const Notation *notation)
{
    if (word.length < MEMO_WINDOW) {
        uint64_t spelling = MEMO_USED;
        for (size_t i = 0; i < word.length; i++) {
            spelling |= (uint64_t)(unsigned char)word.start[i] << 8 * i;
        }
        *memo_entry(memo, spelling) = (MemoEntry){spelling, *notation};
    }
}
