/* UTF-8 text, from the glyphs in a canvas's atlas. */
#ifndef GFX_LETTERING_H
#define GFX_LETTERING_H

#include "gfx/canvas.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    float size; /* units to the em */
    Align align;
    Colour colour;
    Colour outline; /* left zero for none */
    float width;    /* if given, a line shrinks to fit it, and a paragraph wraps at it */
} Lettering;

float lettering_width(const Atlas *atlas, Text text, float size);
/* `at.y` is the middle of the capitals. */
void lettering_line(const Canvas *canvas, const char *text, Vec2 at, Lettering style);
/* `at.y` is the middle of the whole paragraph. */
void lettering_paragraph(const Canvas *canvas, const char *text, Vec2 at, Lettering style);

#endif
