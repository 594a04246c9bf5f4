#include "input/motion_filter.h"

#include "input/motion_maths.h"

#define LOST_SECONDS 1.0f
#define LONGEST_STEP 0.25f
#define LEAST_ACCEL (0.02f * GRAVITY)
#define GREATEST_ACCEL (20 * GRAVITY)
#define GREATEST_RATE (4000 * DEGREE)
#define MOST_SAMPLES 4096 /* a frame; keeps the sum exact enough however long it is */

#define WARM_UP_SECONDS 0.1f
#define STALE_GYRO_SECONDS 0.12f
#define DOUBT_SECONDS 0.35f

#define FELT_SECONDS 0.25f
#define PULL_SECONDS 0.9f
#define LARGEST_SURPRISE 0.3f /* in g; the rest of a reading is taken for a tap */

static void add_sample(MotionSensor *sensor, Vec3 value)
{
    if (!sensor->live || sensor->count == MOST_SAMPLES)
        *sensor = (MotionSensor){.live = true, .age = sensor->live ? sensor->age : 0};
    sensor->sum = vec3_add(sensor->sum, value);
    sensor->count++;
    sensor->latest = value;
}

/* The comparisons in these two also fail for a length that is not a number. */
void motion_filter_accel(MotionFilter *filter, Vec3 value)
{
    float length = vec3_length(value);
    if (length > LEAST_ACCEL && length < GREATEST_ACCEL)
        add_sample(&filter->accel, value);
}

void motion_filter_gyro(MotionFilter *filter, Vec3 value)
{
    if (vec3_length(value) < GREATEST_RATE)
        add_sample(&filter->gyro, value);
}

static void collect(MotionSensor *sensor, float seconds)
{
    if (!sensor->live)
        return;
    bool fresh = sensor->count > 0;
    sensor->value = fresh ? vec3_scale(sensor->sum, 1 / (float)sensor->count) : sensor->latest;
    sensor->silence = fresh ? 0 : sensor->silence + seconds;
    sensor->age = min_f(sensor->age + seconds, 60);
    sensor->live = sensor->silence <= LOST_SECONDS;
    sensor->sum = vec3(0, 0, 0);
    sensor->count = 0;
}

static void start_from(MotionFilter *filter, Vec3 up)
{
    filter->up = filter->felt = filter->reading = up;
    filter->doubt = 0;
    motion_lean_start(&filter->lean, up);
}

/* Averages the first few samples, so that the noise of one does not become the neutral hold. */
static bool warm_up(MotionFilter *filter, float seconds)
{
    Vec3 reading = vec3_unit_or(filter->accel.value, vec3(0, 0, 1));
    if (vec3_length(filter->up) == 0) {
        start_from(filter, reading);
        filter->warming = true;
    } else if (filter->warming && filter->accel.age < WARM_UP_SECONDS &&
               vec3_gap(reading, filter->up) < 1.5f * DEGREE) {
        start_from(filter,
                   vec3_unit_or(vec3_lerp(filter->up, reading, seconds / filter->accel.age), reading));
    } else {
        filter->warming = false;
    }
    return filter->warming;
}

static void read_gyro(MotionFilter *filter, float seconds)
{
    if (!filter->gyro.live) {
        filter->rate = filter->smooth_rate = vec3(0, 0, 0);
        motion_bias_restart(&filter->bias);
        return;
    }
    motion_bias_observe(&filter->bias, filter->gyro.value, filter->lean.up, seconds);
    filter->rate = vec3_sub(filter->gyro.value, motion_bias(&filter->bias));
    filter->smooth_rate = vec3_lerp(filter->smooth_rate, filter->rate, closing(seconds, 0.05f));
    bool quiet = vec3_length(filter->smooth_rate) < 3 * DEGREE;
    filter->quiet = quiet ? min_f(filter->quiet + seconds, 1) : 0;
}

/* Without a gyro "up" is the lean; any difference that a gyro left behind fades. */
static void follow_lean(MotionFilter *filter, Vec3 lean_before, float seconds)
{
    Vec3 difference = vec3_scale(vec3_sub(filter->up, lean_before), 1 - closing(seconds, 0.1f));
    filter->up = vec3_unit_or(vec3_add(filter->lean.up, difference), filter->lean.up);
    filter->felt = filter->reading = filter->up;
    filter->doubt = 0;
}

static void turn_with_gyro(MotionFilter *filter, float seconds)
{
    Vec3 turn = vec3_scale(filter->rate, seconds);
    filter->up = vec3_after_turn(filter->up, turn);
    filter->felt = vec3_after_turn(filter->felt, turn);
    filter->reading = vec3_after_turn(filter->reading, turn);
}

static void take_reading(MotionFilter *filter, float seconds)
{
    Vec3 reading = vec3_scale(filter->accel.value, 1 / GRAVITY);
    float change = min_f(vec3_gap(reading, filter->reading), 0.15f);
    filter->roughness = lerp_f(filter->roughness, change, closing(seconds, 0.5f));
    filter->reading = reading;
}

/* The gyro is wrong if it shows no turn while the lean differs, or if even a turning lean is far off.
 * That happens after a gap or a glitch, and with a gyro that only ever reads zero. */
static bool overruled(MotionFilter *filter, float seconds)
{
    bool catching_up = filter->doubt >= DOUBT_SECONDS;
    float allowed = catching_up ? 0.05f * DEGREE : 0.7f * DEGREE + 0.3f * filter->roughness;
    if (filter->quiet == 0) {
        bool only_gravity = abs_f(vec3_length(filter->reading) - 1) < 0.1f;
        float lag = 0.15f * vec3_length(filter->smooth_rate);
        allowed = only_gravity ? (catching_up ? 4.0f : 15.0f) * DEGREE + lag : INFINITY;
    }

    /* Only a gap that keeps its direction counts, which vibration does not. */
    Vec3 gap = vec3_sub(filter->lean.up, filter->up);
    filter->doubted = vec3_lerp(filter->doubted, gap, filter->doubt > 0 ? closing(seconds, 0.3f) : 1);
    bool persists = vec3_dot(gap, vec3_unit_or(filter->doubted, gap)) > allowed;
    filter->doubt = persists ? min_f(filter->doubt + seconds, DOUBT_SECONDS) : 0;
    return filter->doubt >= DOUBT_SECONDS;
}

static void catch_up(MotionFilter *filter, float seconds)
{
    bool flipped = vec3_dot(filter->up, filter->lean.up) < -0.9f;
    float share = flipped ? 1 : closing(seconds, 0.05f);
    filter->felt = filter->up = vec3_unit_or(vec3_lerp(filter->up, filter->lean.up, share), filter->lean.up);
}

/* A push, as in a spin, says nothing about bias. Nor does a lean that the gyro missed, or an error
 * greater than any bias could cause. */
static float blame_on_bias(const MotionFilter *filter)
{
    if (filter->doubt > 0 && filter->quiet > 0)
        return 0;
    float push = abs_f(vec3_length(filter->reading) - 1);
    return ramp_f(push, 0.22f, 0.12f) * ramp_f(vec3_gap(filter->felt, filter->up), 20 * DEGREE, 12 * DEGREE);
}

static void pull_towards_gravity(MotionFilter *filter, float seconds)
{
    /* At rest any large reading is a tap, and the small ones can be believed sooner. Until the bias
     * has had its first estimate, the gyro is believed for moments only. */
    float rest = ramp_f(filter->quiet, 0.05f, 0.3f);
    float haste = filter->gyro.age < 0.6f ? 8 : lerp_f(1, 2.5f, rest);
    Vec3 surprise =
        vec3_shortened(vec3_sub(filter->reading, filter->felt), lerp_f(LARGEST_SURPRISE, 0.03f, rest));
    filter->felt = vec3_add(filter->felt, vec3_scale(surprise, closing(seconds * haste, FELT_SECONDS)));

    Vec3 before = filter->up;
    Vec3 gravity = vec3_unit_or(filter->felt, before);
    filter->up = vec3_unit_or(vec3_lerp(before, gravity, closing(seconds * haste, PULL_SECONDS)), before);
    motion_bias_correct(&filter->bias, vec3_scale(vec3_cross(filter->up, before), blame_on_bias(filter)));
}

static void fuse(MotionFilter *filter, float seconds)
{
    Vec3 lean_before = filter->lean.up;
    motion_lean_advance(&filter->lean, filter->accel.value, seconds);
    if (!filter->gyro.live || filter->gyro.silence > filter->accel.silence + STALE_GYRO_SECONDS) {
        follow_lean(filter, lean_before, seconds);
        return;
    }
    turn_with_gyro(filter, seconds);
    if (filter->accel.silence == 0)
        take_reading(filter, seconds);
    if (overruled(filter, seconds))
        catch_up(filter, seconds);
    else
        pull_towards_gravity(filter, seconds);
}

float motion_filter_step(float seconds)
{
    return min_f(seconds, LONGEST_STEP);
}

void motion_filter_advance(MotionFilter *filter, float seconds)
{
    collect(&filter->accel, seconds);
    collect(&filter->gyro, seconds);
    float step = motion_filter_step(seconds);

    /* After a frame too long to follow, "up" starts afresh from the newest sample. */
    if (!filter->accel.live || step < seconds) {
        start_from(filter, vec3(0, 0, 0));
        filter->accel.value = filter->accel.latest;
    }
    bool warming = filter->accel.live && warm_up(filter, step);
    read_gyro(filter, step);
    if (filter->accel.live && !warming)
        fuse(filter, step);
}

void motion_filter_doubt(MotionFilter *filter)
{
    if (vec3_gap(filter->up, filter->lean.up) > 3 * DEGREE) {
        filter->doubt = DOUBT_SECONDS;
        filter->doubted = vec3_sub(filter->lean.up, filter->up);
    }
}
