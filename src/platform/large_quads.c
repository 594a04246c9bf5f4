/* SDL's software renderer overflows its integers on a large textured triangle, and then shows texels
 * of other sprites. Such quads are given to it in pieces. */
#include "platform/state.h"

#define LONGEST_SIDE 200.0f /* pixels */
enum { MOST_PIECES = 24 };

static Vertex between(Vertex a, Vertex b, float t)
{
    return (Vertex){lerp_f(a.x, b.x, t), lerp_f(a.y, b.y, t), colour_mix(a.colour, b.colour, t),
                    lerp_f(a.u, b.u, t), lerp_f(a.v, b.v, t)};
}

static int pieces_along(Vertex a, Vertex b)
{
    return (int)min_f(vec2_distance(vec2(a.x, a.y), vec2(b.x, b.y)) / LONGEST_SIDE + 1, MOST_PIECES);
}

static bool is_large(const Quad *quad)
{
    const Vertex *at = quad->corners;
    /* An upright one of a single colour is copied as a rectangle, which is safe. */
    bool is_rectangle = at[0].y == at[1].y && at[0].x == at[3].x && at[1].x == at[2].x &&
                        at[2].y == at[3].y && SDL_memcmp(&at[0].colour, &at[2].colour, sizeof(Colour)) == 0;
    return !is_rectangle && pieces_along(at[0], at[2]) > 1;
}

static int cut_one(Quad *pieces, int room, const Quad *quad)
{
    const Vertex *at = quad->corners;
    int across = pieces_along(at[3], at[2]), down = pieces_along(at[0], at[3]);
    if (across * down > room)
        across = down = 1;
    for (int piece = 0; piece < across * down; piece++) {
        for (int i = 0; i < 4; i++) {
            int column = piece % across + (i == 1 || i == 2), row = piece / across + (i >= 2);
            float x = (float)column / (float)across, y = (float)row / (float)down;
            pieces[piece].corners[i] = between(between(at[0], at[1], x), between(at[3], at[2], x), y);
        }
    }
    return across * down;
}

int quads_cut_large(Quad cut[MAX_QUADS], const Quad *quads, int count)
{
    int made = 0;
    for (int i = 0; i < count; i++) {
        if (is_large(&quads[i]))
            made += cut_one(cut + made, MAX_QUADS - made - (count - i - 1), &quads[i]);
        else
            cut[made++] = quads[i];
    }
    return made;
}
