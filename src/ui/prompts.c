/* Prompts name what to press on the device in use, as it is bound now. */
#include <stdio.h>

#include "ui/screens.h"

static const char *const PAD_LABELS[PAD_BUTTONS] = {
    "–",       "A",       "B",  "X",  "Y",       "Back",     "Guide",   "Start",
    "L-stick", "R-stick", "LB", "RB", "D-pad ↑", "D-pad ↓",  "D-pad ←", "D-pad →",
    "Share",   "P1",      "P2", "P3", "P4",      "Touchpad", "LT",      "RT"};

Device prompt_device(const Ui *ui)
{
    const Input *input = ui->with.input;
    if (input->device == DEVICE_TILT || input->device == DEVICE_GYRO)
        return input->device;
    if (input->in_hand != DEVICE_NONE)
        return input->in_hand;
    return ui->with.is_desktop ? DEVICE_KEYS : DEVICE_TOUCH;
}

Icon prompt_icon(Device device)
{
    return (Icon)(ICON_MOUSE + (int)device - DEVICE_MOUSE);
}

const char *prompt_button_label(const Ui *ui, Bank bank, int code)
{
    static const char *const ARROWS[] = {"→", "←", "↓", "↑"};
    if (bank == BANK_PAD || code == KEY_NONE)
        return PAD_LABELS[code];
    if (code >= KEY_RIGHT && code <= KEY_UP)
        return ARROWS[code - KEY_RIGHT];
    return ui->with.key_label(ui->with.keyboard, code);
}

static const char *binding_label(const Ui *ui, Bank bank, Action action)
{
    const int *slots = ui->with.settings->controls.bindings[bank][action];
    return prompt_button_label(ui, bank, slots[0] ? slots[0] : slots[1]);
}

const char *prompt_for(const Ui *ui, Action action)
{
    Device device = ui->with.input->in_hand;
    if (device == DEVICE_TOUCH || (device == DEVICE_NONE && !ui->with.is_desktop))
        return say(ui, action == ACTION_FIRE   ? SAY_A_FINGER
                       : action == ACTION_GUST ? SAY_TAP
                                               : SAY_RECENTRE_BUTTON);
    if (device == DEVICE_MOUSE && action != ACTION_RECENTRE)
        return say(ui, action == ACTION_FIRE ? SAY_LEFT_BUTTON : SAY_RIGHT_CLICK);
    return binding_label(ui, device == DEVICE_STICK ? BANK_PAD : BANK_KEYS, action);
}

Phrase prompt_for_steering(const Ui *ui, Device device)
{
    static const Saying SAYINGS_BY_DEVICE[DEVICES] = {SAY_NOTHING,    SAY_STEER_MOUSE, SAY_STEER_TOUCH,
                                                      SAY_STEER_KEYS, SAY_STEER_STICK, SAY_STEER_TILT,
                                                      SAY_STEER_GYRO};
    if (device == DEVICE_TOUCH && ui->with.settings->controls.touch == STEER_ABSOLUTE)
        return phrase_of(say(ui, SAY_STEER_TOUCH_ABSOLUTE));
    /* One at a time, since a label may live only until the next is asked for. */
    char keys[96] = "";
    size_t used = 0;
    for (int action = ACTION_UP; action <= ACTION_RIGHT && used < sizeof keys; action++)
        used += (size_t)snprintf(keys + used, sizeof keys - used, "%s%s", used ? " " : "",
                                 binding_label(ui, BANK_KEYS, (Action)action));
    return say_with(ui, SAYINGS_BY_DEVICE[device], keys);
}

void prompt_draw_menu_help(const Ui *ui, const Pen *pen)
{
    Device device = ui->with.input->in_hand;
    if (device != DEVICE_KEYS && device != DEVICE_STICK)
        return;
    Box safe = ui->with.input->layout.panel.safe;
    pen_heading(pen, say(ui, device == DEVICE_KEYS ? SAY_MENU_BY_KEYS : SAY_MENU_BY_PAD),
                vec2(safe.x0 + 64, safe.y0 + 24), 22, ALIGN_LEFT, CREAM);
    pen_icon(pen, prompt_icon(device), pose_at(vec2(safe.x0 + 36, safe.y0 + 24), 0.45f, CREAM));
}
