#include "input/controls.h"

#include <string.h>

const char *const PAD_BUTTON_NAMES[] = {"none",
                                        "a",
                                        "b",
                                        "x",
                                        "y",
                                        "back",
                                        "guide",
                                        "start",
                                        "leftstick",
                                        "rightstick",
                                        "leftshoulder",
                                        "rightshoulder",
                                        "dpup",
                                        "dpdown",
                                        "dpleft",
                                        "dpright",
                                        "misc1",
                                        "paddle1",
                                        "paddle2",
                                        "paddle3",
                                        "paddle4",
                                        "touchpad",
                                        "lefttrigger",
                                        "righttrigger",
                                        NULL};
const char *const PAD_AXIS_NAMES[] = {"leftx",       "lefty",        "rightx", "righty",
                                      "lefttrigger", "righttrigger", NULL};

static const int USUAL_BINDINGS[BANKS][ACTIONS][BINDING_SLOTS] = {
    [BANK_KEYS] = {[ACTION_UP] = {KEY_UP, KEY_W},
                   [ACTION_DOWN] = {KEY_DOWN, KEY_S},
                   [ACTION_LEFT] = {KEY_LEFT, KEY_A},
                   [ACTION_RIGHT] = {KEY_RIGHT, KEY_D},
                   [ACTION_FIRE] = {KEY_SPACE, KEY_Z},
                   [ACTION_GUST] = {KEY_X, KEY_LEFT_SHIFT},
                   [ACTION_RECENTRE] = {KEY_C, KEY_R},
                   [ACTION_SWITCH_RULE] = {KEY_M}},
    [BANK_PAD] = {[ACTION_UP] = {PAD_UP},
                  [ACTION_DOWN] = {PAD_DOWN},
                  [ACTION_LEFT] = {PAD_LEFT},
                  [ACTION_RIGHT] = {PAD_RIGHT},
                  [ACTION_FIRE] = {PAD_A, PAD_RIGHT_TRIGGER},
                  [ACTION_GUST] = {PAD_B, PAD_LEFT_TRIGGER},
                  [ACTION_RECENTRE] = {PAD_Y, PAD_RIGHT_STICK},
                  [ACTION_SWITCH_RULE] = {PAD_LEFT_SHOULDER}},
};

void controls_reset_bindings(Controls *controls, Bank bank)
{
    memcpy(controls->bindings[bank], USUAL_BINDINGS[bank], sizeof USUAL_BINDINGS[bank]);
}

bool controls_is_code(Bank bank, int code)
{
    return code > 0 && code < (bank == BANK_PAD ? (int)PAD_BUTTONS : (int)KEY_CODES);
}

bool controls_is_reserved(Bank bank, int code)
{
    if (bank == BANK_PAD)
        return code == PAD_START || code == PAD_BACK || code == PAD_GUIDE;
    return code == KEY_ESCAPE || code == KEY_PHONE_BACK || code == KEY_F11;
}

bool controls_bind(Controls *controls, Bank bank, Action action, int slot, int code)
{
    if (!controls_is_code(bank, code) || controls_is_reserved(bank, code))
        return false;
    int(*bindings)[BINDING_SLOTS] = controls->bindings[bank];
    int old = bindings[action][slot];
    for (int other = 0; other < ACTIONS; other++) {
        for (int other_slot = 0; other_slot < BINDING_SLOTS; other_slot++) {
            if (bindings[other][other_slot] != code)
                continue;
            if (!old && other != (int)action && !bindings[other][!other_slot])
                return false;
            bindings[other][other_slot] = old;
        }
    }
    bindings[action][slot] = code;
    return true;
}

static bool controls_is_bound(const Controls *controls, Bank bank, Action action, int code)
{
    const int *slots = controls->bindings[bank][action];
    return code && (slots[0] == code || slots[1] == code);
}

Action controls_action_of(const Controls *controls, Bank bank, int code)
{
    int action = 0;
    while (action < ACTIONS && !controls_is_bound(controls, bank, (Action)action, code))
        action++;
    return (Action)action;
}
