/* The terminal that the game was started from, if there is one. */
#ifndef PLATFORM_TERMINAL_H
#define PLATFORM_TERMINAL_H

/* On Windows a program that opens no console window must ask for its parent's. */
void terminal_join(void);
/* Repeats an error in a message box, unless standard error goes to a terminal or down a pipe. */
void terminal_stand_in(const char *message);

#endif
