#include "ui/strings.h"

#include <stdio.h>
#include <string.h>

#include "ui/ui.h"

static const char *const SAID[SAYINGS][2] = {
#define X(name, english, japanese) {english, japanese},
#include "ui/sayings.h"
#undef X
};

bool speaks_japanese(const Ui *ui)
{
    int language = ui->with.settings->language;
    return language == LANGUAGE_AUTO ? ui->with.system_is_japanese : language == LANGUAGE_JAPANESE;
}

const char *say_either(const Ui *ui, const char *english, const char *japanese)
{
    return !english[0] || (speaks_japanese(ui) && japanese[0]) ? japanese : english;
}

const char *say(const Ui *ui, Saying saying)
{
    return SAID[saying][speaks_japanese(ui)];
}

Phrase phrase_of(const char *text)
{
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s", text);
    return phrase;
}

Phrase say_with(const Ui *ui, Saying saying, const char *value)
{
    const char *pattern = say(ui, saying), *gap = strstr(pattern, "{}");
    if (!gap)
        return phrase_of(pattern);
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%.*s%.100s%s", (int)(gap - pattern), pattern, value, gap + 2);
    return phrase;
}

Phrase say_with_number(const Ui *ui, Saying saying, int number)
{
    return say_with(ui, saying, phrase_of_number(number).text);
}

Phrase phrase_of_number(int number)
{
    Phrase phrase;
    char digits[16];
    int count = snprintf(digits, sizeof digits, "%d", number), length = 0;
    for (int i = 0; i < count; i++) {
        if (i > (number < 0) && (count - i) % 3 == 0)
            phrase.text[length++] = ',';
        phrase.text[length++] = digits[i];
    }
    phrase.text[length] = '\0';
    return phrase;
}
