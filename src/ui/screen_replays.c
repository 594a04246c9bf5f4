/* The list of replays, and the card that watches, keeps or deletes one of them. */
#include <stdio.h>

#include "ui/screens.h"

enum { ROWS = 6 };

static int page_count(const Ui *ui)
{
    return max_i((ui->with.replays->count + ROWS - 1) / ROWS, 1);
}

/* Deleting may leave the page that was open empty. */
static int page_shown(const Ui *ui)
{
    return min_i(ui->browsing.page, page_count(ui) - 1);
}

static Phrase subject_of(const Ui *ui, const ListedReplay *replay)
{
    const ReplayInfo *info = &replay->info;
    if (replay->reading != READ_FINE)
        return phrase_of(say(ui, replay->reading == READ_NEWER ? SAY_NEWER_FILE : SAY_DAMAGED_FILE));
    if (info->kind == RUN_JOURNEY)
        return phrase_of(say(ui, info->outcome == OUTCOME_CLEARED ? SAY_WHOLE_JOURNEY : SAY_JOURNEY));
    const char *place = keepsake_place_name(ui, info->first_stage);
    return info->kind == RUN_BOSS ? say_with(ui, SAY_BOSS_OF, place) : phrase_of(place);
}

static void draw_summary(const Ui *ui, const Pen *pen, Box box, const ListedReplay *replay)
{
    static const Saying SHELVES[] = {SAY_LATEST, SAY_BEST, SAY_BEST, SAY_KEPT};
    const ReplayInfo *info = &replay->info;
    float left = box.x0 + 20, right = box.x1 - 20, y = box_centre(box).y;
    Box tag = box_around(vec2(left + 48, y + 38), 48, 16);
    pen_round_box(pen, tag, 16,
                  replay->as == SHELVED_LATEST ? SKY
                  : replay->as == SHELVED_KEPT ? CREAM
                                               : GOLD);
    pen_label(pen, say(ui, SHELVES[replay->as]), box_centre(tag), 22, ALIGN_CENTRE, INK, 84);
    pen_label(pen, subject_of(ui, replay).text, vec2(left, y - 2), 28, ALIGN_LEFT, WHITE, right - left - 190);
    if (replay->reading != READ_FINE)
        return;
    char line[2 * sizeof(Phrase)];
    snprintf(line, sizeof line, "%s / %s %s", say(ui, (Saying)(SAY_EASY + (int)info->difficulty)),
             say(ui, rule_name((int)info->rule)), keepsake_marks(info->marks).text);
    pen_label(pen, line, vec2(left, y - 40), 22, ALIGN_LEFT, CREAM, 0);
    if (info->marks & MARK_AUTOPILOT)
        pen_label(pen, say(ui, SAY_DEMO), vec2(tag.x1 + 12, y + 38), 22, ALIGN_LEFT, CREAM, 0);
    pen_label(pen, keepsake_date(info->date).text, vec2(right, y + 38), 22, ALIGN_RIGHT, CREAM, 0);
    pen_label(pen, phrase_of_number(info->score).text, vec2(right, y - 2), 28, ALIGN_RIGHT, GOLD, 186);
    pen_label(pen, keepsake_time(info->ticks).text, vec2(right, y - 40), 22, ALIGN_RIGHT, CREAM, 0);
}

static void draw_row(const Ui *ui, const Pen *pen, const Item *item)
{
    draw_summary(ui, pen, item->box, &ui->with.replays->replays[item->argument]);
}

static void act_choose(Ui *ui, int replay)
{
    ui->browsing.replay = replay;
    ui->browsing.is_deleting = false;
    act_open(ui, SCREEN_REEL);
}

static void act_turn_page(Ui *ui, int by)
{
    ui->browsing.page = (page_shown(ui) + page_count(ui) + by) % page_count(ui);
}

static Box pager_of(const Ui *ui)
{
    return ui_is_portrait(ui) ? (Box){-350, -412, 350, -350} : (Box){-300, -268, 300, -206};
}

static void list_replays(Ui *ui, Menu *menu)
{
    bool portrait = ui_is_portrait(ui);
    Box area = portrait ? (Box){-350, -338, 350, 488} : (Box){-600, -194, 600, 256};
    records_list_tabs(ui, menu);
    /* Before the rows, so that a shorter page doesn't move the focus. */
    for (int side = 0; side < 2 && page_count(ui) > 1; side++) {
        Item turn = item_button(ui, side ? SAY_ONWARD : SAY_PREVIOUS, act_turn_page, side ? 1 : -1);
        turn.box = menu_share(pager_of(ui), 2 * side, 3, 0);
        menu_add(menu, turn);
    }
    for (int row = 0, replay = page_shown(ui) * ROWS; row < ROWS && replay < ui->with.replays->count;
         row++, replay++) {
        menu_add(menu, (Item){.box = menu_cell(area, row, portrait ? 1 : 2, portrait ? ROWS : ROWS / 2, 10),
                              .label = menu_keep(menu, subject_of(ui, &ui->with.replays->replays[replay])),
                              .act = act_choose,
                              .argument = replay,
                              .draw = draw_row});
    }
}

static void draw_replays(Ui *ui, const Pen *pen, const Menu *menu)
{
    (void)menu;
    records_draw_ground(ui, pen);
    if (!ui->with.replays->count) {
        pen_panel(pen, (Box){-350, -80, 350, 120});
        pen_prose(pen, say(ui, SAY_NO_REPLAYS), (Box){-310, -60, 310, 100}, 28, CREAM);
        return;
    }
    Box pager = pager_of(ui);
    char pages[32];
    snprintf(pages, sizeof pages, "%d / %d", page_shown(ui) + 1, page_count(ui));
    if (page_count(ui) > 1)
        pen_heading(pen, pages, box_centre(pager), 28, ALIGN_CENTRE, WHITE);
    if (!ui->notice_ticks)
        pen_heading(pen, say(ui, SAY_REPLAYS_LEGEND), vec2(0, pager.y0 - 27), 22, ALIGN_CENTRE, SKY);
}

const ScreenSpec REPLAYS_SCREEN = {"replays", BACKDROP_ROLLING, .list = list_replays, .draw = draw_replays};

static void act_settle(Ui *ui, int request)
{
    act_back(ui, 0);
    if (request == REQUEST_WATCH)
        ui_set_out_from_here(ui, REQUEST_WATCH);
    else
        ui->request = (Request)request;
}

static void act_ask_to_delete(Ui *ui, int unused)
{
    (void)unused;
    ui->browsing.is_deleting = true;
    ui->cursor.focus = 0;
}

static void list_reel(Ui *ui, Menu *menu)
{
    const ListedReplay *replay = &ui->with.replays->replays[ui->browsing.replay];
    menu_start_rows(menu, (Box){-250, -6, 250, 64}, 10);
    if (ui->browsing.is_deleting) {
        menu_add(menu, item_button(ui, SAY_BACK, act_back, 0));
        menu_add(menu, item_button(ui, SAY_DELETE, act_settle, REQUEST_DELETE));
        return;
    }
    if (replay->reading == READ_FINE)
        menu_add(menu, item_button(ui, SAY_WATCH, act_settle, REQUEST_WATCH));
    if (replay->reading == READ_FINE && replay->as != SHELVED_KEPT)
        menu_add(menu, item_button(ui, SAY_KEEP, act_settle, REQUEST_KEEP));
    menu_add(menu, item_button(ui, SAY_BACK, act_back, 0));
    /* Last, so that a double tap can't also land on the button that confirms it. */
    menu->next_row.y0 = min_f(menu->next_row.y0, -166);
    menu->next_row.y1 = menu->next_row.y0 + 70;
    menu_add(menu, item_button(ui, SAY_DELETE, act_ask_to_delete, 0));
}

static void draw_reel(Ui *ui, const Pen *pen, const Menu *menu)
{
    static const Saying HELP[] = {SAY_LATEST_HELP, SAY_BEST_HELP, SAY_BEST_HELP, SAY_KEPT_HELP};
    const ListedReplay *replay = &ui->with.replays->replays[ui->browsing.replay];
    Saying help = replay->reading == READ_FINE ? HELP[replay->as] : SAY_UNPLAYABLE_HELP;
    records_draw_ground(ui, pen);
    pen_panel(pen, (Box){-350, menu->items[menu->count - 1].box.y0 - 30, 350, 310});
    pen_round_box(pen, (Box){-330, 156, 330, 292}, 14, colour_fade(INK, 0.5f));
    draw_summary(ui, pen, (Box){-330, 156, 330, 292}, replay);
    pen_prose(pen, say(ui, ui->browsing.is_deleting ? SAY_DELETE_HELP : help), (Box){-320, 72, 320, 152}, 24,
              ui->browsing.is_deleting ? GOLD : CREAM);
}

const ScreenSpec REEL_SCREEN = {"replaycard", BACKDROP_ROLLING, .list = list_reel, .draw = draw_reel};
