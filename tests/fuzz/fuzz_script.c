/* An input script: parsed, and then fed to the devices as they steer. */
#include "fuzz/harness.h"

enum { MOST_EVENTS = 200 };
#define LIMIT 24.0f

static void steer(InputScript *script, size_t variant)
{
    static Input input;
    static const int MOTIONS[] = {MOTION_OFF, MOTION_TILT, MOTION_GYRO};
    Controls controls = settings_default().controls;
    controls.motion = MOTIONS[variant % 3];
    Vec2 hero = {0, 0};
    input_init(&input, &controls, (WindowShape){.size = {1280, 720}, .pixels_per_point = 1});
    input_set_mode(&input, variant % 4 ? INPUT_PLAY : INPUT_MENU, hero);
    Event event;
    for (int i = 0; i < MOST_EVENTS && input_script_take(script, input_script_end(script), &event); i++) {
        input_event(&input, &event);
        input_advance(&input, 1.0f / TICKS_PER_SECOND);
        hero = command_move(input_command(&input, hero, LIMIT), hero, LIMIT);
        INSIST(box_contains(REACH_BOX, hero));
        INSIST(box_contains(REACH_BOX, input_show_hero(&input, LIMIT, 0.5f)));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *text = fuzz_text(bytes, size);
    if (!text)
        return 0;
    InputScript script;
    Error error = {""};
    if (input_script_parse(&script, text, &error))
        steer(&script, size);
    else
        INSIST(error.message[0] >= '1' && error.message[0] <= '9');
    input_script_free(&script);
    free(text);
    return 0;
}
