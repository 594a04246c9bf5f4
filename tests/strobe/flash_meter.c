#include "strobe/flash_meter.h"

#include "base/maths.h"

enum {
    WINDOW_WIDTH = METER_WIDTH / 3,
    WINDOW_HEIGHT = METER_HEIGHT / 3,
    QUARTER = WINDOW_WIDTH * WINDOW_HEIGHT / 4
};
#define LAST_SECOND ((UINT64_C(1) << 60) - 1)
#define LEAST_CHANGE 0.10f
#define BRIGHTEST_DARK 0.80f

/* Pixels that rose in this frame, that fell in it, and whose latest change was a rise; and the
 * sum of their luminance. */
typedef struct {
    int rose, fell, up;
    float light;
} Counts;

static float luminance_of(uint32_t colour)
{
    static float linear[256];
    for (int level = 0; linear[255] == 0; level++) {
        float value = (float)level / 255;
        linear[level] = value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
    }
    return 0.2126f * linear[colour >> 16 & 255] + 0.7152f * linear[colour >> 8 & 255] +
           0.0722f * linear[colour & 255];
}

/* 1 for a rise and -1 for a fall, if it opposes the change before; else 0. */
static int follow(Swing *swing, float now, float least, float brightest_dark)
{
    bool rose = swing->direction <= 0 && now - swing->low >= least && swing->low < brightest_dark;
    bool fell = swing->direction >= 0 && swing->high - now >= least && now < brightest_dark;
    if (rose || fell)
        *swing = (Swing){now, now, rose ? 1 : -1};
    swing->low = min_f(swing->low, now);
    swing->high = max_f(swing->high, now);
    return rose || fell ? swing->direction : 0;
}

static int note_change(uint64_t *history, bool changed)
{
    *history = (*history << 1 | changed) & LAST_SECOND;
    return *history ? __builtin_popcountll(*history) : 0;
}

static FlashReading count_changes(MeterWindow *window, Counts counts)
{
    bool rose = window->sudden_direction <= 0 && counts.rose > QUARTER;
    bool fell = window->sudden_direction >= 0 && counts.fell > QUARTER;
    if (rose || fell)
        window->sudden_direction = rose ? 1 : -1;
    bool tipped = follow(&window->balance, (float)counts.up, QUARTER + 1, INFINITY);
    bool swung = follow(&window->light, counts.light / (4 * QUARTER), LEAST_CHANGE, BRIGHTEST_DARK);
    const FlashReading ways[] = {{note_change(&window->sudden, rose || fell), .way = "sudden"},
                                 {note_change(&window->smooth, tipped), .way = "smooth"},
                                 {note_change(&window->mean, swung), .way = "mean"}};
    int most = ways[1].changes >= ways[0].changes;
    return ways[ways[2].changes > ways[most].changes ? 2 : most];
}

static Counts add(Counts a, Counts b, int sign)
{
    return (Counts){a.rose + sign * b.rose, a.fell + sign * b.fell, a.up + sign * b.up,
                    a.light + (float)sign * b.light};
}

FlashReading flash_meter_add(FlashMeter *meter, const uint32_t frame[METER_PIXELS])
{
    /* Of all that lies above and to the left of each corner. */
    static Counts sums[METER_HEIGHT + 1][METER_WIDTH + 1];
    for (int y = 0; y < METER_HEIGHT; y++) {
        Counts row = {0};
        for (int x = 0; x < METER_WIDTH; x++) {
            Swing *pixel = &meter->pixels[y][x];
            float now = luminance_of(frame[y * METER_WIDTH + x]);
            if (!meter->frames)
                *pixel = (Swing){now, now, 0};
            int change = follow(pixel, now, LEAST_CHANGE, BRIGHTEST_DARK);
            row = add(row, (Counts){change == 1, change == -1, pixel->direction == 1, now}, 1);
            sums[y + 1][x + 1] = add(sums[y][x + 1], row, 1);
        }
    }
    meter->frames++;

    FlashReading worst = {.way = "none"};
    for (int y = 0; y + WINDOW_HEIGHT <= METER_HEIGHT; y++) {
        const Counts *top = sums[y], *bottom = sums[y + WINDOW_HEIGHT];
        for (int x = 0; x + WINDOW_WIDTH <= METER_WIDTH; x++) {
            Counts inside =
                add(add(bottom[x + WINDOW_WIDTH], top[x + WINDOW_WIDTH], -1), add(bottom[x], top[x], -1), -1);
            if (meter->frames == 1)
                meter->windows[y][x] = (MeterWindow){.light = {INFINITY, -INFINITY, 0}};
            FlashReading reading = count_changes(&meter->windows[y][x], inside);
            if (reading.changes > worst.changes)
                worst = (FlashReading){reading.changes, x, y, reading.way};
        }
    }
    return worst;
}
