/* Rebinding keys and pad buttons. Waiting for a press always ends: by the press, by anything else
 * that is pressed, by losing the pad, or by itself. */
#include "ui/screens.h"

enum { CAPTURE_TICKS = 5 * TICKS_PER_SECOND };
#define SLOTS_LEFT (-110.0f)

static Bank bank_of(const Ui *ui)
{
    return ui->screen == SCREEN_KEYS ? BANK_KEYS : BANK_PAD;
}

static void act_capture(Ui *ui, int binding)
{
    ui->capture = binding;
    ui->capture_ticks = CAPTURE_TICKS;
}

static void act_reset(Ui *ui, int unused)
{
    (void)unused;
    controls_reset_bindings(&ui->with.settings->controls, bank_of(ui));
}

static void list_bindings(Ui *ui, Menu *menu)
{
    Bank bank = bank_of(ui);
    menu_start_rows(menu, ui_is_portrait(ui) ? (Box){-350, 390, 350, 476} : (Box){-350, 196, 350, 250}, 8);
    for (int action = 0; action < ACTIONS; action++) {
        Box row = menu_take_row(menu);
        row.x0 = SLOTS_LEFT;
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            int binding = action * BINDING_SLOTS + slot;
            const char *label =
                ui->capture_ticks && ui->capture == binding
                    ? say(ui, (Saying)(SAY_PRESS_KEY + bank))
                    : prompt_button_label(ui, bank, ui->with.settings->controls.bindings[bank][action][slot]);
            menu_add(menu, (Item){.box = menu_share(row, slot, BINDING_SLOTS, 8),
                                  .label = menu_keep(menu, phrase_of(label)),
                                  .act = act_capture,
                                  .argument = binding});
        }
    }
    Box row = menu_take_row(menu);
    row.x0 = SLOTS_LEFT;
    menu_add(menu, (Item){.box = menu_share(row, 0, 2, 8), .label = say(ui, SAY_BACK), .act = act_back});
    menu_add(menu, (Item){.box = menu_share(row, 1, 2, 8), .label = say(ui, SAY_RESET), .act = act_reset});
}

static bool intercept_press(Ui *ui, Intent intent)
{
    if (!ui->capture_ticks)
        return false;
    if (intent.kind == INTENT_POINT || intent.kind == INTENT_RELEASE)
        return true;
    ui->capture_ticks = 0;
    bool offered = intent.kind == INTENT_CAPTURED && intent.bank == bank_of(ui) &&
                   !controls_is_reserved(intent.bank, intent.code);
    bool bound = offered && controls_bind(&ui->with.settings->controls, intent.bank,
                                          (Action)(ui->capture / BINDING_SLOTS), ui->capture % BINDING_SLOTS,
                                          intent.code);
    if (offered && !bound)
        ui_notify(ui, SAY_BINDING_NEEDED);
    soundboard_play(ui->with.sound, bound ? SOUND_MENU_SELECT : SOUND_MENU_BACK);
    return true;
}

static void tick_bindings(Ui *ui)
{
    ui->capture_ticks = max_i(ui->capture_ticks - 1, 0);
}

static void draw_bindings(Ui *ui, const Pen *pen, const Menu *menu)
{
    page_draw_heading(ui, pen, (Saying)(SAY_KEYS + bank_of(ui)));
    for (int action = 0; action < ACTIONS; action++) {
        int first_slot = action * BINDING_SLOTS;
        float y = box_centre(menu->items[first_slot].box).y;
        pen_heading(pen, say(ui, (Saying)(SAY_GO_UP + action)), vec2(SLOTS_LEFT - 26, y), 28, ALIGN_RIGHT,
                    CREAM);
    }
}

const ScreenSpec BINDINGS_SCREEN = {"settings", .list = list_bindings, .intercept = intercept_press,
                                    .tick = tick_bindings, .draw = draw_bindings};
