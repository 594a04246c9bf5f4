#include "gfx/atlas.h"

#include <stdio.h>
#include <string.h>

#include "base/bits.h"

enum { ATLAS_FORMAT = 1 };

typedef struct {
    Atlas *atlas;
    Sheet *sheet;
    Sprite *sprite; /* that frames are being added to */
    SpriteFrame *frame;
    Error *error;
} Parser;

void atlas_reset(Atlas *atlas, TextureId texture)
{
    atlas->texture = texture;
    atlas->width = atlas->height = 0;
    atlas->sheet_count = atlas->sprite_count = atlas->frame_count = atlas->shape_count = 0;
    atlas->sheet_sprites = atlas->sheet_frames = 0;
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

static bool begin_sprite(Parser *parser, Sprite *sprite)
{
    if (!frame_is_whole(parser))
        return false;
    if (parser->sprite && !parser->frame)
        return error_set(parser->error, "the sprite %s has no frame", parser->sprite->name);
    parser->sprite = sprite;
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
    if (!begin_sprite(parser, &atlas->sprites[atlas->sprite_count++]))
        return false;
    return (text_take_word(&line, &name) && text_copy(parser->sprite->name, SPRITE_NAME_SIZE, name)) ||
           error_set(parser->error, "a sprite needs a name of under %d characters", SPRITE_NAME_SIZE);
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

static void add_core(Atlas *atlas, SpriteFrame *frame, Patch core)
{
    if (!frame->core_count && atlas->shape_count < MAX_SHAPES) {
        atlas->shapes[atlas->shape_count] = (SolidShape){{0}};
        frame->solid = &atlas->shapes[atlas->shape_count++];
    }
    for (int row = core.top; row < core.bottom && frame->solid; row++)
        atlas->shapes[atlas->shape_count - 1].rows[row] |= bits_between(core.left, core.right);
    if (frame->core_count < MAX_CORES)
        frame->cores[frame->core_count++] = core;
}

static bool read_patch(Parser *parser, Text line, bool is_core)
{
    double n[4] = {0};
    SpriteFrame *frame = parser->frame;
    if (!take_numbers(&line, n, 4, 0, PATCH_GRID, parser->error))
        return false;
    if (!frame)
        return error_set(parser->error, "a frame must come first");
    Patch patch = {(uint8_t)n[0], (uint8_t)n[1], (uint8_t)n[2], (uint8_t)n[3]};
    if (is_core)
        add_core(parser->atlas, frame, patch);
    else if (frame->patch_count < MAX_PATCHES)
        frame->patches[frame->patch_count++] = patch;
    else
        return error_set(parser->error, "a frame may have %d patches", MAX_PATCHES);
    return true;
}

static bool read_line(Parser *parser, Text line)
{
    static const char *const RECORDS[] = {"atlas", "sprite", "frame", "copy", "mask", "patch", "core", NULL};
    enum { HEADER, SPRITE, FRAME, COPY, MASK, PATCH, CORE };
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
    if (!begin_sprite(&parser, NULL))
        return error_prefix(error, "%d", number - 1);
    if (!parser.sheet->width)
        return error_set(error, "1: the header is missing");

    atlas->sheet_sprites = atlas->sprite_count;
    atlas->sheet_frames = atlas->frame_count;
    atlas_resize(atlas, atlas->width + parser.sheet->width, max_i(atlas->height, parser.sheet->height));
    return true;
}

void atlas_drop_extras(Atlas *atlas)
{
    int width = 0, height = 0;
    for (const Sheet *sheet = atlas->sheets; sheet < atlas->sheets + atlas->sheet_count; sheet++) {
        width = sheet->x + sheet->width;
        height = max_i(height, sheet->height);
    }
    atlas->sprite_count = atlas->sheet_sprites;
    atlas->frame_count = atlas->sheet_frames;
    atlas_resize(atlas, width, height);
}

void atlas_resize(Atlas *atlas, int width, int height)
{
    atlas->width = width;
    atlas->height = height;
    if (!width || !height)
        return;
    atlas->texel = vec2(1 / (float)atlas->width, 1 / (float)atlas->height);
    const Sprite *solid = atlas_sprite(atlas, "solid");
    Texels texels = solid ? solid->frames->picture.sizes[0] : (Texels){0};
    atlas->white = vec2(((float)texels.x + (float)texels.width / 2) / (float)atlas->width,
                        ((float)texels.y + (float)texels.height / 2) / (float)atlas->height);
}

static const Sprite *last_named(const Atlas *atlas, const char *name, int count)
{
    for (int i = count - 1; i >= 0; i--)
        if (strcmp(atlas->sprites[i].name, name) == 0)
            return &atlas->sprites[i];
    return NULL;
}

const Sprite *atlas_sprite(const Atlas *atlas, const char *name)
{
    return last_named(atlas, name, atlas->sprite_count);
}

const Sprite *atlas_sheet_sprite(const Atlas *atlas, const char *name)
{
    return last_named(atlas, name, atlas->sheet_sprites);
}

const Sprite *atlas_sprite_for(const Atlas *atlas, const char *name, int place)
{
    for (int i = atlas->sheet_sprites; i < atlas->sprite_count; i++)
        if (atlas->sprites[i].place == place && strcmp(atlas->sprites[i].name, name) == 0)
            return &atlas->sprites[i];
    return atlas_sprite(atlas, name);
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
