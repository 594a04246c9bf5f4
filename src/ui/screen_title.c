/* The title, and the one-time offer of motion steering that may appear over it. */
#include "ui/screens.h"

static void act_start(Ui *ui, int unused)
{
    (void)unused;
    soundboard_play(ui->with.sound, SOUND_START);
    ui->request = REQUEST_START;
}

static void act_go(Ui *ui, int screen)
{
    ui_go(ui, (Screen)screen);
}

static void list_title(Ui *ui, Menu *menu)
{
    if (ui_is_portrait(ui))
        menu_start_rows(menu, (Box){-270, -190, 270, -104}, 10);
    else if (ui->with.is_desktop)
        menu_start_rows(menu, (Box){90, -62, 520, -6}, 9);
    else
        menu_start_rows(menu, (Box){70, -80, 540, -6}, 9);
    menu_add(menu, item_button(ui, SAY_START, act_start, 0));
    menu_add(menu, item_choice(ui, SAY_DIFFICULTY, &ui->with.settings->difficulty, SAY_EASY, DIFFICULTIES,
                               SAY_NOTHING));
    menu_add(menu, item_button(ui, SAY_LAB, act_go, SCREEN_LAB));
    menu_add(menu, item_button(ui, SAY_SETTINGS, act_open, SCREEN_SETTINGS));
    if (ui->with.is_desktop)
        menu_add(menu, item_button(ui, SAY_QUIT, act_request, REQUEST_QUIT));
}

static void tick_title(Ui *ui)
{
    Settings *settings = ui->with.settings;
    bool can_offer =
        !ui->with.scripted && !settings->motion_offered && settings->controls.motion == MOTION_OFF;
    /* Not while a finger is on its way down to something else. */
    if (can_offer && ui->cursor.pressed == NONE && motion_available(&ui->with.input->motion, MOTION_TILT)) {
        settings->motion_offered = true;
        act_open(ui, SCREEN_OFFER);
    }
}

static void draw_title(Ui *ui, const Pen *pen, const Menu *menu)
{
    (void)menu;
    bool portrait = ui_is_portrait(ui);
    ui_draw_greeter(ui, pen, portrait ? vec2(150, 50) : vec2(-290, -130), portrait ? 1.7f : 2.2f);
    pen_icon(pen, ICON_LOGO,
             portrait ? pose_at(vec2(0, 400), 0.92f, WHITE) : pose_at(vec2(300, 178), 0.8f, WHITE));
    prompt_draw_menu_help(ui, pen);
}

const ScreenSpec TITLE_SCREEN = {"title", BACKDROP_ROLLING, .list = list_title, .tick = tick_title,
                                 .draw = draw_title};

static void act_take_offer(Ui *ui, int mode)
{
    ui->with.settings->controls.motion = mode;
    act_back(ui, 0);
}

static void list_offer(Ui *ui, Menu *menu)
{
    menu_start_rows(menu, (Box){-250, -50, 250, 30}, 10);
    menu_add(menu, item_button(ui, SAY_NOT_NOW, act_take_offer, MOTION_OFF));
    menu_add(menu, item_button(ui, SAY_TILT, act_take_offer, MOTION_TILT));
    if (motion_available(&ui->with.input->motion, MOTION_GYRO))
        menu_add(menu, item_button(ui, SAY_GYRO, act_take_offer, MOTION_GYRO));
}

static void draw_offer(Ui *ui, const Pen *pen, const Menu *menu)
{
    (void)ui;
    pen_veil(pen, 0.55f);
    pen_panel(pen, (Box){-330, menu->items[menu->count - 1].box.y0 - 36, 330, 300});
    pen_icon(pen, ICON_TILT, pose_at(vec2(0, 244), 1, SKY));
    pen_heading(pen, say(ui, SAY_OFFER), vec2(0, 174), 42, ALIGN_CENTRE, GOLD);
    pen_prose(pen, say(ui, SAY_OFFER_HELP), (Box){-290, 40, 290, 144}, 25, CREAM);
}

const ScreenSpec OFFER_SCREEN = {"offer", BACKDROP_ROLLING, .list = list_offer, .draw = draw_offer};
