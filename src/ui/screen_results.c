/* The tally after a stage: its lines one by one, then the rank and the stamp. */
#include <stdio.h>

#include "store/progress.h"
#include "ui/screens.h"

enum {
    LINES = 7,
    LINE_TICKS = 14,
    FIRST_LINE_TICK = 20,
    STAMP_TICK = FIRST_LINE_TICK + LINES * LINE_TICKS + 16,
    DONE_TICK = STAMP_TICK + 16,
    AUTOPILOT_MOVES_ON_TICK = 360
};

static Box card_of(const Ui *ui)
{
    return ui_is_portrait(ui) ? (Box){-350, -400, 350, 60} : (Box){-60, -220, 590, 240};
}

static void list_results(Ui *ui, Menu *menu)
{
    if (ui->screen_ticks < DONE_TICK)
        return;
    Box card = card_of(ui);
    menu_start_rows(menu, (Box){card.x0 + 110, card.y0 - 104, card.x1 - 110, card.y0 - 22}, 0);
    menu_add(menu, item_button(ui, SAY_NEXT, act_request, REQUEST_MOVE_ON));
}

/* A press hurries the tally along before it does anything else. */
static bool intercept_results(Ui *ui, Intent intent)
{
    bool presses = intent.kind == INTENT_ACCEPT || intent.kind == INTENT_PAUSE ||
                   intent.kind == INTENT_BACK || intent.kind == INTENT_PRESS;
    if (presses && ui->screen_ticks < DONE_TICK) {
        ui->screen_ticks = max_i(ui->screen_ticks, STAMP_TICK - 1);
        return true;
    }
    if (intent.kind == INTENT_BACK)
        ui->request = REQUEST_MOVE_ON;
    return intent.kind == INTENT_BACK;
}

static void tick_results(Ui *ui)
{
    int ticks = ui->screen_ticks;
    if (ticks >= FIRST_LINE_TICK && ticks < FIRST_LINE_TICK + LINES * LINE_TICKS)
        soundboard_play(ui->with.sound, SOUND_TALLY);
    if (ticks == STAMP_TICK)
        soundboard_play(ui->with.sound, SOUND_STAMP);
    if (ticks == AUTOPILOT_MOVES_ON_TICK && ui->with.autopilot)
        ui->request = REQUEST_MOVE_ON;
}

static void draw_lines(const Ui *ui, const Pen *pen, Box card)
{
    const World *world = ui->with.world;
    const Tally *tally = &world->tally;
    Phrase downed = say_with_number(
        ui, SAY_DOWNED, tally->enemies ? (int)((int64_t)tally->downed * 100 / tally->enemies) : 0);
    const struct {
        const char *label, *sign;
        int value;
    } lines[LINES] = {{say(ui, SAY_BEST_CHAIN), "×", tally->best_chain},
                      {say(ui, SAY_GATES), "", tally->gates},
                      {say(ui, SAY_NEAR_MISSES), "", tally->near_misses},
                      {downed.text, "+", tally->downed_bonus},
                      {say(ui, SAY_UNTOUCHED), "+", tally->untouched_bonus},
                      {say(ui, SAY_CLEAR_BONUS), "+", tally->clear_bonus},
                      {say(ui, SAY_SCORE), "", world->purse.score}};

    for (int i = 0; i < LINES; i++) {
        float counted = ramp_f((float)(ui->screen_ticks - FIRST_LINE_TICK - i * LINE_TICKS), 0, LINE_TICKS);
        bool total = i == LINES - 1;
        float y = total ? card.y0 + 54 : card.y1 - 50 - 54 * (float)i;
        char value[sizeof(Phrase) + 8];
        snprintf(value, sizeof value, "%s%s", lines[i].sign,
                 phrase_of_number((int)((double)lines[i].value * (double)counted)).text);
        Pen fading = pen_faded(pen, counted * (lines[i].value || total ? 3 : 0.6f));
        pen_label(&fading, lines[i].label, vec2(card.x0 + 40, y), total ? 38 : 28, ALIGN_LEFT,
                  total ? GOLD : CREAM, 380);
        pen_label(&fading, value, vec2(card.x1 - 40, y), total ? 52 : 30, ALIGN_RIGHT, total ? GOLD : WHITE,
                  400);
    }
    pen_round_box(pen, (Box){card.x0 + 36, card.y0 + 103, card.x1 - 36, card.y0 + 106}, 1.5f,
                  colour_fade(GOLD, 0.6f));
}

static void draw_stamp(const Ui *ui, const Pen *pen, Vec2 at)
{
    float landed = ramp_f((float)ui->screen_ticks + ui->fraction, STAMP_TICK - 9, STAMP_TICK);
    Pen paper = pen_within(pen, at, 1 + 1.2f * ui_shake(ui) * (1 - landed * landed));
    paper = pen_faded(&paper, landed);
    if (ui->stamp) {
        pen_disc(&paper, vec2(0, 0), 138, INK);
        pen_disc(&paper, vec2(0, 0), 134, CREAM);
        canvas_sprite(&paper.canvas, ui->stamp->frames, (Pose){vec2(0, 0), vec2(1.05f, 1.05f), 0.03f, WHITE});
    }
    Vec2 seal = vec2(124, -104);
    pen_disc(&paper, seal, 68, INK);
    pen_disc(&paper, seal, 64, GOLD);
    pen_disc(&paper, seal, 58, VERMILION);
    pen_label(&paper, say(ui, SAY_RANK), vec2(seal.x, seal.y + 34), 22, ALIGN_CENTRE, CREAM, 80);
    pen_heading(&paper, RANK_NAMES[rank_earned(ui->with.world)], vec2(seal.x, seal.y - 14), 68, ALIGN_CENTRE,
                WHITE);
}

static void draw_results(Ui *ui, const Pen *pen, const Menu *menu)
{
    (void)menu;
    bool portrait = ui_is_portrait(ui);
    Box card = card_of(ui);
    pen_veil(pen, 0.25f * ramp_f((float)ui->screen_ticks, 0, 15));
    ui_draw_greeter(ui, pen, portrait ? vec2(-200, 250) : vec2(-440, -160), 1.8f);
    pen_heading(pen, say(ui, SAY_STAGE_CLEAR), portrait ? vec2(0, 510) : vec2(box_centre(card).x, 296), 64,
                ALIGN_CENTRE, GOLD);
    pen_panel(pen, card);
    draw_lines(ui, pen, card);
    draw_stamp(ui, pen, portrait ? vec2(140, 280) : vec2(-300, 150));
}

const ScreenSpec RESULTS_SCREEN = {"results",         BACKDROP_ROLLING, list_results,
                                   intercept_results, tick_results,     draw_results};
