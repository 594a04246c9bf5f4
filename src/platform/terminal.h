/* The terminal that the game was started from, if there is one. */
#ifndef PLATFORM_TERMINAL_H
#define PLATFORM_TERMINAL_H

typedef struct {
    unsigned code_page; /* to be put back; 0 for none */
} Terminal;

/* On Windows a program that opens no console window must ask for its parent's. */
Terminal terminal_join(void);
void terminal_leave(Terminal terminal);
/* Repeats an error in a message box, unless standard error goes to a terminal or down a pipe. */
void terminal_stand_in(const char *message);

#endif
