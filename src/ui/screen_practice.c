/* Choosing a stage, or its boss, from those that have been reached. */
#include "ui/screens.h"

static Box tile_of(const Ui *ui, int stage)
{
    Box area = ui_is_portrait(ui) ? (Box){-350, -372, 350, 412} : (Box){-600, -226, 600, 252};
    return page_cell(area, stage - 1, ui_is_portrait(ui) ? 2 : 4, ui->route.length, 12);
}

static bool is_reached(const Ui *ui, int stage)
{
    return stage == 1 || ui->with.progress->stages[stage].reached;
}

static bool is_open(const Ui *ui, int stage)
{
    return ui->browsing.at_boss ? ui->with.progress->stages[stage].boss_reached : is_reached(ui, stage);
}

/* On the stage last practised, or else the first, so that one more press starts it. */
void act_open_practice(Ui *ui, int unused)
{
    (void)unused;
    act_open(ui, SCREEN_PRACTICE);
    ui_focus_on(ui, keepsake_place_name(ui, max_i(ui->browsing.stage, 1)));
}

static void act_practise(Ui *ui, int stage)
{
    soundboard_play(ui->with.sound, SOUND_START);
    ui->browsing.stage = stage;
    ui_set_out_from_here(ui, REQUEST_PRACTISE);
}

static void draw_tile(const Ui *ui, const Pen *pen, Box box, int stage)
{
    const StageProgress *best = &ui->with.progress->stages[stage];
    const Place *place = &ui->route.places[stage];
    Vec2 at = vec2(box.x0 + 62, box_centre(box).y);
    Box words = {box.x0 + 118, box.y0 + 6, box.x1 - (ui_is_portrait(ui) ? 30.0f : 8.0f), box.y1 - 6};
    if (best->rank == RANK_NONE)
        keepsake_draw_gap(pen, stage, at, 48, MIST);
    else
        keepsake_draw_stamp(pen, place->stamp, at, 48);
    keepsake_draw_rank(pen, best->rank, vec2(at.x + 35, at.y - 33), 17);

    Phrase note =
        best->rank != RANK_NONE && !ui->browsing.at_boss ? phrase_of_number(best->score) : phrase_of("");
    if (is_reached(ui, stage) && !is_open(ui, stage))
        note = phrase_of(say(ui, place->is_ride ? SAY_NO_BOSS : SAY_NOT_REACHED));
    if (note.text[0]) {
        pen_label(pen, note.text, vec2(box_centre(words).x, at.y - 34), 22, ALIGN_CENTRE, GOLD,
                  words.x1 - words.x0);
        words.y0 = at.y - 20;
    }
    pen_prose(pen, is_reached(ui, stage) ? keepsake_place_name(ui, stage) : "？？？", words, 25, WHITE);
}

static void draw_open_tile(const Ui *ui, const Pen *pen, const Item *item)
{
    draw_tile(ui, pen, item->box, item->argument);
}

static void act_choose_part(Ui *ui, int at_boss)
{
    ui->browsing.at_boss = at_boss;
}

static void list_practice(Ui *ui, Menu *menu)
{
    bool portrait = ui_is_portrait(ui);
    Item difficulty =
        item_choice(ui, SAY_DIFFICULTY, &ui->with.settings->difficulty, SAY_EASY, DIFFICULTIES, SAY_NOTHING);
    Item back = item_button(ui, SAY_BACK, act_back, 0);
    difficulty.box = portrait ? (Box){-350, -454, 350, -384} : (Box){-297, -306, 297, -240};
    back.box = portrait ? (Box){-350, -540, 350, -466} : (Box){408, 268, 600, 334};
    page_add_tabs(ui, menu, portrait ? (Box){-350, 424, 350, 494} : (Box){-102, 268, 396, 334},
                  SAY_WHOLE_STAGE, 2, ui->browsing.at_boss, act_choose_part);
    menu_add(menu, difficulty);
    menu_add(menu, back);
    for (int stage = 1; stage <= ui->route.length; stage++)
        if (is_open(ui, stage))
            menu_add(menu, (Item){.box = tile_of(ui, stage),
                                  .label = keepsake_place_name(ui, stage),
                                  .act = act_practise,
                                  .argument = stage,
                                  .draw = draw_open_tile});
}

static void draw_practice(Ui *ui, const Pen *pen, const Menu *menu)
{
    (void)menu;
    bool portrait = ui_is_portrait(ui);
    records_draw_ground(ui, pen);
    pen_heading(pen, say(ui, SAY_PRACTICE), portrait ? vec2(0, 545) : vec2(-590, 301), 50,
                portrait ? ALIGN_CENTRE : ALIGN_LEFT, GOLD);
    Pen dim = pen_faded(pen, 0.5f);
    for (int stage = 1; stage <= ui->route.length; stage++) {
        if (!is_open(ui, stage)) {
            pen_round_box(pen, tile_of(ui, stage), 16, colour_fade(LACQUER, 0.8f));
            draw_tile(ui, &dim, tile_of(ui, stage), stage);
        }
    }
}

const ScreenSpec PRACTICE_SCREEN = {"practice", BACKDROP_ROLLING, .list = list_practice,
                                    .draw = draw_practice};
