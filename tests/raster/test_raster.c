/* The rasteriser, against the same rules worked out a pixel at a time in floating point. */
#include "base/check.h"
#include "base/random.h"
#include "raster/raster.h"

enum { WIDTH = 301, HEIGHT = 70, SIDE = 16 };

static DrawList list;
static uint32_t pixels[HEIGHT][WIDTH];
static const Band WHOLE_PICTURE = {{pixels[0], WIDTH, HEIGHT, WIDTH}, 0, HEIGHT};

/* Two sheets of the same picture: the first by indices, the second by colours. */
static RasterTexture textures[TEXTURES];
static Colour palette[256];
static uint8_t indices[SIDE][SIDE];
static uint32_t colours[SIDE][SIDE];

static Colour any_colour(Random *random)
{
    uint8_t channels[4];
    for (int i = 0; i < 4; i++)
        channels[i] = (uint8_t)clamp_f(random_between(random, -30, 330), 0, 255);
    return (Colour){channels[0], channels[1], channels[2], channels[3]};
}

static int make_texture(void **state)
{
    (void)state;
    Random random = {1};
    for (int i = 0; i < SIDE * SIDE; i++) {
        palette[i] = any_colour(&random);
        indices[i / SIDE][i % SIDE] = (uint8_t)i;
    }
    memcpy(colours, palette, sizeof colours);
    RasterTexture *texture = &textures[TEXTURE_WORLD];
    *texture = (RasterTexture){2 * SIDE, SIDE, {{0, SIDE, SIDE, SIDE}, {SIDE, SIDE, SIDE, SIDE}}};
    raster_sheet_of_indices(&texture->sheets[0], indices[0], palette);
    raster_sheet_of_colours(&texture->sheets[1], colours);
    return 0;
}

static void paint_all(uint32_t pixel)
{
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        pixels[i / WIDTH][i % WIDTH] = pixel;
}

static void draw(Band band, int quads, TextureId texture, Blend blend)
{
    list.batches[0] = (Batch){texture, blend, 0, quads};
    raster_draw(band, &list, 0, 1, textures, 1);
}

/* Red, green, blue and alpha from 0 to 1, premultiplied. */
static double channel_of(Colour colour, int channel)
{
    const double values[] = {colour.r, colour.g, colour.b, 255};
    return values[channel] / 255 * colour.a / 255;
}

static double filtered(double u, double v, int channel)
{
    double x = fmod(u * 2 * SIDE, SIDE) - 0.5, y = v * SIDE - 0.5, sum = 0;
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            sum += fmax(1 - fabs(x - column), 0) * fmax(1 - fabs(y - row), 0) *
                   channel_of(palette[row * SIDE + column], channel);
    return sum;
}

/* A parallelogram, `along` and `down` from its first corner, that shades from top to bottom. */
typedef struct {
    Vec2 first, along, down;
    Box uv;
    Colour top, bottom;
} Shape;

static Shape any_shape(Random *random, bool turned, bool shaded, int sheet)
{
    float values[8];
    for (int i = 0; i < 8; i++)
        values[i] = random_between(random, -1, 1);
    Shape shape = {.first = vec2(150 + 160 * values[0], 35 + 30 * values[1]),
                   .along = vec2(-copysignf(180, values[0]) + 170 * values[2], turned ? 20 * values[3] : 0),
                   .down = vec2(turned ? 9 * values[4] : 0, -copysignf(45, values[1]) + 20 * values[5]),
                   .uv = {0.02f, 0.04f, 0.3f + 0.18f * values[6], 0.7f + 0.26f * values[7]}};
    shape.uv.x0 += 0.5f * (float)sheet;
    shape.uv.x1 += 0.5f * (float)sheet;
    shape.top = any_colour(random);
    shape.bottom = shaded ? any_colour(random) : shape.top;
    return shape;
}

static Quad quad_of(Shape shape)
{
    Vec2 a = shape.first, b = vec2_add(a, shape.along), c = vec2_add(b, shape.down),
         d = vec2_add(a, shape.down);
    Box uv = shape.uv;
    return (Quad){{{a.x, a.y, shape.top, uv.x0, uv.y0},
                   {b.x, b.y, shape.top, uv.x1, uv.y0},
                   {c.x, c.y, shape.bottom, uv.x1, uv.y1},
                   {d.x, d.y, shape.bottom, uv.x0, uv.y1}}};
}

/* Returns whether the shape covers the pixel. One too near an edge to tell is passed over. */
static bool check_pixel(Shape shape, int x, int y, TextureId texture, Blend blend, uint32_t under)
{
    double dx = x + 0.5 - shape.first.x, dy = y + 0.5 - shape.first.y;
    double cross = shape.along.x * shape.down.y - shape.along.y * shape.down.x;
    double s = (dx * shape.down.y - dy * shape.down.x) / cross,
           t = (dy * shape.along.x - dx * shape.along.y) / cross;
    double inside = fmin(fmin(s, 1 - s), fmin(t, 1 - t)), paint[4];
    if (inside < 1e-4) {
        assert_true(inside > -1e-4 || pixels[y][x] == under);
        return false;
    }
    for (int channel = 0; channel < 4; channel++) {
        paint[channel] = channel_of(colour_mix(shape.top, shape.bottom, (float)t), channel);
        if (texture != TEXTURE_NONE)
            paint[channel] *= filtered(lerp_f(shape.uv.x0, shape.uv.x1, (float)s),
                                       lerp_f(shape.uv.y0, shape.uv.y1, (float)t), channel);
    }
    for (int channel = 0, shift = 16; channel < 3; channel++, shift -= 8) {
        double kept = (under >> shift & 0xFF) * (blend == BLEND_ADD ? 1 : 1 - paint[3]);
        assert_near(pixels[y][x] >> shift & 0xFF, fmin(255 * paint[channel] + kept, 255), 4.5);
    }
    return true;
}

TEST(every_kind_of_quad_is_covered_filtered_tinted_and_blended_by_the_rules)
{
    Random random = {2};
    int covered = 0;
    for (int kind = 0; kind < 32; kind++) {
        TextureId texture = kind & 1 ? TEXTURE_WORLD : TEXTURE_NONE;
        Blend blend = kind & 2 ? BLEND_ADD : BLEND_ALPHA;
        Shape shape = any_shape(&random, kind & 4, kind & 8, kind >> 4);
        list.quads[0] = quad_of(shape);
        paint_all(0xFF20C0F0);
        draw(WHOLE_PICTURE, 1, texture, blend);
        for (int i = 0; i < WIDTH * HEIGHT; i += 3)
            covered += check_pixel(shape, i % WIDTH, i / WIDTH, texture, blend, 0xFF20C0F0);
    }
    assert_true(covered > 30000);
}

TEST(quads_that_share_edges_paint_every_pixel_exactly_once)
{
    enum { COLUMNS = 12, ROWS = 6 };
    Random random = {3};
    for (int trial = 0; trial < 40; trial++) {
        Vertex points[ROWS + 1][COLUMNS + 1];
        for (int row = 0; row <= ROWS; row++)
            for (int column = 0; column <= COLUMNS; column++) {
                /* In half pixels, so that many edges pass through pixels' centres. */
                float x = floorf(random_between(&random, 0, (float)(trial % 10))) / 2;
                float y = floorf(random_between(&random, 0, (float)(trial % 10))) / 2;
                points[row][column] =
                    (Vertex){27.5f * (float)column - 9 + x, 15.5f * (float)row - 9 + y, {1, 1, 1, 255}};
            }
        for (int i = 0; i < COLUMNS * ROWS; i++) {
            const Vertex *upper = &points[i / COLUMNS][i % COLUMNS],
                         *lower = &points[i / COLUMNS + 1][i % COLUMNS];
            list.quads[i] = (Quad){{upper[0], upper[1], lower[1], lower[0]}};
        }
        raster_clear(WHOLE_PICTURE);
        draw(WHOLE_PICTURE, COLUMNS * ROWS, TEXTURE_NONE, BLEND_ADD);
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            assert_int_equal(pixels[i / WIDTH][i % WIDTH], 0xFF010101);
    }
}

TEST(no_numbers_at_all_make_it_write_outside_its_band)
{
    const float odd[] = {0,      1,    -1,    0.5f,  20,       35.5f,     300,
                         1e-30f, 1e9f, -1e9f, 3e38f, INFINITY, -INFINITY, NAN};
    Random random = {4};
    paint_all(0);
    for (int trial = 0; trial < 20000; trial++) {
        float values[8];
        for (int i = 0; i < 8; i++)
            values[i] = odd[(int)random_between(&random, 0, COUNT_OF(odd) - 0.01f)];
        Shape shape = any_shape(&random, trial & 1, trial & 2, 0);
        list.quads[0] = quad_of(shape);
        list.quads[0].corners[trial % 4] = (Vertex){values[0], values[1], shape.top, values[2], values[3]};
        list.quads[1] = quad_of((Shape){vec2(values[4], values[5]),
                                        vec2(values[6], 0),
                                        vec2(0, values[7]),
                                        {values[0], values[1], 0.5f - values[0], values[3]},
                                        shape.top,
                                        shape.bottom});
        draw((Band){WHOLE_PICTURE.bitmap, 30, 33}, 2, trial & 4 ? TEXTURE_WORLD : TEXTURE_NONE, BLEND_ALPHA);
    }
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        assert_int_equal(pixels[i / WIDTH][i % WIDTH] != 0, i / WIDTH >= 30 && i / WIDTH < 33);
}

TEST(a_sheet_that_has_not_come_yet_draws_nothing)
{
    Random random = {5};
    list.quads[0] = quad_of(any_shape(&random, false, false, 0));
    paint_all(0);
    draw(WHOLE_PICTURE, 1, TEXTURE_UI, BLEND_ALPHA);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        assert_int_equal(pixels[i / WIDTH][i % WIDTH], 0);
}

TEST(a_stretched_picture_reaches_every_edge_and_shades_between)
{
    uint32_t small[] = {0xFF000000, 0xFFFF0000, 0xFF0000FF, 0xFFFF00FF};
    paint_all(0xFF00FF00);
    raster_stretch(WHOLE_PICTURE, (Bitmap){small, 2, 2, 2});
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        assert_int_equal(pixels[i / WIDTH][i % WIDTH] & 0xFF00FF00, 0xFF000000);
    assert_int_equal(pixels[0][0], small[0]);
    assert_near(pixels[HEIGHT - 1][WIDTH - 1] & 0xFF, 255, 1);
    assert_near(pixels[0][WIDTH / 2] >> 16 & 0xFF, 128, 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_quad_is_covered_filtered_tinted_and_blended_by_the_rules),
        cmocka_unit_test(quads_that_share_edges_paint_every_pixel_exactly_once),
        cmocka_unit_test(no_numbers_at_all_make_it_write_outside_its_band),
        cmocka_unit_test(a_sheet_that_has_not_come_yet_draws_nothing),
        cmocka_unit_test(a_stretched_picture_reaches_every_edge_and_shades_between),
    };
    return cmocka_run_group_tests(tests, make_texture, NULL);
}
