/* The route map, on the way to a stage. It is also where a browser waits for one. */
#include "ui/screens.h"
#include "view/view.h"

enum { DEPART_TICK = 30, ARRIVE_TICK = 150, LEAVE_TICK = 260 };
#define DOT_GAP 13.0f

void map_travel(Ui *ui, int stage, Request on_arrival)
{
    ui_go(ui, SCREEN_MAP);
    ui->trip = (Trip){.stage = clamp_i(stage, 1, ui->route.length), .on_arrival = on_arrival};
}

void ui_await_stage(Ui *ui, int stage)
{
    if (ui->screen != SCREEN_MAP)
        map_travel(ui, stage, REQUEST_NONE);
}

static void act_arrive(Ui *ui, int unused)
{
    (void)unused;
    ui->request = ui->trip.on_arrival;
    ui->screen_ticks = max_i(ui->screen_ticks, LEAVE_TICK);
}

static Box card_of(const Ui *ui)
{
    return ui_is_portrait(ui) ? (Box){-352, -462, 352, -96} : (Box){130, -226, 604, 320};
}

static void list_map(Ui *ui, Menu *menu)
{
    Box card = card_of(ui);
    menu_start_rows(menu, box_around(vec2(box_centre(card).x, card.y0 - 56), 237, 38), 0);
    menu_add(menu, ui->run.awaited ? item_to_leave(ui) : item_button(ui, SAY_SET_OFF, act_arrive, 0));
}

static bool intercept_map(Ui *ui, Intent intent)
{
    /* Play must not begin with nobody there. */
    ui->trip.is_held |= intent.kind == INTENT_INTERRUPT && !ui->with.autopilot;
    if (intent.kind == INTENT_BACK && (ui->run.awaited || ui->trip.on_arrival == REQUEST_RESUME))
        ui->request = REQUEST_TITLE;
    else if (!ui->run.awaited && (intent.kind == INTENT_BACK || intent.kind == INTENT_RELEASE))
        act_arrive(ui, 0);
    else
        return false;
    return true;
}

static void tick_map(Ui *ui)
{
    if (ui->screen_ticks == ARRIVE_TICK)
        soundboard_play(ui->with.sound, SOUND_GATE);
    if (ui->screen_ticks == LEAVE_TICK && !ui->trip.is_held && !ui->run.awaited)
        act_arrive(ui, 0);
}

/* The way to a stage bows a little, as a flight does on a map. */
static Vec2 along_leg(const Route *route, int stage, float share)
{
    Vec2 from = route->places[max_i(stage - 1, 1)].at, to = route->places[stage].at;
    Vec2 aside = vec2(from.y - to.y, to.x - from.x);
    return vec2_add(vec2_lerp(from, to, share), vec2_scale(aside, 0.6f * share * (1 - share)));
}

static void draw_leg(const Route *route, const Pen *map, int stage, float flown, Colour colour)
{
    int dots = round_i(vec2_distance(along_leg(route, stage, 0), along_leg(route, stage, 1)) / DOT_GAP);
    for (int dot = 1; dot < dots; dot++) {
        float share = (float)dot / (float)dots;
        Vec2 at = along_leg(route, stage, share);
        pen_disc(map, at, share <= flown ? 5.5f : 3.5f, INK);
        pen_disc(map, at, share <= flown ? 4 : 2, share <= flown ? colour : WHITE);
    }
}

static void draw_traveller(const Ui *ui, const Pen *map, float flown)
{
    int stage = ui->trip.stage;
    Vec2 at = along_leg(&ui->route, stage, flown);
    float heading = along_leg(&ui->route, stage, 1).x - along_leg(&ui->route, stage, 0).x;
    float aloft = sin_turns(flown / 2), ticks = (float)ui->ticks + ui->fraction;
    pen_icon(map, ICON_GLOW, (Pose){at, vec2(0.7f, 0.3f), 0, colour_fade(INK, 0.7f)});
    Pen above = pen_within(map, vec2(at.x, at.y + 54 + 22 * aloft + 3 * sin_turns(ticks / 70)), 1);
    view_draw_flier(ui->with.art, &above.canvas, (Bearing){aloft * clamp_f(heading / 60, -1, 1), ticks},
                    pose_at(vec2(0, 0), 0.62f + 0.2f * aloft, WHITE));
}

static void draw_route(const Ui *ui, const Pen *map, float flown)
{
    const Route *route = &ui->route;
    int next = ui->trip.stage;
    /* The sea stands in until a browser has fetched the picture. */
    pen_round_box(map, box_around(vec2(0, 0), 348, 316), 14, colour_hex(0x28609c));
    if (route->map)
        canvas_sprite(&map->canvas, route->map->frames, pose_at(vec2(0, 0), 1, WHITE));
    for (int stage = 2; stage <= next; stage++)
        draw_leg(route, map, stage, stage < next ? 1 : flown, stage < next ? GOLD : VERMILION);
    for (int stage = 1; stage <= route->length; stage++) {
        const Place *place = &route->places[stage];
        if (stage < next) {
            keepsake_draw_stamp(map, place->stamp, place->at, 19);
        } else {
            pen_disc(map, place->at, stage == next ? 13 : 7, INK);
            pen_disc(map, place->at, stage == next ? 10.5f : 5, stage == next ? VERMILION : CREAM);
        }
    }
    float ripple = fraction_f(((float)ui->ticks + ui->fraction) / 60);
    canvas_arc(&map->canvas, route->places[next].at, 14 + 26 * ripple, 4, 1, colour_fade(WHITE, 1 - ripple));
    draw_traveller(ui, map, flown);
}

static void draw_card(const Ui *ui, const Pen *pen)
{
    const Route *route = &ui->route;
    int next = ui->trip.stage, columns = ui_is_portrait(ui) ? 6 : 4;
    const Place *place = &route->places[next];
    Box card = card_of(ui);
    float middle = box_centre(card).x, width = card.x1 - card.x0 - 30;
    const char *name = keepsake_place_name(ui, next);
    Saying lead = place->is_ride ? SAY_BONUS_NUMBER : SAY_STAGE_NUMBER;
    pen_panel(pen, card);
    pen_label(pen, say_with_number(ui, lead, next).text, vec2(middle, card.y1 - 40), 28, ALIGN_CENTRE, GOLD,
              width);
    pen_label(pen, name, vec2(middle, card.y1 - 96), speaks_japanese(ui) ? 60 : 48, ALIGN_CENTRE, WHITE,
              width);
    if (ui->run.awaited)
        pen_label(pen, say(ui, SAY_FETCHING), vec2(middle, card.y1 - 152), 26, ALIGN_CENTRE, SKY, width);
    else
        pen_label(pen, name == place->english ? place->japanese : place->english, vec2(middle, card.y1 - 152),
                  28, ALIGN_CENTRE, MIST, width);

    Box sheet = {card.x0 + 22, card.y0 + 14, card.x1 - 22, card.y1 - 180};
    for (int stage = 1; stage <= route->length; stage++) {
        Box cell = page_cell(sheet, stage - 1, columns, route->length, 8);
        float radius = min_f(cell.x1 - cell.x0, cell.y1 - cell.y0) / 2 - 2;
        if (stage < next)
            keepsake_draw_stamp(pen, route->places[stage].stamp, box_centre(cell), radius);
        else
            keepsake_draw_gap(pen, stage, box_centre(cell), radius, stage == next ? GOLD : RIM);
    }
}

static void draw_map(Ui *ui, const Pen *pen, const Menu *menu)
{
    (void)menu;
    Pen map = pen_within(pen, ui_is_portrait(ui) ? vec2(0, 240) : vec2(-250, 0), 1);
    pen_veil(pen, 0.7f);
    draw_card(ui, pen);
    draw_route(ui, &map, ease_f(ramp_f((float)ui->screen_ticks + ui->fraction, DEPART_TICK, ARRIVE_TICK)));
}

const ScreenSpec MAP_SCREEN = {"map", BACKDROP_ROLLING, list_map, intercept_map, tick_map, draw_map};
