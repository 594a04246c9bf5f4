#include "motion_rig.h"

#define SIMULATION_STEP (1.0 / 6000)

static float uniform(Rig *rig)
{
    rig->seed = rig->seed * 1664525U + 1013904223U;
    return ((float)(rig->seed >> 9) + 0.5f) / (float)(1U << 23);
}

static float normal(Rig *rig)
{
    float radius = sqrtf(-2 * logf(uniform(rig)));
    return radius * cosf(TAU * uniform(rig));
}

Vec3 rig_noise(Rig *rig, float deviation)
{
    float x = normal(rig);
    float y = normal(rig);
    return vec3_scale(vec3(x, y, normal(rig)), deviation);
}

float degrees_between(Vec3 a, Vec3 b)
{
    return atan2f(vec3_length(vec3_cross(a, b)), vec3_dot(a, b)) / DEGREE;
}

static Vec3 to_sensor(const Rig *rig, Vec3 v)
{
    if (rig->held == MOTION_PAD)
        return vec3(v.x, v.z, -v.y);
    switch (rig->config.rotation) {
    case 90:
        return vec3(v.y, -v.x, v.z);
    case 180:
        return vec3(-v.x, -v.y, v.z);
    case 270:
        return vec3(-v.y, v.x, v.z);
    default:
        return v;
    }
}

RigBody *rig_body(Rig *rig)
{
    return &rig->bodies[rig->held];
}

void rig_hold(Rig *rig, float pitch)
{
    rig_body(rig)->up = to_sensor(rig, vec3(0, sinf(pitch * DEGREE), cosf(pitch * DEGREE)));
}

void rig_take(Rig *rig, MotionSource source, float pitch)
{
    rig->held = source;
    *rig_body(rig) = (RigBody){.has_accel = true, .has_gyro = true, .accel_noise = 0.05f, .gyro_noise = 0.1f};
    rig_hold(rig, pitch);
}

Rig rig_pose(MotionMode mode, int pose)
{
    static const float pitches[] = {0, 45, 90, 175};
    Rig rig = {.config = {.mode = mode, .sensitivity = 1, .rotation = pose / 4 % 4 * 90},
               .frame_rate = 60,
               .sample_rate = 60,
               .seed = 1 + (uint32_t)pose};
    bool pad = pose >= 16;
    if (pad)
        rig.config.rotation = 90; /* which a pad must ignore */
    rig_take(&rig, pad ? MOTION_PAD : MOTION_DEVICE, pitches[pose % 4]);
    return rig;
}

Rig rig_phone(MotionMode mode)
{
    return rig_pose(mode, 0);
}

void rig_remove_noise(Rig *rig)
{
    rig_body(rig)->accel_noise = rig_body(rig)->gyro_noise = 0;
}

void rig_clear_records(Rig *rig)
{
    rig->largest_step = rig->largest_reach = 0;
}

static void send_samples(Rig *rig, MotionSource source, Vec3 rate)
{
    const RigBody *body = &rig->bodies[source];
    if (body->has_accel) {
        Vec3 accel = vec3_add(vec3_scale(body->up, GRAVITY), body->push);
        motion_sample(&rig->motion, source, SENSOR_ACCEL, vec3_add(accel, rig_noise(rig, body->accel_noise)));
    }
    if (body->has_gyro) {
        Vec3 gyro = vec3_add(vec3_add(rate, body->bias), rig_noise(rig, body->gyro_noise));
        motion_sample(&rig->motion, source, SENSOR_GYRO,
                      vec3_scale(gyro, body->gyro_reads_zero ? 0 : DEGREE));
    }
}

static void run_frame(Rig *rig)
{
    Vec2 before = motion_target(&rig->motion);
    motion_advance(&rig->motion, &rig->config, (float)(1 / rig->frame_rate));
    Vec2 after = motion_target(&rig->motion);
    assert_true(box_contains(REACH_BOX, after));
    rig->largest_step = max_f(rig->largest_step, vec2_distance(before, after));
    rig->largest_reach = max_f(rig->largest_reach, vec2_length(after));
}

static bool is_due(const Rig *rig, double *last, double rate)
{
    if (rig->time + SIMULATION_STEP / 2 < *last + 1 / rate)
        return false;
    *last += 1 / rate;
    return true;
}

/* `degrees` is a rotation vector in the sensor's axes. */
static void simulate(Rig *rig, Vec3 degrees, float seconds, bool gently)
{
    Vec3 start = rig_body(rig)->up;
    int steps = round_i(seconds / (float)SIMULATION_STEP);
    for (int step = 1; step <= steps; step++) {
        rig->time += SIMULATION_STEP;
        if (is_due(rig, &rig->last_sample, rig->sample_rate)) {
            float t = (float)step / (float)steps;
            float done = gently ? t - sinf(TAU * t) / TAU : t;
            Vec3 rate = vec3_scale(degrees, (gently ? 1 - cosf(TAU * t) : 1) / seconds);
            rig_body(rig)->up = vec3_after_turn(start, vec3_scale(degrees, done * DEGREE));
            for (MotionSource source = MOTION_DEVICE; source < MOTION_SOURCES; source++)
                send_samples(rig, source, source == rig->held ? rate : vec3(0, 0, 0));
        }
        if (is_due(rig, &rig->last_frame, rig->frame_rate))
            run_frame(rig);
    }
    rig_body(rig)->up = vec3_after_turn(start, vec3_scale(degrees, DEGREE));
}

void rig_rest(Rig *rig, float seconds)
{
    simulate(rig, vec3(0, 0, 0), seconds, false);
}

void rig_turn(Rig *rig, Vec3 degrees, float seconds)
{
    simulate(rig, to_sensor(rig, degrees), seconds, true);
}

void rig_pan(Rig *rig, float right, float seconds)
{
    simulate(rig, vec3_scale(rig_body(rig)->up, -right), seconds, false);
}

void rig_lean(Rig *rig, Vec2 degrees, float seconds)
{
    Vec3 right = to_sensor(rig, vec3(1, 0, 0));
    Vec3 forward = vec3_unit_or(vec3_cross(rig_body(rig)->up, right), right);
    simulate(rig, vec3_add(vec3_scale(forward, degrees.x), vec3_scale(right, -degrees.y)), seconds, true);
}

void check_below(float value, float limit, const char *name, const char *file, int line)
{
    if (value <= limit)
        return;
    print_error("%s is %g, above %g\n", name, (double)value, (double)limit);
    _fail(file, line);
}

void check_target(const Rig *rig, Vec2 expected, float within, const char *file, int line)
{
    Vec2 target = motion_target(&rig->motion);
    if (vec2_distance(target, expected) <= within)
        return;
    print_error("target (%.1f, %.1f), not (%.1f, %.1f): %s, rotation %d, %g fps, %g Hz, at %.2f s\n",
                (double)target.x, (double)target.y, (double)expected.x, (double)expected.y,
                rig->held == MOTION_PAD ? "pad" : "device", rig->config.rotation, rig->frame_rate,
                rig->sample_rate, rig->time);
    _fail(file, line);
}
