/* The look that every menu shares: lacquer, vermilion and gold. */
#ifndef UI_STYLE_H
#define UI_STYLE_H

#include "gfx/lettering.h"

#define GOLD ((Colour){255, 212, 92, 255})
#define CREAM ((Colour){255, 244, 220, 255})
#define VERMILION ((Colour){236, 74, 44, 255})
#define MIST ((Colour){196, 200, 236, 255})
#define SKY ((Colour){120, 224, 255, 255})
#define RIM ((Colour){132, 134, 214, 255})
#define LACQUER ((Colour){26, 22, 62, 246})

typedef enum {
    ICON_SOLID,
    ICON_DISC,
    ICON_RING,
    ICON_GLOW,
    ICON_LOGO,
    ICON_LIFE,
    ICON_PAUSE,
    ICON_GUST,
    ICON_RECENTRE,
    ICON_ARROW,
    ICON_MOUSE, /* these six are in Device's order */
    ICON_TOUCH,
    ICON_KEYS,
    ICON_STICK,
    ICON_TILT,
    ICON_GYRO,
    ICONS
} Icon;

/* A canvas on the menus' atlas, with its sprites to hand. */
typedef struct {
    Canvas canvas;
    const Sprite *const *icons;
} Pen;

bool style_find_icons(const Atlas *atlas, const Sprite *icons[ICONS], Error *error);

static inline Pen pen_within(const Pen *pen, Vec2 at, float scale)
{
    return (Pen){canvas_within(pen->canvas, at, scale), pen->icons};
}

static inline Pen pen_faded(const Pen *pen, float opacity)
{
    Pen faded = *pen;
    faded.canvas.opacity *= clamp_f(opacity, 0, 1);
    return faded;
}

void pen_icon(const Pen *pen, Icon icon, Pose pose);
void pen_disc(const Pen *pen, Vec2 centre, float radius, Colour colour);
void pen_round_box(const Pen *pen, Box box, float radius, Colour colour);
void pen_shaded_box(const Pen *pen, Box box, float radius, Colour top, Colour bottom);
/* A dark card to write on. */
void pen_panel(const Pen *pen, Box box);
/* Dims the whole window. */
void pen_veil(const Pen *pen, float opacity);

/* Text with an ink outline, for anywhere. */
void pen_heading(const Pen *pen, const char *text, Vec2 at, float size, Align align, Colour colour);
/* Plain text for a panel, shrunk to `width` if need be. */
void pen_label(const Pen *pen, const char *text, Vec2 at, float size, Align align, Colour colour,
               float width);
/* Wrapped and centred in a box, and shrunk to it if need be. */
void pen_prose(const Pen *pen, const char *text, Box box, float size, Colour colour);

#endif
