#include "ui/strings.h"

#include <stdio.h>
#include <string.h>

#define ENGLISH(name, english) english,
static const char *const SAID[SAYINGS] = {STRINGS(ENGLISH)};

const char *say(Saying saying)
{
    return SAID[saying];
}

Phrase phrase_of(const char *text)
{
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s", text);
    return phrase;
}

Phrase say_with(Saying saying, const char *value)
{
    const char *pattern = say(saying), *gap = strstr(pattern, "{}");
    if (!gap)
        return phrase_of(pattern);
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%.*s%.100s%s", (int)(gap - pattern), pattern, value, gap + 2);
    return phrase;
}

Phrase say_with_number(Saying saying, int number)
{
    return say_with(saying, phrase_of_number(number).text);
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
