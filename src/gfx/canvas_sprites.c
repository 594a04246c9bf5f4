/* Sprites on a canvas. Filling pixels is most of a frame's cost, so as few are filled as can be. */
#include "gfx/quads.h"

#define PIXELS_WORTH_A_PATCH 1800.0f
#define PIXELS_WORTH_AN_OCCLUDER 1500.0f
#define CORE_MARGIN 1.5f   /* pixels */
#define SMALL_SHARE 0.004f /* of the window: an enemy shot at the hero's plane */

static inline Box choose_copy(const Canvas *canvas, const Copies *copies, float width)
{
    Texels texels = copies->sizes[copy_for(copies, width * canvas->pixels_per_unit)];
    Vec2 texel = canvas->atlas->texel;
    return (Box){(float)texels.x * texel.x, (float)texels.y * texel.y,
                 (float)(texels.x + texels.width) * texel.x, (float)(texels.y + texels.height) * texel.y};
}

static inline float area_of(Box box)
{
    return abs_f((box.x1 - box.x0) * (box.y1 - box.y0));
}

static inline Box bounds_of(const Vec2 *points, int count)
{
    Box box = box_around(points[0], 0, 0);
    for (const Vec2 *at = points + 1; at < points + count; at++)
        box = (Box){min_f(box.x0, at->x), min_f(box.y0, at->y), max_f(box.x1, at->x), max_f(box.y1, at->y)};
    return box;
}

/* Only the parts that hold something. `at` is in pixels. */
static void draw_patches(const Canvas *canvas, const SpriteFrame *frame, Box at, Colour colour, Box uv)
{
    Vec2 corner = to_pixels(canvas, vec2(canvas->window.x1, canvas->window.y0));
    for (const Patch *patch = frame->patches; patch < frame->patches + frame->patch_count; patch++) {
        Box part = patch_box(at, *patch);
        if (max_f(part.x0, part.x1) > 0 && min_f(part.x0, part.x1) < corner.x &&
            max_f(part.y0, part.y1) > 0 && min_f(part.y0, part.y1) < corner.y)
            add_upright(canvas, part, colour, patch_box(uv, *patch));
    }
}

/* `right` is the sprite's own, one unit long. A turned core gives the upright box that fits inside it. */
static void add_occluders(const Canvas *canvas, const SpriteFrame *frame, const Pose *pose, Vec2 right)
{
    DrawList *list = canvas->list;
    Box extent = frame->extent;
    Box whole = {extent.x0 * pose->scale.x, extent.y1 * pose->scale.y, extent.x1 * pose->scale.x,
                 extent.y0 * pose->scale.y};
    float pixels = canvas->pixels_per_unit;
    if (area_of(whole) * pixels * pixels < PIXELS_WORTH_AN_OCCLUDER || pose->colour.a < 255 ||
        canvas->opacity < 1 || canvas->blend != BLEND_ALPHA)
        return;
    /* Well inside, since a small copy is blurred, and so is the edge of an enlarged texel. */
    float margin =
        CORE_MARGIN + abs_f(whole.x1 - whole.x0) * pixels / (float)(2 * frame->picture.sizes[0].width);
    if (pose->turns == 0 && frame->solid && list->occluder_count < MAX_OCCLUDERS) {
        Vec2 first = to_pixels(canvas, vec2_add(pose->at, vec2(whole.x0, whole.y0))),
             last = to_pixels(canvas, vec2_add(pose->at, vec2(whole.x1, whole.y1)));
        list->occluders[list->occluder_count++] =
            (Occluder){{first.x, first.y, last.x, last.y}, frame->solid, margin, INFINITY, list->quad_count};
        return;
    }
    Vec2 lean = vec2(abs_f(right.x), abs_f(right.y));
    for (int i = 0; i < frame->core_count && list->occluder_count < MAX_OCCLUDERS; i++) {
        Box core = patch_box(whole, frame->cores[i]);
        Vec2 middle = box_centre(core);
        Vec2 half = vec2(abs_f(core.x1 - core.x0) * pixels / 2 - margin,
                         abs_f(core.y1 - core.y0) * pixels / 2 - margin);
        half = vec2(half.x * lean.x - half.y * lean.y, half.y * lean.x - half.x * lean.y);
        middle = vec2(middle.x * right.x - middle.y * right.y, middle.x * right.y + middle.y * right.x);
        if (min_f(half.x, half.y) > 1)
            list->occluders[list->occluder_count++] =
                (Occluder){box_around(to_pixels(canvas, vec2_add(pose->at, middle)), half.x, half.y), NULL, 0,
                           INFINITY, list->quad_count};
    }
}

/* A stranger's stage can stack thousands of sprites that each fill the window, and one such frame
 * would take a renderer seconds. Past a limit that no fair picture nears, only small ones are drawn. */
static inline bool is_worth_drawing(const Canvas *canvas, Box bounds, int layers)
{
    Box window = canvas->window;
    Vec2 seen = vec2(min_f(bounds.x1, window.x1) - max_f(bounds.x0, window.x0),
                     min_f(bounds.y1, window.y1) - max_f(bounds.y0, window.y0));
    if (min_f(seen.x, seen.y) < 0)
        return false;
    float area = area_of(window);
    if (seen.x * seen.y <= SMALL_SHARE * area || canvas->atlas->texture == TEXTURE_UI)
        return true;
    if (canvas->list->quad_count && canvas->list->layers >= MAX_OVERDRAW)
        return false;
    canvas->list->layers += (float)layers * seen.x * seen.y / area;
    return true;
}

static void draw_upright(const Canvas *canvas, const SpriteFrame *frame, const Pose *pose, Colour veil)
{
    Box extent = frame->extent;
    Vec2 first = vec2(pose->at.x + extent.x0 * pose->scale.x, pose->at.y + extent.y1 * pose->scale.y),
         last = vec2(pose->at.x + extent.x1 * pose->scale.x, pose->at.y + extent.y0 * pose->scale.y);
    int layers = 1 + (veil.a > 0);
    if (!is_worth_drawing(canvas, bounds_of((Vec2[]){first, last}, 2), layers))
        return;
    float width = abs_f(last.x - first.x);
    first = to_pixels(canvas, first);
    last = to_pixels(canvas, last);
    Box at = {first.x, first.y, last.x, last.y};
    Colour colour = faded_by(canvas, pose->colour);
    add_occluders(canvas, frame, pose, vec2(1, 0));
    bool in_patches = frame->patch_count && area_of(at) > PIXELS_WORTH_A_PATCH * (float)frame->patch_count;
    for (int layer = 0; layer < layers; layer++, colour = faded_by(canvas, veil)) {
        Box uv = choose_copy(canvas, layer ? &frame->silhouette : &frame->picture, width);
        if (in_patches)
            draw_patches(canvas, frame, at, colour, uv);
        else
            add_upright(canvas, at, colour, uv);
    }
}

/* It is drawn whole: turned, patches that meet edge to middle would let specks of the background through. */
static void draw_turned(const Canvas *canvas, const SpriteFrame *frame, const Pose *pose, Colour veil)
{
    Box extent = frame->extent;
    float reach = abs_f(pose->scale.x) * max_f(-extent.x0, extent.x1) +
                  abs_f(pose->scale.y) * max_f(-extent.y0, extent.y1);
    if (!box_contains(box_grow(canvas->window, reach), pose->at))
        return;
    Vec2 right = vec2_polar(pose->turns, 1), up = vec2(-right.y, right.x);
    Vec2 top = vec2_add(pose->at, vec2_scale(up, extent.y1 * pose->scale.y)),
         bottom = vec2_add(pose->at, vec2_scale(up, extent.y0 * pose->scale.y));
    Vec2 near = vec2_scale(right, extent.x0 * pose->scale.x),
         far = vec2_scale(right, extent.x1 * pose->scale.x);
    const Vec2 corners[4] = {vec2_add(top, near), vec2_add(top, far), vec2_add(bottom, far),
                             vec2_add(bottom, near)};

    int layers = 1 + (veil.a > 0);
    if (!is_worth_drawing(canvas, bounds_of(corners, 4), layers))
        return;
    add_occluders(canvas, frame, pose, right);
    float width = (extent.x1 - extent.x0) * abs_f(pose->scale.x);
    Colour colour = pose->colour;
    for (int layer = 0; layer < layers; layer++, colour = veil)
        add_quad(canvas, corners, (Colour[]){colour, colour, colour, colour},
                 choose_copy(canvas, layer ? &frame->silhouette : &frame->picture, width));
}

void canvas_veiled(const Canvas *canvas, const SpriteFrame *frame, const Pose *pose, Colour veil)
{
    if (pose->colour.a < 2)
        return;
    if (veil.a < 2 || !frame->silhouette.count)
        veil.a = 0;
    if (pose->turns == 0)
        draw_upright(canvas, frame, pose, veil);
    else
        draw_turned(canvas, frame, pose, veil);
}

static void crop_quad(Quad *quad, float lowest_pixel)
{
    Vertex from = quad->corners[0], to = quad->corners[2];
    for (Vertex *corner = quad->corners; corner < quad->corners + 4; corner++) {
        if (corner->y <= lowest_pixel)
            continue;
        corner->v = from.y == to.y ? from.v : lerp_f(from.v, to.v, ramp_f(lowest_pixel, from.y, to.y));
        corner->y = lowest_pixel;
    }
}

void canvas_veiled_above(const Canvas *canvas, const SpriteFrame *frame, const Pose *pose, Colour veil,
                         float lowest)
{
    float foot = pose->at.y + frame->extent.y0 * pose->scale.y,
          head = pose->at.y + frame->extent.y1 * pose->scale.y;
    if (foot >= lowest) {
        canvas_veiled(canvas, frame, pose, veil);
    } else if (head > lowest && pose->turns != 0) {
        Canvas faded = *canvas;
        faded.opacity *= ramp_f(lowest, lerp_f(foot, head, 0.7f), foot);
        canvas_veiled(&faded, frame, pose, veil);
    } else if (head > lowest) {
        DrawList *list = canvas->list;
        int first = list->quad_count, occluders = list->occluder_count;
        canvas_veiled(canvas, frame, pose, veil);
        float edge = to_pixels(canvas, vec2(0, lowest)).y;
        for (int i = occluders; i < list->occluder_count; i++)
            list->occluders[i].lowest = edge - CORE_MARGIN;
        for (int i = first; i < list->quad_count; i++)
            crop_quad(&list->quads[i], edge);
    }
}

static Box share_of(Box whole, Box part)
{
    return (Box){lerp_f(whole.x0, whole.x1, part.x0), lerp_f(whole.y0, whole.y1, part.y0),
                 lerp_f(whole.x0, whole.x1, part.x1), lerp_f(whole.y0, whole.y1, part.y1)};
}

void canvas_sprite_part(const Canvas *canvas, const SpriteFrame *frame, float width, Box part,
                        const Vec2 corners[4], Colour colour, const Colour veils[4])
{
    if (!is_worth_drawing(canvas, bounds_of(corners, 4), 1))
        return;
    add_quad(canvas, corners, (Colour[]){colour, colour, colour, colour},
             share_of(choose_copy(canvas, &frame->picture, width), part));
    if (frame->silhouette.count && veils[0].a + veils[2].a > 8)
        add_quad(canvas, corners, veils, share_of(choose_copy(canvas, &frame->silhouette, width), part));
}

void canvas_warp(const Canvas *canvas, const SpriteFrame *frame, const Vec2 *points, int side, Colour colour)
{
    if (!is_worth_drawing(canvas, bounds_of(points, side * side), 1))
        return;
    /* It is mostly seen at a slant, and would shimmer in a copy as wide as it looks. */
    float width = vec2_distance(points[side], points[2 * side - 1]);
    float height = vec2_distance(points[1], points[side * (side - 1) + 1]);
    Box uv = choose_copy(canvas, &frame->picture, (width + height) / 2.5f);
    Vec2 cell = vec2((uv.x1 - uv.x0) / (float)(side - 1), (uv.y1 - uv.y0) / (float)(side - 1));
    for (int row = 0; row + 1 < side; row++) {
        for (int column = 0; column + 1 < side; column++) {
            const Vec2 *first = &points[row * side + column];
            float u = uv.x0 + cell.x * (float)column, v = uv.y0 + cell.y * (float)row;
            const Vec2 corners[4] = {first[0], first[1], first[side + 1], first[side]};
            if (box_gap(bounds_of(corners, 4), canvas->window) <= 0)
                add_quad(canvas, corners, (Colour[]){colour, colour, colour, colour},
                         (Box){u, v, u + cell.x, v + cell.y});
        }
    }
}

void canvas_round_box(const Canvas *canvas, const SpriteFrame *disc, Box box, float radius, Colour top,
                      Colour bottom)
{
    radius = min_f(radius, min_f(box.x1 - box.x0, box.y1 - box.y0) / 2);
    if (radius <= 0)
        return;
    Box uv = choose_copy(canvas, &disc->picture, 2 * radius);
    Vec2 middle = box_centre(uv);
    const float xs[] = {box.x0, box.x0 + radius, box.x1 - radius, box.x1},
                us[] = {uv.x0, middle.x, middle.x, uv.x1};
    const float ys[] = {box.y1, box.y1 - radius, box.y0 + radius, box.y0},
                vs[] = {uv.y0, middle.y, middle.y, uv.y1};
    for (int row = 0; row < 3; row++) {
        Colour upper = colour_mix(top, bottom, ramp_f(ys[row], box.y1, box.y0));
        Colour lower = colour_mix(top, bottom, ramp_f(ys[row + 1], box.y1, box.y0));
        for (int column = 0; column < 3 && ys[row] > ys[row + 1]; column++) {
            const Vec2 corners[4] = {{xs[column], ys[row]},
                                     {xs[column + 1], ys[row]},
                                     {xs[column + 1], ys[row + 1]},
                                     {xs[column], ys[row + 1]}};
            add_quad(canvas, corners, (Colour[]){upper, upper, lower, lower},
                     (Box){us[column], vs[row], us[column + 1], vs[row + 1]});
        }
    }
}
