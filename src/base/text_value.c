/* Numbers and choices. The C library's conversions follow the locale, so they aren't used. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

static bool take_one_of(Text *rest, const char *characters)
{
    if (!rest->length || !rest->start[0] || !strchr(characters, rest->start[0]))
        return false;
    *rest = text_after(*rest, 1);
    return true;
}

static double take_sign(Text *rest)
{
    if (take_one_of(rest, "-"))
        return -1;
    take_one_of(rest, "+");
    return 1;
}

/* Appends digits to `value` and returns how many there were. */
static int take_digits(Text *rest, double *value)
{
    int count = 0;
    for (; rest->length && rest->start[0] >= '0' && rest->start[0] <= '9'; count++) {
        *value = *value * 10 + (rest->start[0] - '0');
        *rest = text_after(*rest, 1);
    }
    return count;
}

static bool parse_number(Text rest, double *number)
{
    double sign = take_sign(&rest);
    double digits = 0;
    int whole_digits = take_digits(&rest, &digits);
    int decimals = take_one_of(&rest, ".,") ? take_digits(&rest, &digits) : 0;
    double exponent = 0;
    if (take_one_of(&rest, "eE")) {
        double exponent_sign = take_sign(&rest);
        if (!take_digits(&rest, &exponent))
            return false;
        exponent *= exponent_sign;
    }
    exponent -= decimals;
    double power = 1;
    for (int i = 0; i < 400 && i < fabs(exponent); i++)
        power *= 10;
    *number = sign * (exponent < 0 ? digits / power : digits * power);
    return whole_digits + decimals > 0 && !rest.length && isfinite(*number);
}

/* "1,000" is one to some people and a thousand to others. */
static bool comma_is_ambiguous(Text text)
{
    Text whole;
    take_sign(&text);
    return text_take_until(&text, ',', &whole) && text.length == 3 && whole.length > 0 &&
           whole.start[0] != '0';
}

bool text_to_number(Text text, double low, double high, double *number, Error *error)
{
    double value;
    if (!parse_number(text, &value))
        return error_set(error, "\"%.*s\" is not a number", TEXT_ARG(text));
    if (comma_is_ambiguous(text))
        return error_set(error, "\"%.*s\" could mean two things; write it with a point or without the comma",
                         TEXT_ARG(text));
    if (value < low || value > high) {
        char from[32], to[32];
        return error_set(error, "%.*s is outside the range %s to %s", TEXT_ARG(text),
                         text_from_number(from, sizeof from, low, 3),
                         text_from_number(to, sizeof to, high, 3));
    }
    *number = value;
    return true;
}

bool text_to_whole(Text text, int low, int high, int *whole, Error *error)
{
    double number = 0;
    if (!text_to_number(text, low, high, &number, error))
        return false;
    if (number != floor(number))
        return error_set(error, "%.*s is not a whole number", TEXT_ARG(text));
    *whole = (int)number;
    return true;
}

bool text_to_choice(Text text, const char *const *choices, int *choice, Error *error)
{
    for (int i = 0; choices[i]; i++) {
        if (text_is(text, choices[i])) {
            *choice = i;
            return true;
        }
    }
    error_set(error, "\"%.*s\" is not one of: %s", TEXT_ARG(text), choices[0]);
    for (int i = 1; choices[i]; i++) {
        size_t used = strlen(error->message);
        snprintf(error->message + used, sizeof error->message - used, ", %s", choices[i]);
    }
    return false;
}

const char *text_from_number(char *buffer, size_t size, double number, int places)
{
    long long unit = 1;
    for (int i = 0; i < places; i++)
        unit *= 10;
    double limit = 9e18 / (double)unit;
    long long scaled = (long long)((fabs(number) < limit ? fabs(number) : limit) * (double)unit + 0.5);
    for (; places > 0 && scaled % 10 == 0; places--) {
        scaled /= 10;
        unit /= 10;
    }
    const char *sign = number < 0 && scaled ? "-" : "";
    if (places)
        snprintf(buffer, size, "%s%lld.%0*lld", sign, scaled / unit, places, scaled % unit);
    else
        snprintf(buffer, size, "%s%lld", sign, scaled);
    return buffer;
}
