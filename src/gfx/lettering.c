#include "gfx/lettering.h"

#define EM 100.0f
#define CAPITAL_HEIGHT 0.73f /* ems */
#define LINE_HEIGHT 1.32f

enum { FILL, OUTLINE };

static const Glyph *take_glyph(const Atlas *atlas, Text *rest)
{
    const Glyph *glyph = atlas_glyph(atlas, text_take_character(rest));
    return glyph ? glyph : atlas_glyph(atlas, '?');
}

float lettering_width(const Atlas *atlas, Text text, float size)
{
    float width = 0;
    while (text.length) {
        const Glyph *glyph = take_glyph(atlas, &text);
        width += glyph ? glyph->advance : 0;
    }
    return width * size / EM;
}

static void draw_shapes(const Canvas *canvas, Text text, int shape, Pose pen)
{
    while (text.length && pen.colour.a) {
        const Glyph *glyph = take_glyph(canvas->atlas, &text);
        if (glyph && shape < glyph->shapes.frame_count)
            canvas_sprite(canvas, &glyph->shapes.frames[shape], pen);
        pen.at.x += glyph ? glyph->advance * pen.scale.x : 0;
    }
}

static void draw_text(const Canvas *canvas, Text text, Vec2 at, Lettering style)
{
    float width = lettering_width(canvas->atlas, text, style.size);
    if (style.width > 0 && width > style.width) {
        style.size *= style.width / width;
        width = style.width;
    }
    Vec2 pen = vec2(at.x - width * (float)style.align / 2, at.y - style.size * CAPITAL_HEIGHT / 2);
    /* Every outline goes down first, or each would bite into the letter before it. */
    draw_shapes(canvas, text, OUTLINE, pose_at(pen, style.size / EM, style.outline));
    draw_shapes(canvas, text, FILL, pose_at(pen, style.size / EM, style.colour));
}

void lettering_line(const Canvas *canvas, const char *text, Vec2 at, Lettering style)
{
    draw_text(canvas, text_of(text), at, style);
}

/* As many words as fit, and at least one. */
static Text take_wrapped_line(const Atlas *atlas, Text *rest, Lettering style)
{
    size_t fits = 0;
    for (size_t end = 1; end <= rest->length; end++) {
        if (end < rest->length && rest->start[end] != ' ')
            continue;
        if (fits && lettering_width(atlas, (Text){rest->start, end}, style.size) > style.width)
            break;
        fits = end;
    }
    Text line = {rest->start, fits};
    *rest = text_after(*rest, fits + 1);
    return line;
}

void lettering_paragraph(const Canvas *canvas, const char *text, Vec2 at, Lettering style)
{
    float step = style.size * LINE_HEIGHT;
    at.y -= step / 2;
    for (Text rest = text_of(text); rest.length; take_wrapped_line(canvas->atlas, &rest, style))
        at.y += step / 2;
    for (Text rest = text_of(text); rest.length; at.y -= step)
        draw_text(canvas, take_wrapped_line(canvas->atlas, &rest, style), at, style);
}
