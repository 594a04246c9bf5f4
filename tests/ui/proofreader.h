/* Proofreads what is really drawn, on the screen of a 5-inch phone held either way. */
#ifndef TESTS_UI_PROOFREADER_H
#define TESTS_UI_PROOFREADER_H

#include "support/game.h"
#include "ui/screens.h"

/* By then every banner has gone and every entrance is over. */
enum { SETTLED_TICKS = 600 };

typedef struct {
    App *app;
    int faults;
    bool may_overlap, quiet;
} Proof;

extern Proof proof;

/* A cmocka test's setup. */
int proof_start(void **state);
/* Opens the stage in each language and each shape of window, and calls `read`. */
void proof_in_every_setting(int stage, void (*read)(Ui *ui));

void proof_read_screen(void);
/* With each item in focus, and each choice at each of its values. */
void proof_read_every_item(void);
/* With that text on the coach's card. */
void proof_read_tip(Ui *ui, const char *text);
/* The game's draw list, emptied. Text that is drawn into it is proofread. */
DrawList *proof_fresh_list(void);

void proof_check_glyphs(Text text);
/* Counts a fault, and prints it unless it has been printed before. */
void proof_fault(const char *what, Text text, float figure);

#endif
