/* WCAG 2.3.1's general flash threshold, measured on frames at 60 a second.
 *
 * A pixel changes when its relative luminance moves 0.10 from its last peak or trough, the darker side
 * being under 0.80. A window, a third of the frame wide and high, changes when over a quarter of it
 * does so together. That is counted in three ways, and the highest count stands:
 *   - in one frame, whatever the rest of the window does, which catches a pattern that reverses;
 *   - over any time, less the pixels that went the other way, which catches a smooth pulse;
 *   - as a swing of 0.10 in the window's mean, which catches a harsh pattern that scrolls.
 * Detail that only moves past changes its pixels out of step, and is none of these. */
#ifndef TESTS_STROBE_FLASH_METER_H
#define TESTS_STROBE_FLASH_METER_H

#include <stdint.h>

enum {
    METER_WIDTH = 144,
    METER_HEIGHT = 81,
    METER_PIXELS = METER_WIDTH * METER_HEIGHT,
    MOST_CHANGES = 6 /* in a second: three flashes */
};

/* Follows a value, and notes when it turns. */
typedef struct {
    float low, high; /* since the latest change */
    int direction;   /* of that change; 0 before the first */
} Swing;

typedef struct {
    Swing balance;                 /* of pixels that last rose against those that last fell */
    Swing light;                   /* the mean */
    int sudden_direction;          /* of the latest change in one frame */
    uint64_t sudden, smooth, mean; /* a bit for each frame with a change, the newest lowest */
} MeterWindow;

/* Set `frames` to 0 to start afresh. */
typedef struct {
    int frames;
    Swing pixels[METER_HEIGHT][METER_WIDTH];
    MeterWindow windows[METER_HEIGHT][METER_WIDTH]; /* by their top left */
} FlashMeter;

/* The window with the most opposing changes in the last second. */
typedef struct {
    int changes, x, y;
    const char *way; /* that they were counted in */
} FlashReading;

/* `frame` is rows of 0xRRGGBB in sRGB. */
FlashReading flash_meter_add(FlashMeter *meter, const uint32_t frame[METER_PIXELS]);

#endif
