/* Where lines break, and that the proofreader sees what it should. */
#include "gfx/line_break.h"
#include "proofreader.h"

static Pen panel_pen(void)
{
    const Ui *ui = &proof.app->ui;
    return (Pen){canvas_on(proof_fresh_list(), ui->with.atlas, &ui->with.input->layout.panel, 1), ui->icons};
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_proofreader_finds_each_kind_of_fault, proof_start),
        cmocka_unit_test_setup(lines_break_between_phrases_and_leave_no_word_alone, proof_start),
    };
    return RUN_IN_SCRATCH(tests);
}
