/* Sprites in order of depth, and the shadows that tell it. */
#include "view/parts.h"

#define THINNEST_VEIL 28.0f /* of 255 */
#define LAST_SHADOW_Z 6000.0f
enum { DARK_VEIL = 290 }; /* red, green and blue together */

void billboard_add(const Painter *painter, Billboard billboard)
{
    View *view = painter->view;
    if (view->billboard_count < MAX_BILLBOARDS && billboard.pose.colour.a)
        view->billboards[view->billboard_count++] = billboard;
}

static int farthest_first(const Billboard *billboard)
{
    return clamp_i((int)((FAR_Z + 1000 - billboard->z) * 6), 0, UINT16_MAX);
}

/* A radix sort: linear, stable from frame to frame, and unlike qsort it never allocates. */
void billboards_sort(View *view)
{
    for (int i = 0; i < view->billboard_count; i++)
        view->order[0][i] = (uint16_t)i;
    for (int pass = 0; pass < 2; pass++) {
        const uint16_t *from = view->order[pass];
        int starts[257] = {0};
        for (int i = 0; i < view->billboard_count; i++)
            starts[(farthest_first(&view->billboards[i]) >> 8 * pass & 0xFF) + 1]++;
        for (int digit = 1; digit < 256; digit++)
            starts[digit] += starts[digit - 1];
        for (int i = 0; i < view->billboard_count; i++)
            view->order[!pass][starts[farthest_first(&view->billboards[from[i]]) >> 8 * pass & 0xFF]++] =
                from[i];
    }
}

static bool is_dark(Colour veil)
{
    return veil.r + veil.g + veil.b < DARK_VEIL;
}

/* A tint does much the same as a dark veil, and fills half the pixels. */
static Pose darkened(Pose pose, Colour veil)
{
    /* A middling texel, tinted so, comes out as the veil's own colour. */
    Colour tint = {(uint8_t)min_i(2 * veil.r, 255), (uint8_t)min_i(2 * veil.g, 255),
                   (uint8_t)min_i(2 * veil.b, 255), pose.colour.a};
    pose.colour = colour_mix(pose.colour, tint, (float)veil.a / 255);
    return pose;
}

int billboards_draw(const Painter *painter, int first, float nearest)
{
    const View *view = painter->view;
    for (; first < view->billboard_count; first++) {
        const Billboard *billboard = &view->billboards[view->order[0][first]];
        if (billboard->z <= nearest)
            break;
        if (is_dark(billboard->veil)) {
            canvas_sprite(&painter->canvas, billboard->frame, darkened(billboard->pose, billboard->veil));
            continue;
        }
        canvas_sprite(&painter->canvas, billboard->frame, billboard->pose);
        Pose veil = billboard->pose;
        /* The thinnest veils are on the nearest, largest sprites: they cost the most and show the least. */
        float thickness = (float)billboard->veil.a;
        veil.colour = colour_fade(billboard->veil, ramp_f(thickness, THINNEST_VEIL, 2 * THINNEST_VEIL) *
                                                       (float)billboard->pose.colour.a / 255);
        canvas_silhouette(&painter->canvas, billboard->frame, veil);
    }
    return first;
}

void shadow_draw(const Painter *painter, Vec3 at, float radius, float opacity)
{

    if (at.z > LAST_SHADOW_Z)
        return;
    float height = ramp_f(at.y, FLOOR_Y, FLOOR_Y + 1100);
    float size = radius * depth_scale(at.z) * (1 - 0.25f * height) / 44;
    Pose pose = {.at = project(painter->vanishing_point, vec3(at.x, FLOOR_Y, at.z)),
                 .scale = vec2(size, size * (0.1f + 0.14f * min_f(depth_scale(at.z), 1))),
                 .colour = colour_fade(painter->scene->shade, 0.41f * opacity * (1 - 0.3f * height) *
                                                                  ramp_f(at.z, LAST_SHADOW_Z, 1000))};
    canvas_sprite(&painter->canvas, common_frame(painter->art, ART_SHADOW, 0), pose);
}
