/* Cutting quads off at the edges of the picture. A driver that does that on the processor takes a slower
 * way with a whole draw call as soon as one corner lies outside. */
#ifndef GFX_CROPPING_H
#define GFX_CROPPING_H

#include "gfx/draw_list.h"

/* Writes the same picture into `cropped`, which has room for MAX_QUADS, and returns how many quads that
 * takes. If room runs short, the last ones are left as they are. */
int cropping_apply(const Quad *quads, int count, Box picture, Quad *cropped);

#endif
