/* The screens: menus, the HUD and the Movement Lab. They change settings directly, and ask the app
 * for anything more. */
#ifndef UI_UI_H
#define UI_UI_H

#include "store/progress.h"
#include "store/replay_list.h"
#include "store/scores.h"
#include "store/settings.h"
#include "ui/lab.h"
#include "ui/menu.h"
#include "ui/route.h"
#include "ui/run_report.h"

typedef enum {
    SCREEN_TITLE,
    SCREEN_OFFER,
    SCREEN_PLAY,
    SCREEN_PAUSE,
    SCREEN_RESULTS,
    SCREEN_GAME_OVER,
    SCREEN_LAB,
    SCREEN_SETTINGS,
    SCREEN_CONTROLS,
    SCREEN_MOTION,
    SCREEN_COMFORT,
    SCREEN_KEYS,
    SCREEN_PAD,
    SCREEN_MAP,
    SCREEN_ENDING,
    SCREEN_NAME,
    SCREEN_PRACTICE,
    SCREEN_SCORES,
    SCREEN_REPLAYS,
    SCREEN_REEL,
    SCREEN_STAMPS,
    SCREENS
} Screen;

typedef enum {
    REQUEST_NONE,
    REQUEST_START,
    REQUEST_CONTINUE, /* this stage again, from nothing */
    REQUEST_MOVE_ON,
    REQUEST_TITLE,
    REQUEST_QUIT,
    REQUEST_RESUME,
    REQUEST_ENDING,
    REQUEST_SIGN,     /* with `signature.name` */
    REQUEST_PRACTISE, /* this and the next three act on what `browsing` says */
    REQUEST_WATCH,
    REQUEST_KEEP,
    REQUEST_DELETE,
    REQUEST_HOLD, /* the rest work a replay */
    REQUEST_SPEED,
    REQUEST_EARLIER_LEG,
    REQUEST_LATER_LEG
} Request;

/* What shows behind the screen. */
typedef enum { BACKDROP_NONE, BACKDROP_ROLLING, BACKDROP_GAME } Backdrop;

/* Everything here outlives the Ui. */
typedef struct {
    Settings *settings;
    Input *input;
    const World *world;
    const Art *art;
    const Atlas *atlas;
    Soundboard *sound;
    const Scores *scores;
    const Progress *progress;
    const ReplayList *replays;
    const char *(*key_label)(const void *keyboard, int code);
    const void *keyboard;
    bool scripted; /* nothing may interrupt with an offer, and no lesson counts as learnt */
    bool autopilot, is_desktop, system_is_japanese;
} UiContext;

enum { MAX_POPUPS = 24, MAX_PAGES = 4 };

typedef struct {
    Happening happening;
    Vec2 at;
    int ticks_left;
} Popup;

typedef enum { LESSON_STEER, LESSON_FIRE, LESSON_OVER } Lesson;

/* Teaches a device's controls during play, the first time that it is used. */
typedef struct {
    Device device;
    Lesson lesson;
    int ticks;      /* of this lesson */
    int done_ticks; /* since the player did it */
    float progress;
    bool is_new_player;
    bool seen[DEVICES];
    Phrase hint;
    int hint_ticks;
} Coach;

typedef struct {
    Popup popups[MAX_POPUPS];
    int next_popup;
    int shown_score;
    int chain_ticks; /* since it last rose */
    float boss_health, boss_wound;
    Coach coach;
} Hud;

/* What is chosen on the pages of practice and records. */
typedef struct {
    int stage, at_boss;
    int difficulty, rule; /* of the high scores */
    int page, replay;
    bool is_deleting;
} Browsing;

/* A crossing of the map. */
typedef struct {
    int stage;
    Request on_arrival;
    bool is_held; /* the player went away, so it waits for a press */
} Trip;

typedef struct {
    Screen screen;
    int focus, ticks;
} Page;

struct Ui {
    UiContext with;
    Route route;   /* the app fills it once */
    RunReport run; /* and keeps this fresh */
    const Sprite *icons[ICONS], *stamp;
    int stage_number;

    Screen screen;
    int screen_ticks, ticks;
    float fraction;
    MenuCursor cursor;
    Page beneath[MAX_PAGES]; /* the pages that Back returns to */
    int depth;
    Page origin; /* where the run was chosen, and leads back to */
    Request request;

    Phrase notice;
    int notice_ticks;
    int capture, capture_ticks; /* the binding that is waiting for a press, while the ticks last */
    bool asks_to_restart;       /* Restart has been chosen once */
    CalibrationState calibration;
    int motionless_ticks; /* of play with motion chosen and no sensor */

    Browsing browsing;
    Trip trip;
    struct {
        char name[SCORE_NAME_SIZE];
        int alphabet;
        bool is_typed; /* so Space writes a space, until the focus is moved */
    } signature;

    Hud hud;
    Chase preview;
    Lab lab;
};

bool ui_open(Ui *ui, UiContext context, Error *error);
/* After a stage is loaded and its world started. `number` is 0 for a player's own. */
bool ui_meet_stage(Ui *ui, int number, Error *error);
/* Leaves every open page. */
void ui_go(Ui *ui, Screen screen);
/* After a run: the title, or the page over it that the run was chosen on. */
void ui_go_home(Ui *ui);
/* Shows the map until the stage can be played. */
void ui_await_stage(Ui *ui, int stage);
void ui_notify(Ui *ui, Saying notice);
/* Stays up for longer: it is about the player's files. */
void ui_warn(Ui *ui, Phrase warning);

/* The items of the screen that is up. */
void ui_list_items(Ui *ui, Menu *menu);
void ui_intent(Ui *ui, Intent intent);
Request ui_take_request(Ui *ui);
/* Sets the input to steer or to work menus, as the screen needs. */
void ui_direct_input(Ui *ui);

void ui_tick(Ui *ui);
/* After each tick of the world. */
void ui_answer(Ui *ui);
/* Once a frame, after its ticks, whether or not it is drawn. */
void ui_settle(Ui *ui, float fraction);
void ui_draw(Ui *ui, DrawList *list);

/* Whether the screen would change in time without any input. */
bool ui_moves_on(const Ui *ui);
/* Play is up, and it is a replay or the demo. */
bool ui_is_watching(const Ui *ui);
Backdrop ui_backdrop(const Ui *ui);
/* A slowly wandering point for a rolling backdrop to be seen from. */
Vec2 ui_wanderer(const Ui *ui);
/* As a trace gives it. */
const char *ui_screen_name(const Ui *ui);

#endif
