/* The game's words in the player's language. sayings.h lists them. */
#ifndef UI_STRINGS_H
#define UI_STRINGS_H

#include <stdbool.h>

typedef struct Ui Ui;

typedef enum {
#define X(name, english, japanese) SAY_##name,
#include "ui/sayings.h"
#undef X
    SAYINGS
} Saying;

/* A short string by value, so that nothing has to own it. */
typedef struct {
    char text[256];
} Phrase;

bool speaks_japanese(const Ui *ui);
const char *say(const Ui *ui, Saying saying);
/* For a stage's own words. Where only one language is given, that one is used. */
const char *say_either(const Ui *ui, const char *english, const char *japanese);
Phrase say_with(const Ui *ui, Saying saying, const char *value);
Phrase say_with_number(const Ui *ui, Saying saying, int number);

Phrase phrase_of(const char *text);
/* With commas between the thousands. */
Phrase phrase_of_number(int number);

#endif
