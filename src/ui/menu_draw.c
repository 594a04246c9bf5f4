#include <stdio.h>

#include "ui/menu.h"

#define CORNER 16.0f
#define PADDING 24.0f

static void draw_plate(const Pen *pen, const Item *item, bool focused)
{
    if (focused) {
        /* The rim marks the focus for those who can't tell the colours apart. */
        pen_round_box(pen, box_grow(item->box, 5), CORNER + 5, INK);
        pen_round_box(pen, box_grow(item->box, 2.5f), CORNER + 2.5f, GOLD);
        pen_shaded_box(pen, box_grow(item->box, -1), CORNER - 1, colour_hex(0xf4603a), colour_hex(0xc62c24));
    } else {
        pen_round_box(pen, item->box, CORNER, RIM);
        pen_shaded_box(pen, box_grow(item->box, -2), CORNER - 2, colour_hex(0x44429a), colour_hex(0x2a266a));
    }
    if (item->lit) {
        float middle = box_centre(item->box).x;
        pen_round_box(pen, (Box){middle - 34, item->box.y0 + 5, middle + 34, item->box.y0 + 10}, 3, GOLD);
    }
}

static void draw_arrow(const Pen *pen, Vec2 at, float direction, Colour colour)
{
    pen_icon(pen, ICON_ARROW, (Pose){at, vec2(0.32f * direction, 0.32f), 0, colour});
}

static void draw_choice(const Ui *ui, const Pen *pen, const Item *item, float size, Colour colour)
{
    Box box = item_value_box(item);
    Vec2 centre = box_centre(box);
    pen_label(pen, say(ui, (Saying)((int)item->first_name + *item->value)), centre, size, ALIGN_CENTRE,
              colour, box.x1 - box.x0 - 76);
    draw_arrow(pen, vec2(box.x0 + 20, centre.y), -1, colour_fade(colour, 0.85f));
    draw_arrow(pen, vec2(box.x1 - 20, centre.y), 1, colour_fade(colour, 0.85f));
}

static void draw_slider(const Pen *pen, const Item *item, float size, Colour colour)
{
    Box track = item_track(item);
    float y = box_centre(track).y, knob = lerp_f(track.x0, track.x1, item_position(item));
    pen_round_box(pen, (Box){track.x0 - 5, y - 5, track.x1 + 5, y + 5}, 5, colour_fade(INK, 0.75f));
    pen_round_box(pen, (Box){track.x0 - 5, y - 5, knob, y + 5}, 5, GOLD);
    pen_disc(pen, vec2(knob, y), 15, INK);
    pen_disc(pen, vec2(knob, y), 12.5f, WHITE);

    char number[16], text[24];
    if (item->kind == ITEM_PERCENT)
        snprintf(text, sizeof text, "%d%%", *item->value);
    else
        snprintf(text, sizeof text, "×%s", text_from_number(number, sizeof number, *item->factor, 2));
    pen_label(pen, text, vec2(item->box.x1 - 18, y), min_f(size, 24), ALIGN_RIGHT, colour, 76);
}

static void draw_item(const Ui *ui, const Pen *pen, const Item *item, bool focused)
{
    Box box = item->box;
    Vec2 centre = box_centre(box);
    float size = min_f((box.y1 - box.y0) * 0.47f, item->kind == ITEM_BUTTON ? 34 : 30);
    Colour accent = focused ? WHITE : GOLD;
    draw_plate(pen, item, focused);
    if (item->draw) {
        item->draw(ui, pen, item);
        return;
    }
    if (item->kind == ITEM_BUTTON) {
        pen_label(pen, item->label, centre, size, ALIGN_CENTRE, item->lit ? accent : WHITE,
                  box.x1 - box.x0 - PADDING);
        return;
    }
    float room = (item->kind == ITEM_LINK ? box.x1 - 50 : item_value_box(item).x0) - box.x0 - PADDING - 6;
    pen_label(pen, item->label, vec2(box.x0 + PADDING, centre.y), size, ALIGN_LEFT, WHITE, room);
    if (item->kind == ITEM_LINK)
        draw_arrow(pen, vec2(box.x1 - 28, centre.y), 1, accent);
    else if (item->kind == ITEM_CHOICE)
        draw_choice(ui, pen, item, size, accent);
    else
        draw_slider(pen, item, size, accent);
}

void menu_draw(const Ui *ui, const Menu *menu, const Pen *pen, int focus)
{
    for (int i = 0; i < menu->count; i++)
        draw_item(ui, pen, &menu->items[i], i == focus);
}
