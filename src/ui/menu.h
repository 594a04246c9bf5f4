/* A screen's items. They are listed afresh whenever they are needed, so they are never stale, and
 * they work the same by touch, mouse, keys and pad. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "input/intent.h"
#include "sound/sound.h"
#include "ui/emblems.h"
#include "ui/strings.h"

typedef enum {
    ITEM_BUTTON,
    ITEM_LINK,    /* a button that leads to another page */
    ITEM_CHOICE,  /* *value is one of `count`, named from `first_name` on */
    ITEM_PERCENT, /* *value, from `least` to 100 */
    ITEM_FACTOR   /* *factor, a sensitivity */
} ItemKind;

typedef struct Item {
    ItemKind kind;
    Box box; /* in the panel's units */
    Saying first_name;
    const char *label, *help;
    Emblem emblem; /* shown with the help */
    void (*act)(Ui *ui, int argument);
    int argument;
    bool lit; /* the tab that is open */
    int *value, count, least;
    float *factor;
    /* For a button whose face is more than its label. */
    void (*draw)(const Ui *ui, const Pen *pen, const struct Item *item);
} Item;

enum { MAX_ITEMS = 56, MAX_PHRASES = 24 };

typedef struct {
    Item items[MAX_ITEMS];
    Phrase phrases[MAX_PHRASES]; /* for labels that are made up on the spot */
    int count, phrase_count;
    Box next_row;
    float row_gap;
    float slack; /* how far outside an item a press still counts */
} Menu;

typedef struct {
    int focus;
    int pressed; /* the item under a finger or a held button, or NONE */
    bool sliding;
} MenuCursor;

/* Later rows go under `first`, with its size. */
void menu_start_rows(Menu *menu, Box first, float gap);
Box menu_take_row(Menu *menu);
/* Part `index` of a row that is shared by `count`. */
Box menu_share(Box row, int index, int count, float gap);
/* Cell `index` of a grid, row by row from its top left. */
Box menu_cell(Box area, int index, int columns, int rows, float gap);
/* An item with no box takes the next row. */
void menu_add(Menu *menu, Item item);
/* Keeps a phrase for as long as the menu lasts. */
const char *menu_keep(Menu *menu, Phrase phrase);

Item item_button(const Ui *ui, Saying label, void (*act)(Ui *ui, int argument), int argument);
Item item_choice(const Ui *ui, Saying label, int *value, Saying first_name, int count, Saying help);

/* `point` is the intent's, in the panel's units. Returns the sound to answer with, and sets
 * `activated` if a button was chosen. */
SoundId menu_respond(const Menu *menu, MenuCursor *cursor, IntentKind intent, Vec2 point,
                     const Item **activated);
void menu_draw(const Ui *ui, const Menu *menu, const Pen *pen, int focus);

/* The part of an item that shows its value, and a slider's place along its track, 0 to 1. */
Box item_value_box(const Item *item);
Box item_track(const Item *item);
float item_position(const Item *item);

#endif
