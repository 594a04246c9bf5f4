#include "ui/menu.h"

enum { PERCENT_STEPS = 10 };
static const float FACTORS[] = {0.25f, 0.35f, 0.5f, 0.6f, 0.7f, 0.85f, 1, 1.2f, 1.4f, 1.7f, 2, 2.8f, 4};

void menu_start_rows(Menu *menu, Box first, float gap)
{
    menu->next_row = first;
    menu->row_gap = gap;
}

Box menu_take_row(Menu *menu)
{
    Box row = menu->next_row;
    float step = row.y1 - row.y0 + menu->row_gap;
    menu->next_row.y0 -= step;
    menu->next_row.y1 -= step;
    return row;
}

Box menu_share(Box row, int index, int count, float gap)
{
    float step = (row.x1 - row.x0 + gap) / (float)count;
    return (Box){row.x0 + step * (float)index, row.y0, row.x0 + step * (float)(index + 1) - gap, row.y1};
}

Box menu_cell(Box area, int index, int columns, int rows, float gap)
{
    int row = index / columns;
    float step = (area.y1 - area.y0 + gap) / (float)rows, top = area.y1 - step * (float)row;
    return menu_share((Box){area.x0, top - step + gap, area.x1, top}, index % columns, columns, gap);
}

void menu_add(Menu *menu, Item item)
{
    if (item.box.x0 == item.box.x1)
        item.box = menu_take_row(menu);
    if (menu->count < MAX_ITEMS)
        menu->items[menu->count++] = item;
}

const char *menu_keep(Menu *menu, Phrase phrase)
{
    Phrase *kept = &menu->phrases[min_i(menu->phrase_count++, MAX_PHRASES - 1)];
    *kept = phrase;
    return kept->text;
}

Item item_button(const Ui *ui, Saying label, void (*act)(Ui *ui, int argument), int argument)
{
    return (Item){.label = say(ui, label), .act = act, .argument = argument};
}

Item item_choice(const Ui *ui, Saying label, int *value, Saying first_name, int count, Saying help)
{
    return (Item){.kind = ITEM_CHOICE,
                  .label = say(ui, label),
                  .help = say(ui, help),
                  .value = value,
                  .count = count,
                  .first_name = first_name};
}

Box item_value_box(const Item *item)
{
    Box box = item->box;
    return (Box){item->label[0] ? lerp_f(box.x0, box.x1, 0.47f) : box.x0 + 8, box.y0, box.x1 - 8, box.y1};
}

Box item_track(const Item *item)
{
    Box box = item_value_box(item);
    return (Box){box.x0 + 14, box.y0, box.x1 - 104, box.y1};
}

static bool is_slider(const Item *item)
{
    return item->kind == ITEM_PERCENT || item->kind == ITEM_FACTOR;
}

static int last_notch(const Item *item)
{
    return item->kind == ITEM_PERCENT ? PERCENT_STEPS : COUNT_OF(FACTORS) - 1;
}

static int nearest_notch(const Item *item)
{
    if (item->kind == ITEM_PERCENT)
        return round_i(ramp_f((float)*item->value, (float)item->least, 100) * PERCENT_STEPS);
    int notch = 0;
    while (notch < last_notch(item) && *item->factor > (FACTORS[notch] + FACTORS[notch + 1]) / 2)
        notch++;
    return notch;
}

float item_position(const Item *item)
{
    return (float)nearest_notch(item) / (float)last_notch(item);
}

static SoundId slide_to(const Item *item, int notch)
{
    int before = nearest_notch(item);
    notch = clamp_i(notch, 0, last_notch(item));
    if (item->kind == ITEM_PERCENT)
        *item->value = item->least + notch * (100 - item->least) / PERCENT_STEPS;
    else
        *item->factor = FACTORS[notch];
    return notch != before ? SOUND_MENU_MOVE : SOUND_NONE;
}

static SoundId slide_under(const Item *item, Vec2 point)
{
    Box track = item_track(item);
    return slide_to(item, round_i(ramp_f(point.x, track.x0, track.x1) * (float)last_notch(item)));
}

static SoundId adjust(const Item *item, int direction)
{
    if (is_slider(item))
        return slide_to(item, nearest_notch(item) + direction);
    *item->value = (*item->value + item->count + direction) % item->count;
    return SOUND_MENU_SELECT;
}

/* The nearest item that way; past the edge, it comes round from the far side. */
static int neighbour(const Menu *menu, int from, Vec2 way)
{
    const float wrap = 10000;
    Box here = menu->items[from].box;
    int best = from;
    float least = INFINITY;
    for (int i = 0; i < menu->count; i++) {
        Vec2 offset = vec2_sub(box_centre(menu->items[i].box), box_centre(here));
        float along = offset.x * way.x + offset.y * way.y, aside = abs_f(offset.x * way.y + offset.y * way.x);
        if (abs_f(along) < 10 || (way.x != 0 && aside > 10))
            continue;
        float cost = (along > 0 ? along : along + wrap) + aside / 100;
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

static SoundId focus_on(MenuCursor *cursor, int item)
{
    if (item == NONE || item == cursor->focus)
        return SOUND_NONE;
    cursor->focus = item;
    return SOUND_MENU_MOVE;
}

static int item_under(const Menu *menu, Vec2 point)
{
    int nearest = NONE;
    float least = menu->slack;
    for (int i = 0; i < menu->count; i++) {
        float distance = vec2_distance(point, box_clamp(menu->items[i].box, point));
        if (distance <= least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

static SoundId activate(const Item *item, int direction, const Item **activated)
{
    if (item->kind == ITEM_CHOICE)
        return adjust(item, direction);
    if (is_slider(item))
        return SOUND_NONE;
    *activated = item;
    return SOUND_MENU_SELECT;
}

static SoundId respond_to_pointer(const Menu *menu, MenuCursor *cursor, IntentKind intent, Vec2 point,
                                  const Item **activated)
{
    int under = item_under(menu, point);
    if (intent == INTENT_PRESS) {
        cursor->pressed = under;
        cursor->sliding = under != NONE && is_slider(&menu->items[under]) &&
                          box_contains(box_grow(item_track(&menu->items[under]), 24), point);
        focus_on(cursor, under);
    }
    int pressed = cursor->pressed < menu->count ? cursor->pressed : NONE;
    if (intent == INTENT_RELEASE)
        cursor->pressed = NONE;
    if (pressed == NONE)
        return intent == INTENT_POINT ? focus_on(cursor, under) : SOUND_NONE;

    const Item *item = &menu->items[pressed];
    if (cursor->sliding && is_slider(item))
        return slide_under(item, point);
    if (intent != INTENT_RELEASE || under != pressed)
        return SOUND_NONE;
    Box value = item_value_box(item);
    bool on_left_arrow = point.x > value.x0 - 16 && point.x < lerp_f(value.x0, value.x1, 0.28f);
    return activate(item, on_left_arrow ? -1 : 1, activated);
}

SoundId menu_respond(const Menu *menu, MenuCursor *cursor, IntentKind intent, Vec2 point,
                     const Item **activated)
{
    if (!menu->count)
        return SOUND_NONE;
    cursor->focus = clamp_i(cursor->focus, 0, menu->count - 1);
    const Item *item = &menu->items[cursor->focus];
    int direction = intent == INTENT_UP || intent == INTENT_RIGHT ? 1 : -1;
    switch (intent) {
    case INTENT_UP:
    case INTENT_DOWN:
        return focus_on(cursor, neighbour(menu, cursor->focus, vec2(0, (float)direction)));
    case INTENT_LEFT:
    case INTENT_RIGHT:
        if (item->kind == ITEM_CHOICE || is_slider(item))
            return adjust(item, direction);
        return focus_on(cursor, neighbour(menu, cursor->focus, vec2((float)direction, 0)));
    case INTENT_ACCEPT:
        return activate(item, 1, activated);
    case INTENT_POINT:
    case INTENT_PRESS:
    case INTENT_RELEASE:
        return respond_to_pointer(menu, cursor, intent, point, activated);
    default:
        return SOUND_NONE;
    }
}
