/* A simulated phone and pad, with seeded noise, that feed a Motion. Angles here are degrees, and turns
 * are about the picture's axes: x to its right edge, y to its top, z out of the glass. */
#ifndef TESTS_INPUT_MOTION_RIG_H
#define TESTS_INPUT_MOTION_RIG_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/field.h"
#include "input/motion.h"
#include "input/motion_maths.h"

/* The four rotations of a phone, and a pad, by four holds: flat, 45 degrees, upright and overhead. */
enum { RIG_POSES = 5 * 4 };

typedef struct {
    bool has_accel, has_gyro;
    bool gyro_reads_zero;
    Vec3 up;           /* the truth, in the sensor's axes */
    Vec3 bias;         /* degrees a second, likewise */
    Vec3 push;         /* m/s^2 on top of gravity, likewise */
    float accel_noise; /* m/s^2 RMS on each axis */
    float gyro_noise;  /* degrees a second RMS on each axis */
} RigBody;

typedef struct {
    Motion motion;
    MotionConfig config;
    RigBody bodies[MOTION_SOURCES];
    MotionSource held; /* the body that the calls below act on */
    double frame_rate, sample_rate;
    double time, last_frame, last_sample;
    uint32_t seed;
    float largest_step;  /* of the target in one frame */
    float largest_reach; /* of the target from the centre */
} Rig;

/* A flat phone with both sensors and the noise of the recordings, at 60 frames and samples a second. */
Rig rig_phone(MotionMode mode);
Rig rig_pose(MotionMode mode, int pose);
RigBody *rig_body(Rig *rig);

/* Gives `source` both sensors and takes it in hand, with its top edge raised by `pitch`. */
void rig_take(Rig *rig, MotionSource source, float pitch);
void rig_hold(Rig *rig, float pitch);
void rig_remove_noise(Rig *rig);

void rig_rest(Rig *rig, float seconds);
void rig_turn(Rig *rig, Vec3 degrees, float seconds); /* starts and ends gently */
void rig_pan(Rig *rig, float right, float seconds);   /* about gravity, at a constant rate */
void rig_lean(Rig *rig, Vec2 degrees, float seconds); /* lowers the right edge, tips the top away */
void rig_clear_records(Rig *rig);

Vec3 rig_noise(Rig *rig, float deviation);
float degrees_between(Vec3 a, Vec3 b);

#define assert_below(value, limit) check_below(value, limit, #value, __FILE__, __LINE__)
#define assert_target(rig, x, y, within) check_target(rig, vec2(x, y), within, __FILE__, __LINE__)
void check_below(float value, float limit, const char *name, const char *file, int line);
void check_target(const Rig *rig, Vec2 expected, float within, const char *file, int line);

#endif
