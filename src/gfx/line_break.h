/* Where a line of English or Japanese may end. */
#ifndef GFX_LINE_BREAK_H
#define GFX_LINE_BREAK_H

#include <stdint.h>

typedef enum {
    BREAK_NEVER,
    BREAK_ALLOWED, /* within a Japanese phrase, if nothing better fits */
    BREAK_GOOD,
    BREAK_BEST /* after punctuation */
} LineBreak;

LineBreak line_break_between(uint32_t before, uint32_t after);

#endif
