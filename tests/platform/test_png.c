/* Sheets are decoded by a short cut, which must give what SDL_image gives. */
#include <SDL_image.h>

#include "platform/state.h"
#include "support/scratch.h"

#define ATLASES SOURCE_DIR "/assets/atlases/"

static void assert_decodes_as_usual(const char *path, int bytes_a_texel)
{
    Error error;
    SDL_Surface *ours = png_decode(path, &error), *loaded = IMG_Load(path);
    SDL_Surface *usual = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0);
    assert_true(ours && ours->w == usual->w && ours->h == usual->h);
    assert_int_equal(ours->format->BytesPerPixel, bytes_a_texel);
    Colour palette[256];
    if (bytes_a_texel == 1)
        png_palette(ours, palette);
    int wrong = 0;
    for (ptrdiff_t y = 0; y < ours->h; y++)
        for (ptrdiff_t x = 0; x < ours->w; x++) {
            const Uint8 *texel = (Uint8 *)ours->pixels + y * ours->pitch + x * bytes_a_texel;
            wrong += memcmp(bytes_a_texel == 1 ? (const void *)&palette[*texel] : texel,
                            (Uint8 *)usual->pixels + y * usual->pitch + 4 * x, 4) != 0;
        }
    assert_int_equal(wrong, 0);
    SDL_FreeSurface(ours);
    SDL_FreeSurface(loaded);
    SDL_FreeSurface(usual);
}

TEST(a_sheet_with_a_palette_stays_at_one_byte_a_texel)
{
    assert_decodes_as_usual(ATLASES "kyoto_sky.png", 1);
}

TEST(any_other_becomes_rgba)
{
    assert_decodes_as_usual(ATLASES "hokkaido_sky.png", 4);
}

TEST(a_file_cut_short_anywhere_is_called_damaged)
{
    const int lengths[] = {0, 7, 8, 20, 33, 40, 400, 820, 1000, 1100, 30000};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        Error error;
        shell("head -c %d '" ATLASES "kyoto_sky.png' > short.png", lengths[i]);
        assert_null(png_decode("short.png", &error));
        assert_contains(error.message, "short.png is damaged");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sheet_with_a_palette_stays_at_one_byte_a_texel),
        cmocka_unit_test(any_other_becomes_rgba),
        cmocka_unit_test(a_file_cut_short_anywhere_is_called_damaged),
    };
    return RUN_IN_SCRATCH(tests);
}
