/* Gyro mode. Vectors are in the picture's axes: x to its right edge, y to its top, z out of the glass.
 * For a pad, y points away from the player and z out of its face. `up` may be zero. */
#ifndef INPUT_MOTION_GYRO_H
#define INPUT_MOTION_GYRO_H

#include "base/maths.h"

typedef struct {
    Vec2 angles;  /* the result: right and up from the centre */
    Vec2 pending; /* turn that is still being smoothed in */
} MotionPointer;

/* How far right and up a rotation, or a rate of rotation, aims. */
Vec2 motion_gyro_phone_aim(Vec3 turn, Vec3 up);
Vec2 motion_gyro_pad_aim(Vec3 turn, Vec3 up);

/* `limit` is the angle that reaches the field's edge; turning beyond it is forgotten. */
void motion_gyro_advance(MotionPointer *pointer, Vec2 rate, float limit, float seconds);

#endif
