#include "content/extra_sprites.h"

#include <stdlib.h>

#include "content/extra_plan.h"
#include "content/loose_picture.h"
#include "content/pixels.h"
#include "gfx/packer.h"

enum {
    COPIES = 4,
    FIRST_MASK = 2, /* silhouettes are of this copy and the next */
    LARGEST_SPRITE = 640,
    LARGEST_BACKDROP = 2040,
    LARGEST_PIXEL_ART = 96,
    MOST_SHRINKINGS = 8
};
#define USUAL_OUTLINE 4.0f   /* in units */
#define PIXELS_PER_UNIT 1.2f /* as in the shipped sheets */
#define SHRINKING 0.7071f

/* The extras are laid out, ever smaller, until they fit. Only then is anything drawn. */
typedef struct {
    ExtraSprites *extras;
    Atlas *atlas, *lender;
    ExtrasPlan plan;
    Packer packer;
    int shrinkings;
} Maker;

/* The largest copy of a frame, in pixels. */
typedef struct {
    int width, height, margin;
    float outline;
} Cut;

static Cut cut_of(const Maker *maker, const Original *original)
{
    bool is_backdrop = original_use(&maker->plan, original)->fit.is_backdrop;
    float longer = (float)max_i(original->width, original->height);
    float scale = PIXELS_PER_UNIT * original->shown_high / (float)original->height;
    scale = min_f(scale, (float)(is_backdrop ? LARGEST_BACKDROP : LARGEST_SPRITE) / longer);
    /* Only pixel art gains by being enlarged here, where it stays sharp. */
    if (scale > 1)
        scale = original->height <= LARGEST_PIXEL_ART ? floorf(scale) : 1;
    for (int i = 0; i < maker->shrinkings; i++)
        scale *= SHRINKING;
    Cut cut = {max_i(round_i(scale * (float)original->width), 1),
               max_i(round_i(scale * (float)original->height), 1), 0, original->block.outline};
    if (cut.outline == PICTURE_UNSAID)
        cut.outline = is_backdrop ? 0 : USUAL_OUTLINE;
    cut.outline = min_f(cut.outline * (float)cut.height / max_f(original->units_high, 1), 32);
    cut.margin = cut.outline > 0 ? (int)cut.outline + 2 : 0;
    return cut;
}

static Tile *add_tile(Maker *maker, Copies *copies, int width, int height)
{
    ExtraSprites *extras = maker->extras;
    if (extras->tile_count == extras->tile_room) {
        Tile *more = realloc(extras->tiles, (size_t)(2 * extras->tile_room + 64) * sizeof *more);
        if (!more)
            return NULL;
        extras->tiles = more;
        extras->tile_room = 2 * extras->tile_room + 64;
    }
    Tile *tile = &extras->tiles[extras->tile_count];
    *tile = (Tile){.picture = {NULL, width + 2, height + 2}};
    if (!packer_place(&maker->packer, width + 2, height + 2, &tile->x, &tile->y))
        return NULL;
    extras->tile_count++;
    copies->sizes[copies->count++] =
        (Texels){(uint16_t)(tile->x + 1), (uint16_t)(tile->y + 1), (uint16_t)width, (uint16_t)height};
    return tile;
}

static SpriteFrame *add_frames(Atlas *atlas, Sprite *sprite, int count)
{
    if (count > MAX_FRAMES - atlas->frame_count)
        return NULL;
    SpriteFrame *frames = atlas->frames + atlas->frame_count;
    memset(frames, 0, (size_t)count * sizeof *frames);
    atlas->frame_count += count;
    sprite->frames = frames;
    sprite->frame_count = count;
    return frames;
}

static bool lay_out_file(Maker *maker, Original *original)
{
    Cut cut = cut_of(maker, original);
    SpriteFrame *frames = add_frames(maker->atlas, &original->made, original->frames);
    bool ok = frames;
    for (int i = 0; ok && i < original->frames * COPIES; i++) {
        int copy = i % COPIES;
        int width = max_i((cut.width + 2 * cut.margin) >> copy, 1),
            height = max_i((cut.height + 2 * cut.margin) >> copy, 1);
        ok = add_tile(maker, &frames[i / COPIES].picture, width, height) &&
             (copy < FIRST_MASK || add_tile(maker, &frames[i / COPIES].silhouette, width, height));
    }
    return ok;
}

static bool borrow_copies(Maker *maker, Copies *copies, int dropped)
{
    const Copies all = *copies;
    copies->count = 0;
    for (int i = max_i(min_i(dropped, all.count - 1), 0); i < all.count; i++) {
        Tile *tile = add_tile(maker, copies, all.sizes[i].width, all.sizes[i].height);
        if (!tile)
            return false;
        tile->lender = maker->lender->sheets[0];
        tile->from_x = all.sizes[i].x - 1;
        tile->from_y = all.sizes[i].y - 1;
    }
    return true;
}

static bool lay_out_borrowed(Maker *maker, Original *original)
{
    Atlas *lender = maker->lender;
    const char *sheet = original_source(&maker->plan, original)->sheet;
    /* It was read a moment ago, when the sprite was found in it. */
    Error ignored;
    if (!lender->sheet_count || strcmp(lender->sheets[0].name, sheet) != 0) {
        atlas_reset(lender, TEXTURE_WORLD);
        if (!sheet_add(maker->plan.order.content, lender, sheet, &ignored))
            atlas_reset(lender, TEXTURE_WORLD);
    }
    const Sprite *sprite =
        atlas_sprite(lender, sprite_plain_name(original_use(&maker->plan, original)->asset->name));
    SpriteFrame *frames = sprite ? add_frames(maker->atlas, &original->made, sprite->frame_count) : NULL;
    bool ok = frames;
    for (int i = 0; ok && i < sprite->frame_count; i++) {
        frames[i] = sprite->frames[i];
        frames[i].solid = NULL; /* it lies in the lender, which may not last */
        ok = borrow_copies(maker, &frames[i].picture, maker->shrinkings / 2) &&
             borrow_copies(maker, &frames[i].silhouette, 0);
    }
    return ok;
}

/* Each use of a file has a sprite of its own, which is fitted to it. */
static bool name_sprite(Maker *maker, const SpriteUse *use, const Original *original)
{
    Atlas *atlas = maker->atlas;
    const AssetName *asset = use->asset;
    bool is_file = asset_is_file(asset->name);
    int place = is_file ? atlas_place_of(asset->file, asset->line) : 0;
    const Sprite *earlier = atlas_sprite_for(atlas, asset->name, place);
    if (earlier && earlier->place == place)
        return true;
    if (atlas->sprite_count == COUNT_OF(atlas->sprites))
        return false;
    Sprite *sprite = &atlas->sprites[atlas->sprite_count++];
    *sprite = original->made;
    sprite->place = place;
    snprintf(sprite->name, sizeof sprite->name, "%s", asset->name);
    if (!is_file)
        return true;
    Cut cut = cut_of(maker, original);
    Box box = loose_picture_extent(&original->block, use->fit, original->width, original->height);
    Vec2 margin = {(box.x1 - box.x0) * (float)cut.margin / (float)cut.width,
                   (box.y1 - box.y0) * (float)cut.margin / (float)cut.height};
    SpriteFrame *frames = add_frames(atlas, sprite, original->frames);
    for (int i = 0; frames && i < original->frames; i++) {
        frames[i] = original->made.frames[i];
        frames[i].extent = (Box){box.x0 - margin.x, box.y0 - margin.y, box.x1 + margin.x, box.y1 + margin.y};
    }
    return frames;
}

static bool lay_out(Maker *maker)
{
    ExtrasPlan *plan = &maker->plan;
    const SpriteSources *all = plan->order.sources;
    atlas_drop_extras(maker->atlas);
    packer_start(&maker->packer, maker->atlas);
    maker->extras->tile_count = 0;
    for (Original *original = plan->originals; original < plan->originals + plan->count; original++) {
        bool is_borrowed = original_source(plan, original)->kind == SOURCE_OTHER_SHEET;
        original->first_tile = maker->extras->tile_count;
        if (!(is_borrowed ? lay_out_borrowed : lay_out_file)(maker, original))
            return false;
    }
    for (int i = 0; i < all->count; i++)
        if (plan->original_of[i] != NONE &&
            !name_sprite(maker, &all->uses[i], &plan->originals[plan->original_of[i]]))
            return false;
    atlas_resize(maker->atlas, maker->packer.width, maker->packer.height);
    return true;
}

/* Fills the frame's tiles, in the order that lay_out_file added them, and moves `tiles` past them. */
static bool draw_frame(const Picture *strip, Texels part, Cut cut, Tile **tiles)
{
    Picture copy = pixels_resized(strip, part, cut.width, cut.height, cut.margin);
    bool ok = copy.pixels && (cut.outline <= 0 || pixels_outline(&copy, cut.outline));
    for (int i = 0; ok && i < COPIES; i++) {
        if (i) {
            Picture larger = copy;
            copy = pixels_resized(&larger, (Texels){0, 0, (uint16_t)larger.width, (uint16_t)larger.height},
                                  (*tiles)->picture.width - 2, (*tiles)->picture.height - 2, 0);
            free(larger.pixels);
        }
        for (int is_mask = 0; ok && is_mask <= (i >= FIRST_MASK); is_mask++, ++*tiles)
            ok = copy.pixels && ((*tiles)->picture = pixels_with_gutter(&copy, is_mask)).pixels;
    }
    free(copy.pixels);
    return ok;
}

static bool get_pixels(const ExtrasPlan *plan, const Original *original, Picture *strip, Error *error)
{
    const SpriteUse *use = original_use(plan, original);
    const PackFile *file = original_source(plan, original)->file;
    if (file)
        return loose_picture_decode(plan->order.content->pack, file, strip, error) &&
               ((strip->width == original->width * original->frames && strip->height == original->height) ||
                error_set(error, "%s changed while it was being read", file->name));
    *strip = pixels_stand_in(use->asset->name, original->width, original->height);
    if (strip->pixels && use->fit.is_backdrop)
        memset(strip->pixels, 0, (size_t)strip->width * (size_t)strip->height * sizeof *strip->pixels);
    return strip->pixels || error_set(error, "out of memory");
}

static bool draw_original(const Maker *maker, const Original *original, Error *error)
{
    Picture strip;
    Tile *tiles = maker->extras->tiles + original->first_tile;
    bool ok = get_pixels(&maker->plan, original, &strip, error);
    for (int i = 0; ok && i < original->frames; i++) {
        Texels part = {(uint16_t)(i * original->width), 0, (uint16_t)original->width,
                       (uint16_t)original->height};
        ok = draw_frame(&strip, part, cut_of(maker, original), &tiles) || error_set(error, "out of memory");
    }
    free(strip.pixels);
    return ok || asset_blame(maker->plan.order.stage, original_use(&maker->plan, original)->asset, error);
}

static bool make(Maker *maker, Error *error)
{
    const ExtrasPlan *plan = &maker->plan;
    const Original *end = plan->originals + plan->count;
    while (!lay_out(maker)) {
        if (++maker->shrinkings > MOST_SHRINKINGS) {
            error_set(error, "the stage has more sprites and frames than fit in its texture");
            return asset_blame(plan->order.stage, original_use(plan, end - 1)->asset, error);
        }
    }
    for (const Original *original = plan->originals; original < end; original++)
        if (original_source(plan, original)->kind != SOURCE_OTHER_SHEET &&
            !draw_original(maker, original, error))
            return false;
    maker->extras->signature = plan->signature;
    maker->extras->stand_ins = plan->stand_ins;
    return true;
}

bool extra_sprites_make(ExtraSprites *extras, Atlas *atlas, ExtrasOrder order, bool *changed, Error *error)
{
    Maker *maker = calloc(1, sizeof *maker);
    Atlas *lender = calloc(1, sizeof *lender);
    bool ok = (maker && lender) || error_set(error, "out of memory");
    if (maker && lender) {
        maker->extras = extras;
        maker->atlas = atlas;
        maker->lender = lender;
        maker->plan.order = order;
        ok = extras_plan(&maker->plan, atlas->texture, error);
    }
    if (ok && maker && maker->plan.signature != extras->signature) {
        *changed = true;
        extra_sprites_free(extras);
        ok = make(maker, error);
        if (!ok) {
            extra_sprites_free(extras);
            atlas_drop_extras(atlas);
        }
    }
    free(maker);
    free(lender);
    return ok;
}

void extra_sprites_free(ExtraSprites *extras)
{
    for (int i = 0; i < extras->tile_count; i++)
        free(extras->tiles[i].picture.pixels);
    free(extras->tiles);
    *extras = (ExtraSprites){0};
}
