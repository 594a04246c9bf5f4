/* Small vector maths. Everything here uses only + - * /, fabsf, sqrtf and floorf, so it gives the same
 * bits on every platform and the rules of play may use it. */
#ifndef BASE_MATHS_H
#define BASE_MATHS_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <tabikaze/movement.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define TAU 6.28318530718f

typedef TkVec2 Vec2;

typedef struct {
    float x, y, z;
} Vec3;

/* An axis-aligned rectangle, from its least corner to its greatest. */
typedef struct {
    float x0, y0, x1, y1;
} Box;

/* Sine and cosine of an angle in turns, within 1e-5. libm's own differ between platforms. */
float sin_turns(float turns);
float cos_turns(float turns);

static inline float min_f(float a, float b)
{
    return a < b ? a : b;
}
static inline float max_f(float a, float b)
{
    return a > b ? a : b;
}
static inline float abs_f(float a)
{
    return fabsf(a);
}
static inline float clamp_f(float a, float low, float high)
{
    return min_f(max_f(a, low), high);
}
static inline float lerp_f(float a, float b, float t)
{
    return a + (b - a) * t;
}
static inline float fraction_f(float a)
{
    return a - floorf(a);
}
static inline int min_i(int a, int b)
{
    return a < b ? a : b;
}
static inline int max_i(int a, int b)
{
    return a > b ? a : b;
}
static inline int clamp_i(int a, int low, int high)
{
    return min_i(max_i(a, low), high);
}
static inline int round_i(float a)
{
    return (int)floorf(a + 0.5f);
}

/* 0 at `from`, 1 at `to`, and no further either way. */
static inline float ramp_f(float a, float from, float to)
{
    return clamp_f((a - from) / (to - from), 0, 1);
}
static inline float ease_f(float t)
{
    return t * t * (3 - 2 * t);
}

static inline Vec2 vec2(float x, float y)
{
    return (Vec2){x, y};
}
static inline Vec2 vec2_add(Vec2 a, Vec2 b)
{
    return vec2(a.x + b.x, a.y + b.y);
}
static inline Vec2 vec2_sub(Vec2 a, Vec2 b)
{
    return vec2(a.x - b.x, a.y - b.y);
}
static inline Vec2 vec2_scale(Vec2 a, float k)
{
    return vec2(a.x * k, a.y * k);
}
static inline float vec2_length(Vec2 a)
{
    return sqrtf(a.x * a.x + a.y * a.y);
}
static inline float vec2_distance(Vec2 a, Vec2 b)
{
    return vec2_length(vec2_sub(a, b));
}
static inline Vec2 vec2_lerp(Vec2 a, Vec2 b, float t)
{
    return vec2(lerp_f(a.x, b.x, t), lerp_f(a.y, b.y, t));
}
static inline Vec2 vec2_polar(float turns, float length)
{
    return vec2(cos_turns(turns) * length, sin_turns(turns) * length);
}

static inline Vec3 vec3(float x, float y, float z)
{
    return (Vec3){x, y, z};
}
static inline Vec2 vec3_xy(Vec3 a)
{
    return vec2(a.x, a.y);
}
static inline Vec3 vec3_add(Vec3 a, Vec3 b)
{
    return vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}
static inline Vec3 vec3_sub(Vec3 a, Vec3 b)
{
    return vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}
static inline Vec3 vec3_scale(Vec3 a, float k)
{
    return vec3(a.x * k, a.y * k, a.z * k);
}
static inline float vec3_dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
static inline float vec3_length(Vec3 a)
{
    return sqrtf(vec3_dot(a, a));
}
static inline Vec3 vec3_lerp(Vec3 a, Vec3 b, float t)
{
    return vec3_add(a, vec3_scale(vec3_sub(b, a), t));
}
static inline Vec3 vec3_cross(Vec3 a, Vec3 b)
{
    return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline Box box_around(Vec2 centre, float half_width, float half_height)
{
    return (Box){centre.x - half_width, centre.y - half_height, centre.x + half_width,
                 centre.y + half_height};
}
static inline Box box_grow(Box box, float by)
{
    return (Box){box.x0 - by, box.y0 - by, box.x1 + by, box.y1 + by};
}
static inline Vec2 box_centre(Box box)
{
    return vec2((box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2);
}
static inline bool box_contains(Box box, Vec2 p)
{
    return p.x >= box.x0 && p.x <= box.x1 && p.y >= box.y0 && p.y <= box.y1;
}
static inline Vec2 box_clamp(Box box, Vec2 p)
{
    return vec2(clamp_f(p.x, box.x0, box.x1), clamp_f(p.y, box.y0, box.y1));
}

/* The clear space between two boxes; negative, by the lesser overlap, when they intersect. */
static inline float box_gap(Box a, Box b)
{
    float dx = max_f(a.x0 - b.x1, b.x0 - a.x1);
    float dy = max_f(a.y0 - b.y1, b.y0 - a.y1);
    return dx > 0 && dy > 0 ? vec2_length(vec2(dx, dy)) : max_f(dx, dy);
}

#endif
