#include "input/motion_tilt.h"

#include "input/motion_maths.h"

#define GLIDE_SECONDS 0.1f
#define FREEZE_SECONDS 0.3f
#define SAME_GRIP (40 * DEGREE)

/* The right edge's angle below horizontal, and the pitch about it, which runs on through overhead. */
static Vec2 hold_of(Vec3 up)
{
    return vec2(-asinf(clamp_f(up.x, -1, 1)), -atan2f(up.y, up.z));
}

static Vec2 angles_between(Vec2 hold, Vec2 neutral)
{
    return vec2(hold.x - neutral.x, remainderf(hold.y - neutral.y, TAU));
}

/* With the right edge straight up or down, pitch is only noise, so it fades out. */
static Vec2 angles_of(const MotionTilt *tilt, Vec3 up)
{
    Vec2 angles = angles_between(hold_of(up), tilt->neutral);
    angles.y *= ramp_f(hypotf(up.y, up.z), 0.05f, 0.25f);
    return angles;
}

void motion_tilt_anchor(MotionTilt *tilt, Vec3 up, Vec2 angles)
{
    Vec2 neutral = vec2_sub(hold_of(up), angles);
    *tilt = (MotionTilt){.angles = angles, .neutral = neutral, .home = neutral};
}

void motion_tilt_resume(MotionTilt *tilt, Vec3 up)
{
    tilt->glide = vec2_sub(tilt->angles, angles_of(tilt, up));
}

void motion_tilt_turn_picture(MotionTilt *tilt, Vec3 up)
{
    tilt->frozen = FREEZE_SECONDS;
    tilt->hold_at_turn = hold_of(up);
}

/* A player who turned the device round holds it much as before, and keeps their neutral. If the
 * picture turned by itself, or the grip is now another, steering goes on from where it was. */
static void thaw(MotionTilt *tilt, Vec3 up)
{
    Vec2 hold = hold_of(up);
    bool moved = vec2_length(angles_between(hold, tilt->hold_at_turn)) > 2 * DEGREE;
    bool same_grip = vec2_length(angles_between(hold, tilt->home)) < SAME_GRIP;
    tilt->neutral = moved && same_grip ? tilt->home : vec2_sub(hold, tilt->angles);
    motion_tilt_resume(tilt, up);
}

/* Settling in the chosen neutral hold makes it neutral again. */
static void return_home(MotionTilt *tilt, Vec3 up, float seconds)
{
    float displaced = vec2_length(angles_between(tilt->neutral, tilt->home));
    float away = vec2_length(angles_between(hold_of(up), tilt->home));
    tilt->at_home = displaced > 0 && away < 2 * DEGREE + 0.15f * displaced ? tilt->at_home + seconds : 0;
    if (tilt->at_home > 0.2f) {
        tilt->neutral = tilt->home;
        motion_tilt_resume(tilt, up);
    }
}

void motion_tilt_advance(MotionTilt *tilt, Vec3 up, float limit, float seconds)
{
    if (tilt->frozen > 0) {
        tilt->frozen -= seconds;
        if (tilt->frozen > 0)
            return;
        thaw(tilt, up);
    }
    return_home(tilt, up, seconds);
    tilt->glide = vec2_scale(tilt->glide, 1 - closing(seconds, GLIDE_SECONDS));
    tilt->angles =
        box_clamp(box_around(vec2(0, 0), limit, limit), vec2_add(angles_of(tilt, up), tilt->glide));
}
