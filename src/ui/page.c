/* The layout that the settings pages share: a heading, rows, and a card that explains them. */
#include "ui/screens.h"

void page_start_rows(const Ui *ui, Menu *menu, int rows)
{
    const float gap = 9;
    Box area = ui_is_portrait(ui) ? (Box){-350, -546, 350, 110} : (Box){-590, -306, 30, 246};
    float height = min_f((area.y1 - area.y0 + gap) / (float)rows - gap, 88);
    menu_start_rows(menu, (Box){area.x0, area.y1 - height, area.x1, area.y1}, gap);
}

Emblem page_emblem(const Ui *ui, const Menu *menu)
{
    return ui->cursor.focus < menu->count ? menu->items[ui->cursor.focus].emblem : EMBLEM_NONE;
}

static Box page_card(const Ui *ui)
{
    return ui_is_portrait(ui) ? (Box){-350, 128, 350, 496} : (Box){56, -306, 590, 246};
}

void page_add_tabs(const Ui *ui, Menu *menu, Box row, Saying first_name, int count, int lit,
                   void (*choose)(Ui *ui, int tab))
{
    for (int tab = 0; tab < count; tab++) {
        Item item = item_button(ui, (Saying)((int)first_name + tab), choose, tab);
        item.box = menu_share(row, tab, count, 10);
        item.lit = tab == lit;
        menu_add(menu, item);
    }
}

Box page_cell(Box area, int index, int columns, int count, float gap)
{
    const int usual_count = 12;
    return menu_cell(area, index, columns, (max_i(count, usual_count) + columns - 1) / columns, gap);
}

void page_draw_heading(const Ui *ui, const Pen *pen, Saying heading)
{
    pen_veil(pen, 0.6f);
    pen_heading(pen, say(ui, heading), vec2(0, ui_is_portrait(ui) ? 545 : 302), 50, ALIGN_CENTRE, GOLD);
    prompt_draw_menu_help(ui, pen, SAY_MENU_BY_KEYS);
}

Box page_draw_card(const Ui *ui, const Pen *pen, const Menu *menu, Saying usual_help)
{
    Box card = page_card(ui), inside = box_grow(card, -22);
    const char *help = ui->cursor.focus < menu->count ? menu->items[ui->cursor.focus].help : NULL;
    float divide = inside.y0 + (ui_is_portrait(ui) ? 92.0f : 140.0f);
    pen_panel(pen, card);
    pen_prose(pen, help && help[0] ? help : say(ui, usual_help),
              (Box){inside.x0, card.y0 + 6, inside.x1, divide}, 25, CREAM);
    inside.y0 = divide;
    return inside;
}
