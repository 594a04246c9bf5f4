/* Every word that the game shows. {} marks where a value goes. The names of a choice's values
 * stand together, in the order of those values. */
#ifndef UI_STRINGS_H
#define UI_STRINGS_H

#include <stddef.h>

/* clang-format off */
#define STRINGS(X) \
    X(NOTHING, "") \
    X(START, "Start") \
    X(DIFFICULTY, "Difficulty") \
    X(EASY, "Easy") X(NORMAL, "Normal") X(HARD, "Hard") X(EXPERT, "Expert") \
    X(LAB, "Movement Lab") \
    X(SETTINGS, "Settings") \
    X(QUIT, "Quit") \
    X(BACK, "Back") \
    X(OFF, "Off") X(ON, "On") \
    X(MENU_BY_KEYS, "Arrows choose     Enter accepts     Esc goes back") \
    X(MENU_BY_PAD, "Stick chooses     A accepts     B goes back") \
    \
    X(PAUSED, "Paused") \
    X(RESUME, "Resume") \
    X(RESTART, "Restart stage") \
    X(TO_TITLE, "Quit to title") \
    X(GAME_OVER, "GAME OVER") \
    X(CONTINUE, "Continue") \
    X(CONTINUE_HELP, "Continuing restarts the stage and the score.") \
    X(STAGE_CLEAR, "STAGE CLEAR") \
    X(NEXT, "Travel on") \
    X(SCORE, "Score") \
    X(CLEAR_BONUS, "Stage cleared") \
    X(DOWNED, "Enemies downed {}%") \
    X(UNTOUCHED, "Untouched") \
    X(BEST_CHAIN, "Best chain") \
    X(GATES, "Gates threaded") \
    X(NEAR_MISSES, "Near misses") \
    X(RANK, "RANK") \
    \
    X(STAGE_NUMBER, "STAGE {}") \
    X(CHAIN, "CHAIN ×{}") \
    X(GATE, "GATE ×{}") \
    X(NEAR_MISS, "CLOSE!") \
    X(EXTRA_LIFE, "EXTRA LIFE") \
    X(TRIPPED, "OOPS!") \
    X(GUST_READY, "GUST  {}") \
    X(DEMO, "DEMO") \
    X(THUMB_PAD, "Drag here to fly") \
    \
    X(STEER_MOUSE, "Move the mouse to fly") \
    X(STEER_TOUCH, "Drag anywhere to fly") \
    X(STEER_TOUCH_ABSOLUTE, "Touch where you want to fly") \
    X(STEER_KEYS, "Fly with {}") \
    X(STEER_STICK, "Fly with the left stick") \
    X(STEER_TILT, "Tilt to fly") \
    X(STEER_GYRO, "Point to fly") \
    X(FIRE_LESSON, "Hold {} to fire") \
    X(LEFT_BUTTON, "the left button") \
    X(A_FINGER, "a finger down") \
    X(RIGHT_CLICK, "Right click") \
    X(TAP, "Tap") \
    X(HINT_GATE, "Fly low through the gates to fill your gust") \
    X(HINT_STONE, "Stone can’t be shot. Go round it!") \
    X(HINT_CHAIN, "Down a whole formation to raise the chain") \
    \
    X(MOVEMENT, "Movement") \
    X(CONSTANT, "Constant") X(HARRIER, "Harrier") \
    X(CONSTANT_HELP, "Constant flies straight to the target, at one speed in every direction.") \
    X(HARRIER_HELP, "Harrier limits each axis on its own: 45° first, then along one axis, and √2 faster on diagonals.") \
    X(RULE_SWITCHED, "Movement: {}") \
    X(CONTROLS, "Controls") \
    X(CONTROLS_HELP, "Touch, stick, firing, rumble, keys and buttons.") \
    X(MOTION, "Tilt and gyro") \
    X(MOTION_HELP, "Steer by moving the phone or the pad.") \
    X(MUSIC, "Music") \
    X(EFFECTS, "Effects") \
    X(FULLSCREEN, "Fullscreen") \
    X(FULLSCREEN_HELP, "F11 switches it at any time.") \
    X(NOT_SAVED, "Settings not saved: the file can’t be written") \
    X(SETTINGS_UNREAD, "Some settings couldn’t be read") \
    \
    X(TOUCH, "Touch") \
    X(RELATIVE, "Relative") X(ABSOLUTE, "Absolute") \
    X(TOUCH_RELATIVE_HELP, "Drag anywhere and the target moves with your finger, so your thumb hides nothing.") \
    X(TOUCH_ABSOLUTE_HELP, "The target is the point that you touch.") \
    X(TOUCH_SPEED, "Touch speed") \
    X(TOUCH_SPEED_HELP, "How far the target moves for a relative drag.") \
    X(BUTTONS_SIDE, "Gust button") \
    X(LEFT, "Left") X(RIGHT, "Right") \
    X(BUTTONS_SIDE_HELP, "Put it under the thumb that isn’t steering. A tap with a second finger works anywhere.") \
    X(STICK, "Stick") \
    X(STICK_RELATIVE_HELP, "The stick sets your speed, and you stay where you stop.") \
    X(STICK_ABSOLUTE_HELP, "The stick’s place is your place on the screen, and it springs back to the centre.") \
    X(AUTO_FIRE, "Auto-fire") \
    X(BY_DEVICE, "By device") X(ALWAYS, "Always") X(NEVER, "Never") \
    X(AUTO_FIRE_HELP, "By device: automatic for touch, tilt and gyro, and held for the rest.") \
    X(RUMBLE, "Rumble") \
    X(RUMBLE_HELP, "Lets the pad shake with hits and explosions.") \
    X(KEYS, "Keys") X(PAD, "Pad") \
    X(BINDINGS_HELP, "Choose which key or button does what.") \
    X(GO_UP, "Up") X(GO_DOWN, "Down") X(GO_LEFT, "Left") X(GO_RIGHT, "Right") \
    X(FIRE, "Fire") X(GUST, "Gust") X(RECENTRE, "Recentre") X(SWITCH_RULE, "Switch rule") \
    X(RESET, "Reset") \
    X(PRESS_KEY, "Press a key…") X(PRESS_BUTTON, "Press a button…") \
    X(BINDING_NEEDED, "Another action has only that one") \
    \
    X(STEER_BY, "Steer by") \
    X(MOTION_NONE, "Off") X(TILT, "Tilt") X(GYRO, "Gyro") \
    X(MOTION_NONE_HELP, "Choose tilt or gyro, then try it in the picture.") \
    X(TILT_HELP, "Like a marble: lower the right edge to go right, tip the top away to go up.") \
    X(GYRO_HELP, "Like a pointer: turn the phone or the pad to aim.") \
    X(SENSITIVITY, "Sensitivity") \
    X(INVERT_X, "Invert sideways") \
    X(INVERT_Y, "Invert up and down") \
    X(RECENTRE_HELP, "Makes the way you hold it now the centre. In play: {}.") \
    X(RECENTRE_BUTTON, "the round button") \
    X(CALIBRATE, "Calibrate") \
    X(CALIBRATE_HELP, "If the target drifts, put the device down and calibrate its gyro.") \
    X(CALIBRATING, "Keep it still…") \
    X(CALIBRATED, "Calibrated") \
    X(CALIBRATION_MOVED, "It moved, so the old calibration is kept") \
    X(NO_GYRO, "No gyro found") \
    X(NO_SENSOR, "No motion sensor found") \
    X(MOTION_LOST, "No motion sensor: steer by hand") \
    X(OFFER, "Steer by moving?") \
    X(OFFER_HELP, "This device can feel how you hold it. You can change your mind in Settings.") \
    X(NOT_NOW, "No, thanks") \
    \
    X(LAB_FREE, "Steer") X(LAB_POINT, "Point") X(LAB_CIRCLE, "Circle") X(LAB_TRIAL, "Trial") \
    X(LAB_FREE_HELP, "Both rules chase your target at once. Try a fast diagonal, or a quick circle.") \
    X(LAB_POINT_HELP, "Constant takes the straight line. Harrier goes at 45°, turns along one axis, and never arrives later.") \
    X(LAB_SLOW_CIRCLE_HELP, "The target is slower than the limit, so both rules stay on it. Speed it up.") \
    X(LAB_MIDDLE_CIRCLE_HELP, "The target is getting away. Harrier still keeps up on the diagonals, where it is faster.") \
    X(LAB_FAST_CIRCLE_HELP, "Neither can keep up. Constant draws a smaller circle; Harrier runs flat out on both axes: a diamond.") \
    X(LAB_MENU_HINT, "{}: demos") \
    X(CIRCLE_SPEED, "Speed") \
    X(UNITS_A_TICK, "{} units a tick") \
    X(TRIAL_HELP, "Is one rule harder to steer? Stay in the ring for two rounds of half a minute. You won’t be told which rule is which until the end.") \
    X(TRIAL_BEGIN, "Begin") \
    X(TRIAL_ROUND, "Round {} of 2") \
    X(TRIAL_FOLLOW, "Stay in the ring") \
    X(TRIAL_CHART, "Your distance from the ring’s centre") \
    X(TRIAL_MEAN, "{} units on average") \
    X(TRIAL_BETTER, "You were closer with {}.") \
    X(TRIAL_TIED, "Too close to call.") \
    X(TRIAL_ADOPT, "Use {}") \
    X(TRIAL_AGAIN, "Again")

#define STRING_ID(name, english) SAY_##name,
typedef enum { STRINGS(STRING_ID) SAYINGS } Saying;
#undef STRING_ID
/* clang-format on */

/* A short string by value, so that nothing has to own it. */
typedef struct {
    char text[192];
} Phrase;

const char *say(Saying saying);
Phrase phrase_of(const char *text);
Phrase say_with(Saying saying, const char *value);
Phrase say_with_number(Saying saying, int number);
/* With commas between the thousands. */
Phrase phrase_of_number(int number);

#endif
