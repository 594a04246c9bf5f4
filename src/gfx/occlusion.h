/* Spares the renderer the pixels that a later sprite is sure to paint over. */
#ifndef GFX_OCCLUSION_H
#define GFX_OCCLUSION_H

#include "gfx/draw_list.h"

/* Trims or drops the list's upright quads where its occluders hide them, and forgets those. The
 * picture stays the same. */
void occlusion_trim(DrawList *list);

#endif
