/* Reading .atlas files. */
#include "base/check.h"
#include "base/random.h"
#include "gfx/atlas.h"

#define HEADER "atlas 1 100 50\n"
#define FRAME "frame -4 8 6 -2\n"
#define COPY "copy 10 20 30 10\n"

static Atlas atlas;
static Error error;

static bool parse(const char *text)
{
    atlas_reset(&atlas, 0);
    return atlas_add_sheet(&atlas, "test", text, &error);
}

static void assert_inside(const Copies *copies)
{
    for (const Texels *texels = copies->sizes; texels < copies->sizes + copies->count; texels++) {
        assert_in_range(texels->x + texels->width, texels->x + 1, atlas.width);
        assert_in_range(texels->y + texels->height, texels->y + 1, atlas.height);
    }
}

static void assert_drawable(void)
{
    for (int i = 0; i < atlas.sprite_count; i++)
        assert_true(atlas.sprites[i].frame_count > 0);
    for (const SpriteFrame *frame = atlas.frames; frame < atlas.frames + atlas.frame_count; frame++) {
        assert_true(frame->picture.count > 0);
        assert_true(frame->extent.x0 < frame->extent.x1 && frame->extent.y0 < frame->extent.y1);
        assert_inside(&frame->picture);
        assert_inside(&frame->silhouette);
    }
}

static void add_shipped(const char *name)
{
    char *text = read_source_file("assets/atlases", name);
    assert_non_null(text);
    if (!atlas_add_sheet(&atlas, name, text, &error))
        fail_msg("%s:%s", name, error.message);
    free(text);
    assert_drawable();
}

TEST(the_shipped_atlases_parse)
{
    atlas_reset(&atlas, 0);
    add_shipped("common.atlas");
    add_shipped("fuji.atlas");
    assert_non_null(atlas_sprite(&atlas, "solid"));
    assert_non_null(atlas_sprite(&atlas, "daruma"));
    atlas_reset(&atlas, 0);
    add_shipped("fuji_sky.atlas");
    assert_non_null(atlas_sprite(&atlas, "fuji"));
    atlas_reset(&atlas, 0);
    add_shipped("ui.atlas");
    assert_non_null(atlas_sprite(&atlas, "logo"));
}

TEST(a_sprite_has_frames_that_loop)
{
    assert_true(parse(HEADER "sprite a\r\n" FRAME COPY "mask 1 2 3 4\n" FRAME COPY));
    const Sprite *sprite = atlas_sprite(&atlas, "a");
    assert_memory_equal(&sprite->frames->extent, &((Box){-4, -2, 6, 8}), sizeof(Box));
    assert_memory_equal(sprite->frames->picture.sizes, &((Texels){10, 20, 30, 10}), sizeof(Texels));
    assert_memory_equal(sprite->frames->silhouette.sizes, &((Texels){1, 2, 3, 4}), sizeof(Texels));
    assert_ptr_equal(sprite_frame(sprite, 3), &sprite->frames[1]);
    assert_false(atlas_require(&atlas, (const char *[]){"b"}, 1, &sprite, &error));
    assert_string_equal(error.message, "test.atlas has no sprite named b");
}

TEST(all_of_a_frames_cores_make_up_its_solid_shape)
{
    assert_true(parse(HEADER "sprite a\n" FRAME COPY FRAME COPY "core 0 0 64 1\ncore 0 2 4 4\ncore 2 3 8 4\n"
                             "core 0 9 1 10\ncore 0 9 1 10\ncore 0 9 1 10\ncore 60 63 64 64\n"));
    const SpriteFrame *frames = atlas_sprite(&atlas, "a")->frames;
    const SolidShape wanted = {
        {[0] = UINT64_MAX, [2] = 0xF, [3] = 0xFF, [9] = 1, [63] = UINT64_C(0xF) << 60}};
    assert_null(frames[0].solid);
    assert_int_equal(frames[1].core_count, MAX_CORES);
    assert_memory_equal(frames[1].solid, &wanted, sizeof wanted);
}

TEST(a_second_sheet_sits_to_the_right_and_hides_sprites_of_the_same_name)
{
    assert_true(parse(HEADER "sprite solid\n" FRAME COPY "sprite a\n" FRAME COPY));
    assert_true(atlas_add_sheet(&atlas, "second", "atlas 1 150 100\nsprite a\n" FRAME COPY, &error));
    assert_int_equal(atlas_sprite(&atlas, "a")->frames->picture.sizes[0].x, 110);
    assert_point(atlas.white, 25.0 / 250, 25.0 / 100, 1e-6);
    assert_false(atlas_add_sheet(&atlas, "third", HEADER, &error));
    assert_contains(error.message, "only 2 sheets");
}

TEST(damage_is_reported_with_its_line_and_cause)
{
    static const char *const cases[][2] = {
        {"", "1: the header is missing"},
        {"atlas 2 100 50", "1: one header, of format 1"},
        {"atlas 1 4096 50", "1: 4096 is outside the range 1 to 3072"},
        {HEADER HEADER, "2: one header"},
        {HEADER "spirit a", "2: \"spirit\" is not one of: atlas, sprite"},
        {HEADER "sprite", "2: a sprite needs a name"},
        {HEADER "sprite a\n", "2: the sprite a has no frame"},
        {HEADER FRAME, "2: a frame must follow a sprite"},
        {HEADER "sprite a\n" COPY, "3: a frame must come first"},
        {HEADER "sprite a\n" FRAME, "3: a frame has no copy"},
        {HEADER "sprite a\nframe 1 1 1 1", "3: the frame is empty"},
        {HEADER "sprite a\n" FRAME "copy 1 2", "4: 4 numbers are needed"},
        {HEADER "sprite a\n" FRAME "copy 1 2 x 4", "4: \"x\" is not a number"},
        {HEADER "sprite a\n" FRAME "copy 90 0 11 1", "4: the rectangle is not inside the sheet"},
        {HEADER "sprite a\n" FRAME COPY COPY COPY COPY COPY COPY, "9: more than 5 sizes"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(parse(cases[i][0]));
        assert_contains(error.message, cases[i][1]);
        assert_int_equal(strtol(error.message, NULL, 10), strtol(cases[i][1], NULL, 10));
    }
}

TEST(too_many_sprites_or_frames_are_refused)
{
    static const char *const cases[][2] = {
        {"sprite s%d\n" FRAME COPY, "more than 256 sprites"},
        {"# %d\n" FRAME COPY, "a frame must follow a sprite, and there may be"}};
    static char text[1 << 18];
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *end = text + sprintf(text, HEADER "sprite a\n" FRAME COPY);
        for (int n = 0; n < MAX_FRAMES; n++)
            end += sprintf(end, cases[i][0], n);
        assert_false(parse(text));
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(a_scrambled_or_cut_atlas_is_refused_or_can_still_be_drawn)
{
    static const char TYPOS[] = "0123456789 \n#-.e\"\0";
    char *shipped = read_source_file("assets/atlases", "common.atlas");
    Random random = {1};
    for (int trial = 0; trial < 400; trial++) {
        char *text = strdup(shipped);
        int at = random_below(&random, (int)strlen(text));
        text[at] = TYPOS[random_below(&random, sizeof TYPOS)];
        if (parse(text))
            assert_drawable();
        else
            assert_true(strtol(error.message, NULL, 10) >= 1 && strstr(error.message, ": "));
        free(text);
    }
    free(shipped);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_atlases_parse),
        cmocka_unit_test(a_sprite_has_frames_that_loop),
        cmocka_unit_test(all_of_a_frames_cores_make_up_its_solid_shape),
        cmocka_unit_test(a_second_sheet_sits_to_the_right_and_hides_sprites_of_the_same_name),
        cmocka_unit_test(damage_is_reported_with_its_line_and_cause),
        cmocka_unit_test(too_many_sprites_or_frames_are_refused),
        cmocka_unit_test(a_scrambled_or_cut_atlas_is_refused_or_can_still_be_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
