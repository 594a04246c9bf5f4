#include "gfx/atlas.h"

#include <stdio.h>
#include <string.h>

enum { ATLAS_FORMAT = 1 };

typedef struct {
    Atlas *atlas;
    Sheet *sheet;
    Sprite *sprite; /* that frames are being added to */
    bool needs_frame;
    SpriteFrame *frame;
    Error *error;
} Parser;

void atlas_reset(Atlas *atlas, TextureId texture)
{
    atlas->texture = texture;
    atlas->width = atlas->height = 0;
    atlas->sheet_count = atlas->sprite_count = atlas->glyph_count = atlas->frame_count = 0;
}

static bool take_numbers(Text *line, double *numbers, int count, double low, double high, Error *error)
{
    for (int i = 0; i < count; i++) {
        Text word;
        if (!text_take_word(line, &word))
            return error_set(error, "%d numbers are needed", count);
        if (!text_to_number(word, low, high, &numbers[i], error))
            return false;
    }
    return true;
}

static bool read_header(Parser *parser, Text line)
{
    double numbers[3] = {0};
    if (!take_numbers(&line, numbers, 3, 1, MAX_SHEET_SIDE, parser->error))
        return false;
    if (numbers[0] != ATLAS_FORMAT || parser->sheet->width)
        return error_set(parser->error, "one header, of format %d, was expected", ATLAS_FORMAT);
    if (parser->sheet->x + numbers[1] > MAX_TEXTURE_WIDTH)
        return error_set(parser->error, "the sheets together are wider than %d", MAX_TEXTURE_WIDTH);
    parser->sheet->width = (int)numbers[1];
    parser->sheet->height = (int)numbers[2];
    return true;
}

static bool frame_is_whole(const Parser *parser)
{
    return !parser->frame || parser->frame->picture.count || error_set(parser->error, "a frame has no copy");
}

static bool begin_sprite(Parser *parser, Sprite *sprite, bool needs_frame)
{
    if (!frame_is_whole(parser))
        return false;
    if (parser->needs_frame && !parser->frame)
        return error_set(parser->error, "the sprite %s has no frame", parser->sprite->name);
    parser->sprite = sprite;
    parser->needs_frame = needs_frame;
    parser->frame = NULL;
    if (sprite)
        *sprite = (Sprite){.frames = parser->atlas->frames + parser->atlas->frame_count};
    return true;
}

static bool read_sprite(Parser *parser, Text line)
{
    Atlas *atlas = parser->atlas;
    Text name;
    if (atlas->sprite_count == MAX_SPRITES)
        return error_set(parser->error, "more than %d sprites", MAX_SPRITES);
    if (!begin_sprite(parser, &atlas->sprites[atlas->sprite_count++], true))
        return false;
    return (text_take_word(&line, &name) && text_copy(parser->sprite->name, SPRITE_NAME_SIZE, name)) ||
           error_set(parser->error, "a sprite needs a name of under %d characters", SPRITE_NAME_SIZE);
}

static bool read_glyph(Parser *parser, Text line)
{
    Atlas *atlas = parser->atlas;
    double numbers[2] = {0};
    if (!take_numbers(&line, numbers, 2, 0, 0x10FFFF, parser->error))
        return false;
    if (atlas->glyph_count == MAX_GLYPHS)
        return error_set(parser->error, "more than %d glyphs", MAX_GLYPHS);
    Glyph *glyph = &atlas->glyphs[atlas->glyph_count++];
    glyph->character = (uint32_t)numbers[0];
    glyph->advance = (float)numbers[1];
    if (glyph > atlas->glyphs && glyph[-1].character >= glyph->character)
        return error_set(parser->error, "the glyphs are out of order");
    return begin_sprite(parser, &glyph->shapes, false);
}

static bool read_frame(Parser *parser, Text line)
{
    Atlas *atlas = parser->atlas;
    double sides[4] = {0};
    if (!frame_is_whole(parser) || !take_numbers(&line, sides, 4, -10000, 10000, parser->error))
        return false;
    if (!parser->sprite || atlas->frame_count == MAX_FRAMES)
        return error_set(parser->error, "a frame must follow a sprite, and there may be %d", MAX_FRAMES);
    if (sides[0] + 0.01 > sides[2] || sides[3] + 0.01 > sides[1])
        return error_set(parser->error, "the frame is empty");
    parser->frame = &atlas->frames[atlas->frame_count++];
    *parser->frame =
        (SpriteFrame){.extent = {(float)sides[0], (float)sides[3], (float)sides[2], (float)sides[1]}};
    parser->sprite->frame_count++;
    return true;
}

static bool read_texels(Parser *parser, Text line, bool is_mask)
{
    const Sheet *sheet = parser->sheet;
    double n[4] = {0};
    if (!take_numbers(&line, n, 4, 0, MAX_SHEET_SIDE, parser->error))
        return false;
    if (!parser->frame)
        return error_set(parser->error, "a frame must come first");
    Copies *copies = is_mask ? &parser->frame->silhouette : &parser->frame->picture;
    if (copies->count == MAX_COPIES)
        return error_set(parser->error, "more than %d sizes", MAX_COPIES);
    if (n[2] < 1 || n[3] < 1 || n[0] + n[2] > sheet->width || n[1] + n[3] > sheet->height)
        return error_set(parser->error, "the rectangle is not inside the sheet");
    copies->sizes[copies->count++] =
        (Texels){(uint16_t)(n[0] + sheet->x), (uint16_t)n[1], (uint16_t)n[2], (uint16_t)n[3]};
    return true;
}

static bool read_patch(Parser *parser, Text line, bool is_core)
{
    double n[4] = {0};
    SpriteFrame *frame = parser->frame;
    if (!take_numbers(&line, n, 4, 0, PATCH_GRID, parser->error))
        return false;
    if (!frame || (!is_core && frame->patch_count == MAX_PATCHES))
        return error_set(parser->error, "a patch must follow a frame, which may have %d", MAX_PATCHES);
    *(is_core ? &frame->core : &frame->patches[frame->patch_count++]) =
        (Patch){(uint8_t)n[0], (uint8_t)n[1], (uint8_t)n[2], (uint8_t)n[3]};
    return true;
}

static bool read_line(Parser *parser, Text line)
{
    static const char *const RECORDS[] = {"atlas", "sprite", "glyph", "frame", "copy",
                                          "mask",  "patch",  "core",  NULL};
    enum { HEADER, SPRITE, GLYPH, FRAME, COPY, MASK, PATCH, CORE };
    Text word;
    int record = 0;
    if (!text_take_word(&line, &word))
        return true;
    if (!text_to_choice(word, RECORDS, &record, parser->error))
        return false;
    switch (record) {
    case HEADER:
        return read_header(parser, line);
    case SPRITE:
        return read_sprite(parser, line);
    case GLYPH:
        return read_glyph(parser, line);
    case PATCH:
    case CORE:
        return read_patch(parser, line, record == CORE);
    case FRAME:
        return read_frame(parser, line);
    default:
        return read_texels(parser, line, record == MASK);
    }
}

bool atlas_add_sheet(Atlas *atlas, const char *name, const char *text, Error *error)
{
    if (atlas->sheet_count == MAX_SHEETS)
        return error_set(error, "1: a texture holds only %d sheets", MAX_SHEETS);
    Parser parser = {.atlas = atlas, .sheet = &atlas->sheets[atlas->sheet_count++], .error = error};
    *parser.sheet = (Sheet){.x = atlas->width};
    snprintf(parser.sheet->name, sizeof parser.sheet->name, "%s", name);

    int number = 1;
    for (Text rest = text_of(text), line; text_take_line(&rest, &line); number++)
        if (!read_line(&parser, line))
            return error_prefix(error, "%d", number);
    if (!begin_sprite(&parser, NULL, false))
        return error_prefix(error, "%d", number - 1);
    if (!parser.sheet->width)
        return error_set(error, "1: the header is missing");

    atlas->width += parser.sheet->width;
    atlas->height = max_i(atlas->height, parser.sheet->height);
    atlas->texel = vec2(1 / (float)atlas->width, 1 / (float)atlas->height);
    const Sprite *solid = atlas_sprite(atlas, "solid");
    Texels texels = solid ? solid->frames->picture.sizes[0] : (Texels){0};
    atlas->white = vec2(((float)texels.x + (float)texels.width / 2) / (float)atlas->width,
                        ((float)texels.y + (float)texels.height / 2) / (float)atlas->height);
    return true;
}

const Sprite *atlas_sprite(const Atlas *atlas, const char *name)
{
    for (int i = atlas->sprite_count - 1; i >= 0; i--)
        if (strcmp(atlas->sprites[i].name, name) == 0)
            return &atlas->sprites[i];
    return NULL;
}

bool atlas_require(const Atlas *atlas, const char *const *names, int count, const Sprite **sprites,
                   Error *error)
{
    for (int i = 0; i < count; i++) {
        sprites[i] = atlas_sprite(atlas, names[i]);
        if (!sprites[i])
            return error_set(error, "%s.atlas has no sprite named %s", atlas->sheets[0].name, names[i]);
    }
    return true;
}

const Glyph *atlas_glyph(const Atlas *atlas, uint32_t character)
{
    /* A font usually begins with all of ASCII. */
    uint32_t guess = character - ' ';
    if (guess < (uint32_t)atlas->glyph_count && atlas->glyphs[guess].character == character)
        return &atlas->glyphs[guess];
    int low = 0, high = atlas->glyph_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (atlas->glyphs[middle].character < character)
            low = middle + 1;
        else
            high = middle;
    }
    return low < atlas->glyph_count && atlas->glyphs[low].character == character ? &atlas->glyphs[low] : NULL;
}
