/* Drawing with src/raster: straight onto the window where that can be done, and otherwise into memory. */
#include "platform/state.h"

enum { BAND_ROWS = 48 }; /* few enough to stay in a processor's cache while they are painted over */

typedef struct {
    const DrawList *list;
    const RasterTexture *textures;
    Bitmap target;
    Bitmap beneath; /* is stretched over the target first, if there is one */
    int from, to;   /* batches */
    float scale;
} Pass;

static void start(Platform *platform)
{
    if (platform->window)
        thread_pool_start(&platform->cpu.pool);
}

static void free_texture(Platform *platform, TextureId texture)
{
    CpuDrawing *cpu = &platform->cpu;
    SDL_free(cpu->loose[texture]);
    cpu->loose[texture] = NULL;
    for (int sheet = 0; sheet < MAX_SHEETS; sheet++)
        SDL_FreeSurface(cpu->pictures[texture][sheet]);
    SDL_zeroa(cpu->pictures[texture]);
    SDL_zero(cpu->textures[texture]);
}

static void stop(Platform *platform)
{
    CpuDrawing *cpu = &platform->cpu;
    thread_pool_stop(&cpu->pool);
    for (int texture = 0; texture < TEXTURES; texture++)
        free_texture(platform, (TextureId)texture);
    SDL_FreeSurface(cpu->memory);
    SDL_free(cpu->coarse);
    SDL_zerop(cpu);
}

/* The pixels that SDL's software renderer shows, or NULL if they can't be drawn on as they are. */
static SDL_Surface *window_pixels(const Platform *platform)
{
    SDL_RendererInfo info;
    if (!platform->renderer || SDL_GetRendererInfo(platform->renderer, &info) != 0 ||
        !(info.flags & SDL_RENDERER_SOFTWARE))
        return NULL;
    SDL_Surface *surface = SDL_GetWindowSurface(platform->window);
    bool fits = surface && surface->w == platform->size.x && surface->h == platform->size.y;
    return fits && surface->format->format == SDL_PIXELFORMAT_RGB888 ? surface : NULL;
}

static bool resize(Platform *platform)
{
    CpuDrawing *cpu = &platform->cpu;
    SDL_Point size = platform->size, coarse = drawing_size(platform, GOVERNOR_FIRST_STEP);
    SDL_free(cpu->coarse);
    cpu->coarse = SDL_malloc(sizeof *cpu->coarse * (size_t)coarse.x * (size_t)coarse.y);
    SDL_FreeSurface(cpu->memory);
    cpu->memory = NULL;
    if (cpu->screen)
        SDL_DestroyTexture(cpu->screen);
    cpu->screen = NULL;
    if (window_pixels(platform))
        return true;
    cpu->memory = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888);
    if (!cpu->memory || !platform->window)
        return cpu->memory;
    cpu->screen = SDL_CreateTexture(platform->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                    size.x, size.y);
    return cpu->screen && SDL_SetTextureScaleMode(cpu->screen, SDL_ScaleModeNearest) == 0;
}

static bool new_texture(Platform *platform, TextureId texture, int width, int height)
{
    platform->cpu.textures[texture].width = width;
    platform->cpu.textures[texture].height = height;
    return true;
}

/* The picture is kept as it is, which is mostly one byte a texel. */
static bool fill_texture(Platform *platform, TextureId texture, SDL_Surface *picture, int x)
{
    int place = x > 0;
    RasterSheet *sheet = &platform->cpu.textures[texture].sheets[place];
    SDL_FreeSurface(platform->cpu.pictures[texture][place]);
    platform->cpu.pictures[texture][place] = picture;
    *sheet = (RasterSheet){.x = x,
                           .width = picture->w,
                           .height = picture->h,
                           .stride = picture->pitch / picture->format->BytesPerPixel};
    if (picture->format->palette) {
        Colour palette[256];
        png_palette(picture, palette);
        raster_sheet_of_indices(sheet, picture->pixels, palette);
    } else {
        raster_sheet_of_colours(sheet, picture->pixels);
    }
    return true;
}

/* A quad is read from one sheet, so a file's picture that is partly overwritten joins the loose one. */
static void merge_sheet(CpuDrawing *cpu, TextureId texture, int place)
{
    RasterTexture *whole = &cpu->textures[texture];
    raster_sheet_copy(&whole->sheets[place], cpu->loose[texture] + whole->sheets[place].x, whole->width);
    SDL_zero(whole->sheets[place]);
    SDL_FreeSurface(cpu->pictures[texture][place]);
    cpu->pictures[texture][place] = NULL;
}

static bool put_picture(Platform *platform, TextureId texture, int x, int y, const Picture *picture)
{
    CpuDrawing *cpu = &platform->cpu;
    RasterTexture *whole = &cpu->textures[texture];
    /* The pages that are never written cost no memory. */
    if (!cpu->loose[texture] &&
        !(cpu->loose[texture] = SDL_calloc((size_t)whole->width * (size_t)whole->height, sizeof(uint32_t))))
        return SDL_OutOfMemory() == 0;
    whole->sheets[LOOSE_SHEET] =
        (RasterSheet){0, whole->width, whole->height, whole->width, .texels = cpu->loose[texture]};
    for (int place = 0; place < MAX_SHEETS; place++) {
        const RasterSheet *sheet = &whole->sheets[place];
        if (x < sheet->x + sheet->width && x + picture->width > sheet->x && y < sheet->height)
            merge_sheet(cpu, texture, place);
    }
    for (int row = 0; row < picture->height; row++)
        raster_texels_of_colours(cpu->loose[texture] + (ptrdiff_t)(y + row) * whole->width + x,
                                 picture->pixels + (ptrdiff_t)row * picture->width, picture->width);
    return true;
}

static void draw_band(const void *context, int number)
{
    const Pass *pass = context;
    Band band = {pass->target, number * BAND_ROWS, min_i((number + 1) * BAND_ROWS, pass->target.height)};
    raster_clear(band);
    if (pass->beneath.pixels)
        raster_stretch(band, pass->beneath);
    raster_draw(band, pass->list, pass->from, pass->to, pass->textures, pass->scale);
}

static void run(CpuDrawing *cpu, Pass pass)
{
    thread_pool_run(&cpu->pool, draw_band, &pass, (pass.target.height + BAND_ROWS - 1) / BAND_ROWS);
}

static void draw_on(Platform *platform, void *pixels, int pitch, const DrawList *list, float scale)
{
    CpuDrawing *cpu = &platform->cpu;
    Bitmap whole = {pixels, platform->size.x, platform->size.y, pitch / (int)sizeof(uint32_t)};
    SDL_Point size = drawing_size(platform, scale);
    Bitmap coarse = {scale < 1 ? cpu->coarse : NULL, size.x, size.y, size.x};
    int coarse_batches = coarse.pixels ? list->scene_batches : 0;
    if (coarse.pixels)
        run(cpu, (Pass){list, cpu->textures, coarse, {0}, 0, coarse_batches, scale});
    run(cpu, (Pass){list, cpu->textures, whole, coarse, coarse_batches, list->batch_count, 1});
}

static void draw(Platform *platform, const DrawList *list, float scale)
{
    CpuDrawing *cpu = &platform->cpu;
    SDL_Surface *target = cpu->memory ? cpu->memory : window_pixels(platform);
    if (!target)
        return;
    draw_on(platform, target->pixels, target->pitch, list, scale);
    if (cpu->screen) {
        SDL_UpdateTexture(cpu->screen, NULL, target->pixels, target->pitch);
        SDL_RenderCopy(platform->renderer, cpu->screen, NULL, NULL);
    }
}

static bool draw_aside(Platform *platform, const DrawList *list, SDL_Surface *surface)
{
    Bitmap whole = {surface->pixels, surface->w, surface->h, surface->pitch / (int)sizeof(uint32_t)};
    run(&platform->cpu, (Pass){list, platform->cpu.textures, whole, {0}, 0, list->batch_count, 1});
    return true;
}

const Drawer DRAWER_CPU = {start,        stop,        resize, new_texture, free_texture,
                           fill_texture, put_picture, draw,   draw_aside};
