/* Lines, words, characters, numbers and encodings. */
#include <locale.h>

#include "base/check.h"
#include "base/maths.h"
#include "base/text.h"

static Error error;

static void assert_text(Text text, const char *wanted)
{
    char copy[64];
    assert_true(text_copy(copy, sizeof copy, text));
    assert_string_equal(copy, wanted);
}

static double number(const char *text)
{
    double value;
    return text_to_number(text_of(text), -1e9, 1e9, &value, &error) ? value : NAN;
}

static void assert_decodes(const char *bytes, size_t size, const char *wanted)
{
    char *text = text_decode(bytes, size, &error);
    assert_non_null(text);
    assert_string_equal(text, wanted);
    free(text);
}

TEST(a_line_ends_at_lf_crlf_cr_or_the_end)
{
    const char *wanted[] = {"a", "b", "", "c", "d"};
    Text rest = text_of("a\nb\r\n\r\nc\rd"), line;
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        assert_true(text_take_line(&rest, &line));
        assert_text(line, wanted[i]);
    }
    assert_false(text_take_line(&rest, &line));
}

TEST(words_are_parted_by_any_space_and_end_at_a_comment)
{
    const char *wanted[] = {"a", "b # c", "", "富士", "d", "e"};
    Text rest = text_of(" a\t\"b # c\" \"\" 富士\u3000d\u00A0e# f"), word;
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        assert_true(text_take_word(&rest, &word));
        assert_text(word, wanted[i]);
    }
    assert_false(text_take_word(&rest, &word));
}

TEST(trimming_takes_every_kind_of_space_and_nothing_else)
{
    assert_text(text_trim(text_of("\u3000 \ta b\u00A0 \u3000\r")), "a b");
    assert_text(text_trim(text_of(" \u00A0 ")), "");
    assert_text(text_trim(text_of("voil\u00E0")), "voil\u00E0");
}

TEST(comparing_ignores_case_but_not_length)
{
    assert_true(text_is(text_of("HarRier"), "harrier"));
    assert_false(text_is(text_of("harrie"), "harrier"));
    assert_false(text_is(text_of("harriers"), "harrier"));
}

TEST(a_copy_fits_whole_or_not_at_all)
{
    char buffer[4];
    assert_true(text_copy(buffer, sizeof buffer, text_of("abc")));
    assert_string_equal(buffer, "abc");
    assert_false(text_copy(buffer, sizeof buffer, text_of("abcd")));
    assert_string_equal(buffer, "");
}

TEST(characters_are_read_as_utf8)
{
    const uint32_t wanted[] = {'a', 0xEB, 0x65C5, 0x1F338, 0};
    Text rest = text_of("aë旅🌸");
    for (int i = 0; i < COUNT_OF(wanted); i++)
        assert_int_equal(text_take_character(&rest), wanted[i]);
}

TEST(a_malformed_character_costs_one_byte)
{
    const char *malformed[] = {"\x80",         "\xE6\x97",         "\xEBz!",          "\xC0\x80",
                               "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xF8\x90\x80\x80"};
    for (int i = 0; i < COUNT_OF(malformed); i++) {
        Text rest = text_of(malformed[i]);
        assert_int_equal(text_take_character(&rest), 0xFFFD);
        assert_int_equal(rest.length, strlen(malformed[i]) - 1);
    }
}

TEST(numbers_take_a_point_a_comma_a_sign_and_an_exponent)
{
    static const struct {
        const char *text;
        double value;
    } cases[] = {{"1.5", 1.5}, {"1,5", 1.5},    {"-0,125", -0.125}, {"+7", 7},
                 {".5", 0.5},  {"5.", 5},       {"0.1", 0.1},       {"1.000", 1},
                 {"007", 7},   {"25E-2", 0.25}, {"1.5e3", 1500},    {"1e-999", 0}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_near(number(cases[i].text), cases[i].value, 0);
}

TEST(anything_else_is_not_a_number)
{
    const char *cases[] = {"", "-", ".", "1e", "1.2.3", "--1", "1 2", "0x10", "nan", "inf", "1e999", "3px"};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_true(isnan(number(cases[i])));
        assert_contains(error.message, "is not a number");
    }
}

TEST(a_comma_that_might_mark_thousands_is_refused)
{
    assert_true(isnan(number("1,500")));
    assert_contains(error.message, "\"1,500\" could mean two things");
}

TEST(a_refused_value_says_what_is_allowed_and_changes_nothing)
{
    double value = 1;
    int whole = 1;
    assert_false(text_to_number(text_of("4.5"), 0.25, 4, &value, &error));
    assert_string_equal(error.message, "4.5 is outside the range 0.25 to 4");
    assert_false(text_to_whole(text_of("2.5"), 0, 9, &whole, &error));
    assert_string_equal(error.message, "2.5 is not a whole number");
    assert_false(text_to_choice(text_of("up"), (const char *[]){"off", "on", NULL}, &whole, &error));
    assert_string_equal(error.message, "\"up\" is not one of: off, on");
    assert_true(value == 1 && whole == 1);
}

TEST(numbers_are_written_rounded_and_without_idle_zeroes)
{
    char buffer[32];
    assert_string_equal(text_from_number(buffer, sizeof buffer, 1.05, 4), "1.05");
    assert_string_equal(text_from_number(buffer, sizeof buffer, -0.25, 3), "-0.25");
    assert_string_equal(text_from_number(buffer, sizeof buffer, 99.9996, 3), "100");
    assert_string_equal(text_from_number(buffer, sizeof buffer, -0.0001, 3), "0");
}

TEST(the_locale_changes_no_number)
{
    if (!setlocale(LC_ALL, "de_DE.UTF-8") && !setlocale(LC_ALL, "fr_FR.UTF-8"))
        skip();
    char buffer[32];
    assert_string_equal(localeconv()->decimal_point, ",");
    assert_near(number("1.5"), 1.5, 0);
    assert_near(number("1,5"), 1.5, 0);
    assert_string_equal(text_from_number(buffer, sizeof buffer, 1.5, 3), "1.5");
    setlocale(LC_ALL, "C");
}

TEST(utf8_and_utf16_decode_alike_with_or_without_a_mark)
{
    assert_decodes("", 0, "");
    assert_decodes("a旅🌸", 8, "a旅🌸");
    assert_decodes("\xEF\xBB\xBFz旅🌸", 11, "z旅🌸");
    const char *little = "\xFF\xFEz\0\xC5\x65\x3C\xD8\x38\xDF", *big = "\xFE\xFF\0z\x65\xC5\xD8\x3C\xDF\x38";
    for (size_t skipped = 0; skipped <= 2; skipped += 2) {
        assert_decodes(little + skipped, 10 - skipped, "z旅🌸");
        assert_decodes(big + skipped, 10 - skipped, "z旅🌸");
    }
}

TEST(binary_data_is_not_text)
{
    assert_null(text_decode("\x89PNG\r\n\x1A\n\0\0\0\r", 12, &error));
    assert_string_equal(error.message, "it is not a text file");
}

TEST(context_goes_in_front_of_a_cause)
{
    assert_false(error_set(&error, "%d is too many", 9));
    assert_false(error_prefix(&error, "%s:%d", "a.stage", 3));
    assert_string_equal(error.message, "a.stage:3: 9 is too many");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_ends_at_lf_crlf_cr_or_the_end),
        cmocka_unit_test(words_are_parted_by_any_space_and_end_at_a_comment),
        cmocka_unit_test(trimming_takes_every_kind_of_space_and_nothing_else),
        cmocka_unit_test(comparing_ignores_case_but_not_length),
        cmocka_unit_test(a_copy_fits_whole_or_not_at_all),
        cmocka_unit_test(characters_are_read_as_utf8),
        cmocka_unit_test(a_malformed_character_costs_one_byte),
        cmocka_unit_test(numbers_take_a_point_a_comma_a_sign_and_an_exponent),
        cmocka_unit_test(anything_else_is_not_a_number),
        cmocka_unit_test(a_comma_that_might_mark_thousands_is_refused),
        cmocka_unit_test(a_refused_value_says_what_is_allowed_and_changes_nothing),
        cmocka_unit_test(numbers_are_written_rounded_and_without_idle_zeroes),
        cmocka_unit_test(the_locale_changes_no_number),
        cmocka_unit_test(utf8_and_utf16_decode_alike_with_or_without_a_mark),
        cmocka_unit_test(binary_data_is_not_text),
        cmocka_unit_test(context_goes_in_front_of_a_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
