/* Proofreads what is really drawn, on the screen of a 5-inch phone held either way. */
#include <stdlib.h>

#include "gfx/line_break.h"
#include "support/game.h"
#include "ui/screens.h"

#define LEAST_POINTS 10.0f /* to the em */
#define LEAST_FIT 0.9f
enum { MAX_LINES = 256, SETTLED_TICKS = 600 };

static const char *const LANGUAGES[] = {"en", "ja"}, *const WINDOWS[] = {"640x360", "360x640"};

static const struct {
    const char *name, *english, *japanese;
} TABLE[] = {
#define X(name, english, japanese) {#name, english, japanese},
#include "ui/sayings.h"
#undef X
};

static struct {
    App *app;
    Box boxes[MAX_LINES];
    int lines, faults;
    bool may_overlap, quiet;
    char reported[1 << 16];
} proof;

static void fault(const char *what, Text text, float figure)
{
    char message[512];
    snprintf(message, sizeof message, "screen %d, %s: \"%.*s\" %s (%.2f)\n", proof.app->ui.screen,
             ui_is_portrait(&proof.app->ui) ? "portrait" : "landscape", (int)text.length, text.start, what,
             (double)figure);
    proof.faults++;
    if (proof.quiet || strstr(proof.reported, message))
        return;
    size_t used = strlen(proof.reported);
    snprintf(proof.reported + used, sizeof proof.reported - used, "%s", message);
    print_error("%s", message);
}

static void check_glyphs(Text text)
{
    for (Text rest = text; rest.length;)
        if (!atlas_glyph(proof.app->ui.with.atlas, text_take_character(&rest)))
            fault("lacks a glyph; run scripts/make-art ui", text, 0);
}

static void proofread(void *reader, const Inscription *line)
{
    (void)reader;
    Vec2 window = proof.app->input.layout.shape.size;
    Box box = line->box;
    check_glyphs(line->text);
    if (line->fit < LEAST_FIT)
        fault("overflows its box", line->text, line->fit);
    if (line->em < LEAST_POINTS)
        fault("is too small", line->text, line->em);
    if (box.x0 < 0 || box.y0 < 0 || box.x1 > window.x || box.y1 > window.y)
        fault("leaves the window", line->text, 0);
    for (const Box *other = proof.boxes; !proof.may_overlap && other < proof.boxes + proof.lines; other++)
        if (box.x0 < other->x1 && other->x0 < box.x1 && box.y0 < other->y1 && other->y0 < box.y1)
            fault("runs into other text", line->text, 0);
    assert_true(proof.lines < MAX_LINES);
    proof.boxes[proof.lines++] = box;
}

static DrawList *fresh_list(void)
{
    DrawList *list = &proof.app->list;
    list->quad_count = list->batch_count = proof.lines = 0;
    list->proofread = proofread;
    return list;
}

static void read_screen(void)
{
    ui_draw(&proof.app->ui, fresh_list());
    assert_true(proof.lines > 0);
}

/* With each item in focus, and each choice at each of its values. */
static void read_every_item(void)
{
    Ui *ui = &proof.app->ui;
    Menu menu;
    ui_list_items(ui, &menu);
    read_screen();
    for (int focus = 0; focus < menu.count; focus++) {
        const Item *item = &menu.items[focus];
        ui->cursor.focus = focus;
        read_screen();
        for (int step = 0; item->kind == ITEM_CHOICE && step < item->count; step++) {
            *item->value = (*item->value + 1) % item->count;
            read_screen();
        }
    }
}

static void in_every_setting(int stage, void (*read)(Ui *ui))
{
    for (int language = 0; language < COUNT_OF(LANGUAGES); language++) {
        for (int window = 0; window < COUNT_OF(WINDOWS); window++) {
            proof.app = game_open("--headless --stage %d --window %s --set game.language=%s", stage,
                                  WINDOWS[window], LANGUAGES[language]);
            game_wait(TICKS_PER_SECOND);
            read(&proof.app->ui);
        }
    }
}

static int start_clean(void **state)
{
    (void)state;
    proof.faults = 0;
    proof.may_overlap = proof.quiet = false;
    return 0;
}

/* Every table full, with the widest names and figures, on the whole route. */
static void fill_records(App *app)
{
    static const char *const FILES[] = {"fuji",       "kyoto",   "naruto",  "carp",     "tottori", "akiyoshi",
                                        "sakurajima", "okinawa", "nagaoka", "hokkaido", "tokyo",   "clouds"};
    static const char *const NAMES[] = {"WWWWWWWW", "アイウエオカキク", ""};
    const int most = 99999990, stages = COUNT_OF(FILES);
    app->ui.route.length = 0;
    for (int i = 0; i < stages; i++) {
        route_add(&app->ui.route, app->ui.with.atlas, FILES[i]);
        app->archive.progress.stages[i + 1] = (StageProgress){
            true, !app->ui.route.places[i + 1].is_ride, RANK_S, 9999990, MARK_MIXED_RULES, MARK_SLOWED};
        app->desk.replays.replays[i] = (ListedReplay){.as = (Shelved)(i % 4),
                                                      .reading = i < 2 ? (Reading)(i + 1) : READ_FINE,
                                                      .info = {.kind = (RunKind)(i % RUN_KINDS),
                                                               .difficulty = (Difficulty)(i % DIFFICULTIES),
                                                               .outcome = OUTCOME_CLEARED,
                                                               .first_stage = stages,
                                                               .marks = MARKS_ALL,
                                                               .ticks = 400000,
                                                               .score = most}};
    }
    app->desk.replays.count = stages;
    app->archive.progress.bookmark.stage = stages;
    for (int i = 0; i < DIFFICULTIES * RULES * TABLE_PLACES; i++) {
        Score score = {.id = (uint64_t)i + 1,
                       .difficulty = (Difficulty)(i % DIFFICULTIES),
                       .rule = (TkMoveMode)(i / DIFFICULTIES % RULES),
                       .score = most,
                       .stage = stages,
                       .finished = i % 5 == 0,
                       .marks = MARKS_ALL};
        text_copy(score.name, sizeof score.name, text_of(NAMES[i % COUNT_OF(NAMES)]));
        assert_true(scores_enter(&app->archive.scores, score));
    }
    app->ui.run = (RunReport){.score_id = 1, .set_record = true, .ticks = 400000, .downed = 9999};
    text_copy(app->ui.signature.name, SCORE_NAME_SIZE, text_of(NAMES[0]));
}

static void read_as(Ui *ui, Screen screen, int ticks)
{
    ui_go(ui, screen);
    ui->screen_ticks = ticks;
    read_every_item();
}

static void read_journey(Ui *ui)
{
    fill_records(proof.app);
    proof.app->world.tick = SETTLED_TICKS;
    proof.app->world.purse.score = 99999990;
    proof.app->world.tally = (Tally){.enemies = 1, .downed = 1, .first_score = 1, .downed_bonus = 999990};
    ui->hud.coach.lesson = LESSON_OVER;
    ui->with.input->in_hand = DEVICE_KEYS;
    for (int stage = 1; stage <= ui->route.length; stage++) {
        ui->trip.stage = proof.app->archive.progress.bookmark.stage = stage;
        ui->run.awaited = stage % 2;
        read_as(ui, SCREEN_MAP, SETTLED_TICKS);
        read_as(ui, SCREEN_TITLE, 0);
        ui->browsing = (Browsing){.page = stage % 2, .replay = stage - 1, .is_deleting = stage == 1};
        read_as(ui, SCREEN_REPLAYS, 0);
        read_as(ui, SCREEN_REEL, 0);
        ui->run.marks = stage % 2 * MARK_RESUMED;
        read_as(ui, SCREEN_ENDING, 200 * stage);
        ui->signature.alphabet = stage % 2;
        read_as(ui, SCREEN_NAME, 0);
    }
    for (int variant = 0; variant < 12; variant++) {
        ui->run = (RunReport){.pilot = (Pilot)(variant % 4),
                              .kind = (RunKind)(variant % RUN_KINDS),
                              .set_record = true,
                              .has_ghost = variant % 4 == PILOT_PLAYER,
                              .ghost_score = variant * 20000000,
                              .ticks = 400000,
                              .length = 400000,
                              .legs = 1 + variant % 3,
                              .speed = 16,
                              .paused = variant == 3};
        ui->with.autopilot = ui->run.pilot != PILOT_PLAYER;
        proof.app->assets.stage.scene.ride.name[0] = variant % 5 ? '\0' : 'a';
        read_as(ui, SCREEN_RESULTS, SETTLED_TICKS);
        read_as(ui, SCREEN_PLAY, 0);
    }
}

TEST(every_step_of_the_journey_and_every_sort_of_run_fits)
{
    in_every_setting(1, read_journey);
    assert_int_equal(proof.faults, 0);
}

static void read_screens(Ui *ui)
{
    ui->with.input->controls = &ui->with.settings->controls;
    proof.app->world.tick = SETTLED_TICKS;
    proof.app->world.purse.score = ui->hud.shown_score = 9999990;
    proof.app->world.purse.gust_charge = GUST_FULL;
    for (int device = DEVICE_MOUSE; device <= DEVICE_STICK; device++) {
        if (device == DEVICE_KEYS)
            fill_records(proof.app);
        for (int screen = 0; screen < SCREENS; screen++) {
            ui->with.input->in_hand = (Device)device;
            ui->with.is_desktop = device != DEVICE_TOUCH;
            ui_go(ui, (Screen)screen);
            ui->screen_ticks = SETTLED_TICKS;
            /* A menu that stops play lies over the dimmed HUD. */
            proof.may_overlap = screen != SCREEN_PLAY && ui_backdrop(ui) == BACKDROP_GAME;
            read_every_item();
        }
    }
}

TEST(every_screen_fits_and_can_be_read)
{
    in_every_setting(1, read_screens);
    assert_int_equal(proof.faults, 0);
}

static void read_lab(Ui *ui)
{
    ui_go(ui, SCREEN_LAB);
    for (int tab = 0; tab < LAB_TABS; tab++) {
        lab_choose_tab(&ui->lab, (LabTab)tab);
        for (ui->lab.circle_speed = 0; ui->lab.circle_speed <= 100; ui->lab.circle_speed += 10)
            read_every_item();
    }
    lab_begin_trial(&ui->lab, TK_MOVE_HARRIER);
    read_screen();
    ui->lab.trial_state = TRIAL_DONE;
    for (int rule = 0; rule <= RULES; rule++) {
        read_screen();
        ui->lab.trial.errors[rule % RULES][0] += 900 * (float)(rule + 1);
    }
}

TEST(every_part_of_the_lab_fits)
{
    in_every_setting(1, read_lab);
    assert_int_equal(proof.faults, 0);
}

static void read_tip(Ui *ui, const char *text)
{
    ui->hud.coach.lesson = LESSON_OVER;
    ui->hud.coach.hint = phrase_of(text);
    ui->hud.coach.hint_ticks = TICKS_PER_SECOND;
    read_screen();
    ui->hud.coach.hint_ticks = 0;
}

static void read_messages(Ui *ui)
{
    static const Saying NOTICES[] = {
        SAY_NOT_SAVED,       SAY_SETTINGS_UNREAD,   SAY_BINDING_NEEDED,     SAY_NO_GYRO,
        SAY_CALIBRATED,      SAY_CALIBRATION_MOVED, SAY_MOTION_LOST,        SAY_REPLAY_KEPT,
        SAY_REPLAY_DELETED,  SAY_REPLAY_NOT_KEPT,   SAY_REPLAY_NOT_DELETED, SAY_REPLAY_REFUSED,
        SAY_REPLAY_DIVERGED, SAY_FILE_SET_ASIDE,    SAY_FILE_IS_NEWER,      SAY_RECORDS_NOT_SAVED};
    for (int device = DEVICE_MOUSE; device < DEVICES; device++) {
        for (int lesson = 0; lesson < LESSON_OVER; lesson++) {
            ui->hud.coach = (Coach){.device = (Device)device, .lesson = (Lesson)lesson, .ticks = 30};
            read_screen();
        }
    }
    for (int hint = 0; hint < HINTS; hint++)
        read_tip(ui, say(ui, (Saying)(SAY_HINT_GATE + hint)));
    proof.may_overlap = true;
    for (int i = 0; i < COUNT_OF(NOTICES); i++) {
        ui_notify(ui, NOTICES[i]);
        read_screen();
    }
    proof.may_overlap = false;
}

TEST(lessons_hints_and_notices_fit)
{
    in_every_setting(1, read_messages);
    assert_int_equal(proof.faults, 0);
}

static void require_both(const char *english, const char *japanese)
{
    if (!english[0] != !japanese[0])
        fault("is in only one language", text_of(english[0] ? english : japanese), 0);
}

static void read_stage(Ui *ui)
{
    World *world = &proof.app->world;
    const Stage *stage = world->stage;
    const Place *place = &ui->route.places[ui->stage_number];
    assert_string_equal(place->english, stage->scene.title);
    assert_string_equal(place->japanese, stage->scene.native);
    assert_true(place->stamp == ui->stamp && place->is_ride == world_is_a_ride(world));
    ui->hud.coach.lesson = LESSON_OVER;
    require_both(stage->scene.title, stage->scene.native);
    require_both(stage->scene.subtitle, stage->scene.native_subtitle);
    read_screen();
    world->tick = SETTLED_TICKS;
    for (int note = 0; note < stage->note_count; note++) {
        require_both(stage->notes[note].english, stage->notes[note].japanese);
        world->happenings[0] = (Happening){.kind = HAPPENED_NOTE, .detail = note};
        world->happening_count = 1;
        ui_answer(ui);
        assert_string_equal(ui->hud.coach.hint.text,
                            speaks_japanese(ui) ? stage->notes[note].japanese : stage->notes[note].english);
        read_tip(ui, ui->hud.coach.hint.text);
    }
    for (const BossKind *kind = stage->bosses; kind < stage->bosses + stage->boss_count; kind++) {
        require_both(kind->title, kind->native);
        world->boss.kind = kind;
        world->boss.state = BOSS_FIGHTING;
        world->boss.age = TICKS_PER_SECOND;
        world->boss.full_health = 1;
        read_tip(ui, say(ui, SAY_HINT_CHAIN));
    }
    world->boss.full_health = 0;
    world->ending = OUTCOME_CLEARED;
    world->ending_ticks = TICKS_PER_SECOND;
    read_screen();
}

TEST(every_stage_has_its_words_in_both_languages_and_they_fit)
{
    int stages = game_open("--headless")->assets.journey_length;
    for (int stage = 1; stage <= stages; stage++)
        in_every_setting(stage, read_stage);
    assert_int_equal(proof.faults, 0);
}

static int gaps_in(const char *text)
{
    int gaps = 0;
    for (; (text = strstr(text, "{}")); text++)
        gaps++;
    return gaps;
}

TEST(every_saying_is_translated_and_has_its_glyphs)
{
    proof.app = game_open("--headless");
    for (int i = SAY_NOTHING + 1; i < SAYINGS; i++) {
        const char *english = TABLE[i].english, *japanese = TABLE[i].japanese;
        bool names_a_language = i == SAY_ENGLISH || i == SAY_JAPANESE;
        if (!english[0] || !japanese[0] || (!names_a_language && strcmp(english, japanese) == 0))
            fault("is not translated", text_of(TABLE[i].name), 0);
        if (gaps_in(english) != gaps_in(japanese) || gaps_in(english) > 1)
            fault("has the wrong number of {}", text_of(TABLE[i].name), 0);
        if (strlen(english) >= sizeof(Phrase) || strlen(japanese) >= sizeof(Phrase))
            fault("is too long for a Phrase", text_of(TABLE[i].name), 0);
        check_glyphs(text_of(english));
        check_glyphs(text_of(japanese));
    }
    assert_int_equal(proof.faults, 0);
}

static Pen panel_pen(void)
{
    const Ui *ui = &proof.app->ui;
    return (Pen){canvas_on(fresh_list(), ui->with.atlas, &ui->with.input->layout.panel, 1), ui->icons};
}

TEST(the_proofreader_finds_each_kind_of_fault)
{
    proof.app = game_open("--headless --window 640x360");
    proof.quiet = true;
    Pen pen = panel_pen();
    pen_label(&pen, "Fine", vec2(0, 0), 30, ALIGN_LEFT, WHITE, 200);
    assert_int_equal(proof.faults, 0);
    pen_label(&pen, "Fine", vec2(20, 0), 30, ALIGN_LEFT, WHITE, 0);
    pen_label(&pen, "Ж", vec2(0, 50), 30, ALIGN_LEFT, WHITE, 0);
    pen_label(&pen, "Tiny", vec2(0, 100), 18, ALIGN_LEFT, WHITE, 0);
    pen_label(&pen, "Outside", vec2(600, 150), 30, ALIGN_LEFT, WHITE, 0);
    pen_label(&pen, "Too wide", vec2(0, 200), 60, ALIGN_LEFT, WHITE, 200);
    pen_prose(&pen, "Tall", (Box){0, 250, 300, 300}, 60, WHITE);
    assert_int_equal(proof.faults, 6);
}

static void join_line(void *reader, const Inscription *line)
{
    Phrase *lines = reader;
    size_t used = strlen(lines->text);
    snprintf(lines->text + used, sizeof lines->text - used, "%.*s|", (int)line->text.length,
             line->text.start);
}

static void assert_wraps(const char *text, float ems, const char *expected)
{
    Phrase lines = {""};
    Pen pen = panel_pen();
    pen.canvas.list->proofread = join_line;
    pen.canvas.list->reader = &lines;
    pen_prose(&pen, text, (Box){0, 0, 20 * ems, 500}, 20, WHITE);
    pen.canvas.list->reader = NULL;
    assert_string_equal(lines.text, expected);
}

TEST(lines_break_between_phrases_and_leave_no_word_alone)
{
    proof.app = game_open("--headless");
    assert_wraps("on on on on on on", 8, "on on on|on on on|");
    assert_wraps("石は壊せない。よけて進もう！", 10.5f, "石は壊せない。|よけて進もう！|");
    assert_wraps("ゲームオーバー", 4.5f, "ゲーム|オーバー|");
    assert_wraps("on on on, on on on on on", 9, "on on on,|on on on on on|");
    assert_wraps("Unbreakable", 2, "Unbreakable|");
    assert_int_equal(line_break_between(0x3059, 0x3002), BREAK_NEVER); /* す。 */
    assert_int_equal(line_break_between(0x300C, 0x65C5), BREAK_NEVER); /* 「旅 */
}

TEST(the_language_follows_the_system_unless_it_is_set)
{
    static const struct {
        const char *system, *fallbacks, *setting, *start;
    } CASES[] = {{"ja_JP.UTF-8", "", "auto", "スタート"}, {"en_GB.UTF-8", "ja", "auto", "Start"},
                 {"fr_FR.UTF-8", "", "auto", "Start"},    {"fr_FR.UTF-8", "ja:en", "auto", "スタート"},
                 {"ja_JP.UTF-8", "", "en", "Start"},      {"C", "", "ja", "スタート"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        setenv("LANG", CASES[i].system, 1);
        setenv("LANGUAGE", CASES[i].fallbacks, 1);
        const App *app = game_open("--headless --set game.language=%s", CASES[i].setting);
        assert_string_equal(say(&app->ui, SAY_START), CASES[i].start);
    }
    game_close();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_proofreader_finds_each_kind_of_fault, start_clean),
        cmocka_unit_test_setup(every_saying_is_translated_and_has_its_glyphs, start_clean),
        cmocka_unit_test_setup(every_screen_fits_and_can_be_read, start_clean),
        cmocka_unit_test_setup(every_step_of_the_journey_and_every_sort_of_run_fits, start_clean),
        cmocka_unit_test_setup(every_part_of_the_lab_fits, start_clean),
        cmocka_unit_test_setup(lessons_hints_and_notices_fit, start_clean),
        cmocka_unit_test_setup(every_stage_has_its_words_in_both_languages_and_they_fit, start_clean),
        cmocka_unit_test(lines_break_between_phrases_and_leave_no_word_alone),
        cmocka_unit_test(the_language_follows_the_system_unless_it_is_set),
    };
    return RUN_IN_SCRATCH(tests);
}
