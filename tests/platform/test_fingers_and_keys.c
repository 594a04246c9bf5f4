#include "rig.h"

/* On iOS a finger's id is a pointer. These two differ only above bit 32. */
#define THUMB 0x100000010
#define FOREFINGER 0x200000010

static void drag(SDL_FingerID finger, Vec2 from, Vec2 to)
{
    for (int step = 1; step <= 20; step++) {
        send_finger(SDL_FINGERMOTION, finger, rig_on_field(vec2_lerp(from, to, (float)step / 20)));
        rig_run(1);
    }
    rig_run(10);
}

TEST(a_drag_moves_the_hero_as_far_as_the_finger)
{
    rig_open("--lab");
    send_finger(SDL_FINGERDOWN, THUMB, rig_on_field(vec2(-300, -200)));
    drag(THUMB, vec2(-300, -200), vec2(-100, -100));
    assert_int_equal(app->input.device, DEVICE_TOUCH);
    assert_point(rig_hero(), 200, 100, 1);
}

TEST(absolute_touch_leads_the_hero_to_the_finger_in_a_wide_window)
{
    rig_open("--lab --window 400x180 --set controls.touch=absolute");
    send_finger(SDL_FINGERDOWN, THUMB, vec2(0.25f, 0.75f));
    rig_run(30);
    assert_point(rig_hero(), -400, -180, 1);
}

TEST(a_second_finger_lifting_does_not_end_the_drag)
{
    rig_open("--lab");
    send_finger(SDL_FINGERDOWN, THUMB, rig_on_field(vec2(-300, -200)));
    drag(THUMB, vec2(-300, -200), vec2(-200, -200));
    send_finger(SDL_FINGERDOWN, FOREFINGER, rig_on_field(vec2(100, 0)));
    drag(FOREFINGER, vec2(100, 0), vec2(200, 100));
    send_finger(SDL_FINGERUP, FOREFINGER, rig_on_field(vec2(200, 100)));
    drag(THUMB, vec2(-200, -200), vec2(-100, -200));
    assert_point(rig_hero(), 200, 0, 1);
}

TEST(a_finger_that_sdl_made_from_the_mouse_does_not_steer)
{
    rig_open("--lab --set controls.touch=absolute");
    send_event(
        (SDL_Event){.tfinger = {.type = SDL_FINGERDOWN, .touchId = SDL_MOUSE_TOUCHID, .x = 0.2f, .y = 0.7f}});
    rig_run(10);
    assert_point(rig_hero(), 0, 0, 0);
}

static void start_pause_and_resume_by_touch(const char *options)
{
    rig_open(options);
    rig_tap(rig_item(&TITLE_SCREEN, SAY_START));
    assert_screen("play");
    TouchLayout layout = touch_layout_for(&app->input.layout, (Side)app->input.controls->buttons_side);
    rig_tap(rig_on_field(box_centre(layout.buttons[TOUCH_PAUSE])));
    assert_screen("pause");
    rig_tap(rig_item(&PAUSE_SCREEN, SAY_RESUME));
    assert_screen("play");
}

TEST(taps_start_pause_and_resume_in_landscape)
{
    start_pause_and_resume_by_touch("");
}

TEST(taps_start_pause_and_resume_in_portrait)
{
    start_pause_and_resume_by_touch("--window 180x390");
}

TEST(a_tap_and_its_synthetic_click_flip_a_choice_once)
{
    rig_open("");
    rig_tap(rig_item(&TITLE_SCREEN, SAY_SETTINGS));
    Vec2 at = rig_item(&SETTINGS_SCREEN, SAY_MOVEMENT);
    for (int down = 1; down >= 0; down--) {
        send_event((SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .which = SDL_TOUCH_MOUSEID,
                                          .button = SDL_BUTTON_LEFT,
                                          .x = round_i(at.x * 320),
                                          .y = round_i(at.y * 180)}});
        rig_run(1);
    }
    rig_tap(at);
    assert_contains(scratch_read(RIG_SETTINGS), "movement = harrier");
}

TEST(on_azerty_the_key_in_the_place_of_w_goes_up_and_reads_z)
{
    rig_open("--lab");
    send_key(SDL_SCANCODE_W, SDLK_z, true);
    rig_run(15);
    assert_true(rig_hero().y > 100);
    assert_near(rig_hero().x, 0, 0);
    assert_string_equal(prompt_button_label(&app->ui, BANK_KEYS, KEY_W), "Z");

    send_app_event(SDL_KEYMAPCHANGED);
    rig_run(1);
    assert_string_equal(prompt_button_label(&app->ui, BANK_KEYS, KEY_W), "W");
}

TEST(the_back_key_of_a_phone_pauses_and_resumes)
{
    rig_open("--stage 1");
    rig_press_key(SDL_SCANCODE_AC_BACK);
    assert_screen("pause");
    rig_press_key(SDL_SCANCODE_AC_BACK);
    assert_screen("play");
}

TEST(losing_focus_pauses_and_releases_keys_and_fingers)
{
    rig_open("--stage 1");
    send_finger(SDL_FINGERDOWN, THUMB, vec2(0.4f, 0.5f));
    send_key(SDL_SCANCODE_LEFT, SDLK_LEFT, true);
    send_key(SDL_SCANCODE_SPACE, SDLK_SPACE, true);
    rig_run(10);
    assert_true(rig_hero().x < -50);

    send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    rig_run(2);
    send_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    rig_run(2);
    assert_screen("pause");

    Vec2 left_at = rig_hero();
    rig_press_key(SDL_SCANCODE_ESCAPE);
    assert_screen("play");
    send_finger(SDL_FINGERMOTION, THUMB, vec2(0.8f, 0.2f));
    rig_run(20);
    assert_point(rig_hero(), left_at.x, left_at.y, 0);
    assert_false(input_command(&app->input, rig_hero(), 24).fire);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_drag_moves_the_hero_as_far_as_the_finger),
        RIG_TEST(absolute_touch_leads_the_hero_to_the_finger_in_a_wide_window),
        RIG_TEST(a_second_finger_lifting_does_not_end_the_drag),
        RIG_TEST(a_finger_that_sdl_made_from_the_mouse_does_not_steer),
        RIG_TEST(taps_start_pause_and_resume_in_landscape),
        RIG_TEST(taps_start_pause_and_resume_in_portrait),
        RIG_TEST(a_tap_and_its_synthetic_click_flip_a_choice_once),
        RIG_TEST(on_azerty_the_key_in_the_place_of_w_goes_up_and_reads_z),
        RIG_TEST(the_back_key_of_a_phone_pauses_and_resumes),
        RIG_TEST(losing_focus_pauses_and_releases_keys_and_fingers),
    };
    return RUN_IN_SCRATCH(tests);
}
