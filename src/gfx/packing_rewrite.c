/* A draw list's quads, moved from the sheets to packed textures. */
#include "gfx/packing.h"
#include "gfx/quad_parts.h"
#include "gfx/quads.h"

#define MOST_ENLARGEMENT 1.35f /* of a copy that stands in for a larger one */
#define NEGLIGIBLE_TEXELS 0.01f

static bool holds(Texels texels, int x, int y)
{
    return (unsigned)(x - texels.x) < texels.width && (unsigned)(y - texels.y) < texels.height;
}

/* `likely` may be NULL. */
static const PackedCopy *copy_at(const Packing *packing, Vec2 at, const PackedCopy *likely)
{
    int x = (int)clamp_f(at.x, 0, MAX_TEXTURE_WIDTH - 1), y = (int)clamp_f(at.y, 0, MAX_TEXTURE_WIDTH - 1);
    if (likely && holds(likely->texels, x, y))
        return likely;
    const uint16_t *start = &packing->cell_starts[y / LOOKUP_CELL * LOOKUP_SIDE + x / LOOKUP_CELL];
    for (int entry = start[0]; entry < start[1]; entry++)
        if (holds(packing->copies[packing->entries[entry]].texels, x, y))
            return &packing->copies[packing->entries[entry]];
    return NULL;
}

/* From here on a quad's `u` and `v` are in the sheets' texels, until this gives it its place. */
static void add_moved(DrawList *packed, const Packing *packing, const Quad *quad, int number)
{
    if (packed->quad_count == MAX_QUADS)
        return;
    const TexelMove *move = &packing->moves[number];
    Vec2 shift = vec2((float)(move->x - move->from.x), (float)(move->y - move->from.y)),
         texel = vec2(1 / (float)packing->width, 1 / (float)packing->height);
    Quad *moved = &packed->quads[packed->quad_count++];
    for (int i = 0; i < 4; i++) {
        Vertex at = quad->corners[i];
        moved->corners[i] = (Vertex){at.x, at.y, at.colour, clamp_f((at.u + shift.x) * texel.x, 0, 1),
                                     clamp_f((at.v + shift.y) * texel.y, 0, 1)};
    }
}

static float side_of(const Quad *quad, int corner)
{
    const Vertex *at = quad->corners;
    return max_f(vec2_distance(vec2(at[0].x, at[0].y), vec2(at[corner].x, at[corner].y)), 1);
}

static void add_piece(DrawList *packed, const Packing *packing, const Quad *quad, int number)
{
    Vertex first = quad->corners[0], last = quad->corners[2];
    Box piece = packing->pieces[number];
    Box shared = {max_f(piece.x0, first.u), max_f(piece.y0, first.v), min_f(piece.x1, last.u),
                  min_f(piece.y1, last.v)};
    if (min_f(shared.x1 - shared.x0, shared.y1 - shared.y0) < NEGLIGIBLE_TEXELS)
        return;
    piece = box_grow(piece, NEGLIGIBLE_TEXELS);
    if (box_contains(piece, vec2(first.u, first.v)) && box_contains(piece, vec2(last.u, last.v))) {
        add_moved(packed, packing, quad, number);
        return;
    }
    bool is_upright = first.y == quad->corners[1].y && first.x == quad->corners[3].x;
    float overlap = is_upright ? 0 : TURNED_OVERLAP;
    Vec2 more = vec2(overlap / side_of(quad, 1), overlap / side_of(quad, 3));
    Quad part = quad_part(quad, (Box){max_f(ramp_f(shared.x0, first.u, last.u) - more.x, 0),
                                      max_f(ramp_f(shared.y0, first.v, last.v) - more.y, 0),
                                      min_f(ramp_f(shared.x1, first.u, last.u) + more.x, 1),
                                      min_f(ramp_f(shared.y1, first.v, last.v) + more.y, 1)});
    add_moved(packed, packing, &part, number);
}

/* NULL if there is none that would be sharp enough. */
static const PackedCopy *take_stand_in(const Packing *packing, const PackedCopy *copy, Quad *quad)
{
    if (copy->stand_in == NO_STAND_IN)
        return NULL;
    const PackedCopy *other = &packing->copies[copy->stand_in];
    Box from = texels_box(copy->texels), to = texels_box(other->texels);
    for (Vertex *at = quad->corners; at < quad->corners + 4; at++) {
        at->u = lerp_f(to.x0, to.x1, ramp_f(at->u, from.x0, from.x1));
        at->v = lerp_f(to.y0, to.y1, ramp_f(at->v, from.y0, from.y1));
    }
    float texels = max_f(quad->corners[1].u - quad->corners[0].u, 1);
    return other < copy || side_of(quad, 1) <= MOST_ENLARGEMENT * texels ? other : NULL;
}

/* `last` is the copy of the quad before, which is often this one's too. */
static bool rewrite_quad(DrawList *packed, const Packing *packing, Quad quad, const PackedCopy **last)
{
    for (Vertex *at = quad.corners; at < quad.corners + 4; at++) {
        at->u *= (float)packing->sheets_width;
        at->v *= (float)packing->sheets_height;
    }
    const Vertex *at = quad.corners;
    const PackedCopy *copy = copy_at(packing, vec2((at[0].u + at[2].u) / 2, (at[0].v + at[2].v) / 2), *last);
    *last = copy;
    /* Only a sliver along a copy's edge lies in none. */
    if (!copy)
        return true;
    if (!copy->move_count && !(copy = take_stand_in(packing, copy, &quad)))
        return false;
    if (copy->move_count == 1)
        add_moved(packed, packing, &quad, copy->first_move);
    else
        for (int i = 0; i < copy->move_count; i++)
            add_piece(packed, packing, &quad, copy->first_move + i);
    return true;
}

TextureId packing_rewrite(const Packing *const packings[TEXTURES], const DrawList *list, DrawList *packed)
{
    packed->quad_count = 0;
    packed->batch_count = list->batch_count;
    packed->scene_batches = list->scene_batches;
    for (int number = 0; number < list->batch_count; number++) {
        Batch batch = list->batches[number];
        const Packing *packing = batch.texture == TEXTURE_NONE ? NULL : packings[batch.texture];
        const PackedCopy *last = NULL;
        int first = packed->quad_count;
        for (const Quad *quad = list->quads + batch.first; quad < list->quads + batch.first + batch.count;
             quad++) {
            if (packing && !rewrite_quad(packed, packing, *quad, &last))
                return batch.texture;
            if (!packing && packed->quad_count < MAX_QUADS)
                packed->quads[packed->quad_count++] = *quad;
        }
        packed->batches[number] = (Batch){batch.texture, batch.blend, first, packed->quad_count - first};
    }
    return TEXTURE_NONE;
}
