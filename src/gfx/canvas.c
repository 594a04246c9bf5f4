#include "gfx/canvas.h"

#define PIXELS_WORTH_A_PATCH 600.0f
#define PIXELS_WORTH_AN_OCCLUDER 1500.0f
#define SMALL_SHARE 0.004f /* of the window: an enemy shot at the hero's plane */

Canvas canvas_on(DrawList *list, const Atlas *atlas, const Frame *frame, float pixels_per_point)
{
    return (Canvas){.list = list,
                    .atlas = atlas,
                    .origin = vec2_scale(frame->origin, pixels_per_point),
                    .pixels_per_unit = frame->points_per_unit * pixels_per_point,
                    .window = frame->window,
                    .opacity = 1};
}

static Vec2 to_pixels(const Canvas *canvas, Vec2 at)
{
    return vec2(canvas->origin.x + at.x * canvas->pixels_per_unit,
                canvas->origin.y - at.y * canvas->pixels_per_unit);
}

Canvas canvas_within(Canvas canvas, Vec2 at, float scale)
{
    Box old = canvas.window;
    canvas.origin = to_pixels(&canvas, at);
    canvas.pixels_per_unit *= scale;
    canvas.window = (Box){(old.x0 - at.x) / scale, (old.y0 - at.y) / scale, (old.x1 - at.x) / scale,
                          (old.y1 - at.y) / scale};
    return canvas;
}

static Quad *new_quad(const Canvas *canvas)
{
    DrawList *list = canvas->list;
    TextureId texture = canvas->atlas ? canvas->atlas->texture : TEXTURE_NONE;
    if (list->quad_count == MAX_QUADS)
        return NULL;
    if (!list->quad_count)
        list->layers = 0;
    Batch *batch = list->batch_count ? &list->batches[list->batch_count - 1] : NULL;
    if (!batch || batch->texture != texture || batch->blend != canvas->blend) {
        if (list->batch_count == MAX_BATCHES)
            return NULL;
        batch = &list->batches[list->batch_count++];
        *batch = (Batch){texture, canvas->blend, list->quad_count, 0};
    }
    batch->count++;
    return &list->quads[list->quad_count++];
}

/* `uv` is given for the first corner and the third. */
static void add_quad(const Canvas *canvas, const Vec2 corners[4], const Colour colours[4], Box uv)
{
    Quad *quad = new_quad(canvas);
    for (int i = 0; quad && i < 4; i++) {
        Vec2 pixel = to_pixels(canvas, corners[i]);
        quad->corners[i] = (Vertex){
            pixel.x, pixel.y, canvas->opacity < 1 ? colour_fade(colours[i], canvas->opacity) : colours[i],
            i == 0 || i == 3 ? uv.x0 : uv.x1, i < 2 ? uv.y0 : uv.y1};
    }
}

/* The smallest copy that needn't be enlarged by much. */
static Box choose_copy(const Canvas *canvas, const Copies *copies, float width)
{
    int size = 0;
    while (size + 1 < copies->count &&
           (float)copies->sizes[size + 1].width * 1.1f >= width * canvas->pixels_per_unit)
        size++;
    Texels texels = copies->sizes[size];
    float across = (float)canvas->atlas->width, down = (float)canvas->atlas->height;
    return (Box){(float)texels.x / across, (float)texels.y / down, (float)(texels.x + texels.width) / across,
                 (float)(texels.y + texels.height) / down};
}

/* One edge of a patch, `at` of the way from `from` to `to`. It is moved to a whole pixel, or SDL's
 * software renderer leaves a seam there. Gives its place, and its texture coordinate. */
static Vec2 patch_edge(int at, float from, float to, float low, float high)
{
    float pixel = floorf(lerp_f(from, to, (float)at / PATCH_GRID) + 0.5f);
    return vec2(pixel, lerp_f(low, high, ramp_f(pixel, from, to)));
}

/* Only the parts of an upright sprite that hold something. Filling pixels is most of a frame's cost. */
static void draw_patches(const Canvas *canvas, const SpriteFrame *frame, const Vec2 corners[4], Colour colour,
                         Box uv)
{
    Vec2 first = to_pixels(canvas, corners[0]), last = to_pixels(canvas, corners[2]);
    float window_right = to_pixels(canvas, vec2(canvas->window.x1, 0)).x;
    colour = colour_fade(colour, canvas->opacity);
    for (const Patch *patch = frame->patches; patch < frame->patches + frame->patch_count; patch++) {
        Vec2 left = patch_edge(patch->left, first.x, last.x, uv.x0, uv.x1),
             right = patch_edge(patch->right, first.x, last.x, uv.x0, uv.x1);
        Vec2 top = patch_edge(patch->top, first.y, last.y, uv.y0, uv.y1),
             bottom = patch_edge(patch->bottom, first.y, last.y, uv.y0, uv.y1);
        Quad *quad =
            max_f(left.x, right.x) > 0 && min_f(left.x, right.x) < window_right ? new_quad(canvas) : NULL;
        if (quad)
            *quad = (Quad){{{left.x, top.x, colour, left.y, top.y},
                            {right.x, top.x, colour, right.y, top.y},
                            {right.x, bottom.x, colour, right.y, bottom.y},
                            {left.x, bottom.x, colour, left.y, bottom.y}}};
    }
}

static void add_occluder(const Canvas *canvas, Patch core, const Vec2 corners[4])
{
    DrawList *list = canvas->list;
    Vec2 first = to_pixels(canvas, corners[0]), last = to_pixels(canvas, corners[2]);
    float left = lerp_f(first.x, last.x, (float)core.left / PATCH_GRID),
          right = lerp_f(first.x, last.x, (float)core.right / PATCH_GRID);
    float top = lerp_f(first.y, last.y, (float)core.top / PATCH_GRID),
          bottom = lerp_f(first.y, last.y, (float)core.bottom / PATCH_GRID);
    /* Well inside, since a small copy is blurred and a slow machine's pixels are coarse. */
    Box box = {floorf(min_f(left, right)) + 3, floorf(top) + 3, floorf(max_f(left, right)) - 2,
               floorf(bottom) - 2};
    if (box.x1 > box.x0 && (box.x1 - box.x0) * (box.y1 - box.y0) > PIXELS_WORTH_AN_OCCLUDER &&
        list->occluder_count < MAX_OCCLUDERS)
        list->occluders[list->occluder_count++] = (Occluder){box, list->quad_count};
}

static Box box_including(Box box, Vec2 at)
{
    return (Box){min_f(box.x0, at.x), min_f(box.y0, at.y), max_f(box.x1, at.x), max_f(box.y1, at.y)};
}

/* A stranger's stage can stack thousands of sprites that each fill the window, and one such frame
 * would take a renderer seconds. Past a limit that no fair picture nears, only small ones are drawn. */
static bool can_afford(const Canvas *canvas, Box bounds)
{
    Box window = canvas->window;
    Vec2 seen = vec2_sub(box_clamp(window, vec2(bounds.x1, bounds.y1)),
                         box_clamp(window, vec2(bounds.x0, bounds.y0)));
    float area = (window.x1 - window.x0) * (window.y1 - window.y0);
    if (canvas->atlas->texture == TEXTURE_UI || seen.x * seen.y <= SMALL_SHARE * area)
        return true;
    if (canvas->list->quad_count && canvas->list->layers >= MAX_OVERDRAW)
        return false;
    canvas->list->layers += seen.x * seen.y / area;
    return true;
}

static void draw_copies(const Canvas *canvas, const SpriteFrame *frame, const Copies *copies, Pose pose)
{
    Box extent = frame->extent;
    if (!copies->count || pose.colour.a < 2)
        return;
    Vec2 right = pose.turns != 0 ? vec2_polar(pose.turns, 1) : vec2(1, 0);
    Vec2 corners[4] = {
        {extent.x0, extent.y1}, {extent.x1, extent.y1}, {extent.x1, extent.y0}, {extent.x0, extent.y0}};
    Box bounds = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int i = 0; i < 4; i++) {
        float x = corners[i].x * pose.scale.x, y = corners[i].y * pose.scale.y;
        corners[i] = vec2(pose.at.x + x * right.x - y * right.y, pose.at.y + x * right.y + y * right.x);
        bounds = box_including(bounds, corners[i]);
    }
    Box window = canvas->window;
    if (bounds.x1 < window.x0 || bounds.x0 > window.x1 || bounds.y1 < window.y0 || bounds.y0 > window.y1 ||
        !can_afford(canvas, bounds))
        return;
    Box uv = choose_copy(canvas, copies, (extent.x1 - extent.x0) * abs_f(pose.scale.x));
    float pixels =
        (bounds.x1 - bounds.x0) * (bounds.y1 - bounds.y0) * canvas->pixels_per_unit * canvas->pixels_per_unit;
    bool is_solid = copies == &frame->picture && pose.colour.a == 255 && canvas->opacity >= 1 &&
                    canvas->blend == BLEND_ALPHA;
    if (is_solid && pose.turns == 0 && pixels > PIXELS_WORTH_AN_OCCLUDER)
        add_occluder(canvas, frame->core, corners);
    /* Turned, patches that meet edge to middle would let specks of the background through. */
    if (frame->patch_count && pose.turns == 0 && pixels > PIXELS_WORTH_A_PATCH * (float)frame->patch_count)
        draw_patches(canvas, frame, corners, pose.colour, uv);
    else
        add_quad(canvas, corners, (Colour[]){pose.colour, pose.colour, pose.colour, pose.colour}, uv);
}

void canvas_sprite(const Canvas *canvas, const SpriteFrame *frame, Pose pose)
{
    draw_copies(canvas, frame, &frame->picture, pose);
}

void canvas_silhouette(const Canvas *canvas, const SpriteFrame *frame, Pose pose)
{
    draw_copies(canvas, frame, &frame->silhouette, pose);
}

void canvas_warp(const Canvas *canvas, const SpriteFrame *frame, const Vec2 *points, int side, Colour colour)
{
    Box bounds = box_around(points[0], 0, 0);
    for (int i = 1; i < side * side; i++)
        bounds = box_including(bounds, points[i]);
    if (!can_afford(canvas, bounds))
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
            add_quad(canvas, (Vec2[]){first[0], first[1], first[side + 1], first[side]},
                     (Colour[]){colour, colour, colour, colour}, (Box){u, v, u + cell.x, v + cell.y});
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

void canvas_quad(const Canvas *canvas, const Vec2 corners[4], const Colour colours[4])
{
    add_quad(canvas, corners, colours, box_around(canvas->atlas ? canvas->atlas->white : vec2(0, 0), 0, 0));
}

void canvas_box(const Canvas *canvas, Box box, Colour top, Colour bottom)
{
    const Vec2 corners[4] = {{box.x0, box.y1}, {box.x1, box.y1}, {box.x1, box.y0}, {box.x0, box.y0}};
    canvas_quad(canvas, corners, (Colour[]){top, top, bottom, bottom});
}

/* One end of a stroke. */
typedef struct {
    Vec2 at, across;
    Colour colour;
} Section;

/* A solid core with a pixel of fade on each side, since the renderer doesn't smooth edges. */
static void draw_stroke(const Canvas *canvas, Section from, Section to, float width)
{
    float pixel = 1 / canvas->pixels_per_unit;
    float core = max_f(width - pixel, 0) / 2;
    const float offsets[] = {-core - pixel, -core, core, core + pixel};
    float strength = min_f(width / pixel, 1);
    for (int band = 0; band < 3; band++) {
        float near = band == 0 ? 0 : strength, far = band == 2 ? 0 : strength;
        const Vec2 corners[4] = {vec2_add(from.at, vec2_scale(from.across, offsets[band])),
                                 vec2_add(to.at, vec2_scale(to.across, offsets[band])),
                                 vec2_add(to.at, vec2_scale(to.across, offsets[band + 1])),
                                 vec2_add(from.at, vec2_scale(from.across, offsets[band + 1]))};
        const Colour colours[4] = {colour_fade(from.colour, near), colour_fade(to.colour, near),
                                   colour_fade(to.colour, far), colour_fade(from.colour, far)};
        canvas_quad(canvas, corners, colours);
    }
}

void canvas_line(const Canvas *canvas, Vec2 from, Vec2 to, float width, Colour from_colour, Colour to_colour)
{
    float length = vec2_distance(from, to);
    if (length < 0.01f)
        return;
    Vec2 across = vec2((from.y - to.y) / length, (to.x - from.x) / length);
    draw_stroke(canvas, (Section){from, across, from_colour}, (Section){to, across, to_colour}, width);
}

void canvas_arc(const Canvas *canvas, Vec2 centre, float radius, float width, float turns, Colour colour)
{
    int pieces = (int)(turns * clamp_f(radius * canvas->pixels_per_unit * 0.7f, 24, 96)) + 1;
    Section from = {vec2(centre.x, centre.y + radius), vec2(0, 1), colour};
    for (int i = 1; i <= pieces && turns > 0; i++) {
        Vec2 outwards = vec2_polar(0.25f - turns * (float)i / (float)pieces, 1);
        Section to = {vec2_add(centre, vec2_scale(outwards, radius)), outwards, colour};
        draw_stroke(canvas, from, to, width);
        from = to;
    }
}
