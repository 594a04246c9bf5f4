/* Sensors for a machine that has none. As with SDL's own, only an open one sends events. */
#ifndef TESTS_PLATFORM_FAKE_PHONE_H
#define TESTS_PLATFORM_FAKE_PHONE_H

#include <SDL.h>

#include "base/maths.h"

typedef struct {
    bool has_accel, has_gyro;
    Vec3 accel, gyro; /* in the device's own axes */
    SDL_DisplayOrientation orientation;
} FakePhone;

extern FakePhone phone;

void phone_send_samples(void);
int phone_open_sensors(void);

#endif
