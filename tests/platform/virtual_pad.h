/* A pad of SDL's virtual driver. That has no sensors, so they are added here: each sends events once
 * the game has turned it on. */
#ifndef TESTS_PLATFORM_VIRTUAL_PAD_H
#define TESTS_PLATFORM_VIRTUAL_PAD_H

#include <SDL.h>

#include "base/maths.h"

#define VIRTUAL_PAD_ID "0x1209/0x0001"

typedef struct {
    SDL_Joystick *joystick;
    bool has_sensors, accel_on, gyro_on;
    Vec3 gyro; /* the accelerometer always says that it lies level */
    int rumbles;
} VirtualPad;

extern VirtualPad pad;

void pad_plug_in(void);
void pad_unplug(void);
void pad_hold(SDL_GameControllerButton button, bool down);
/* Takes two frames. */
void pad_press(SDL_GameControllerButton button);
void pad_push(SDL_GameControllerAxis axis, Sint16 value);
void pad_send_samples(void);

#endif
