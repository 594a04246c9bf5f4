/* The text that scores and progress are kept in: a line with the kind and version, a line for each
 * entry, and a line that counts them. An entry ends with its own checksum, so the whole ones can be
 * saved from a damaged file. */
#ifndef STORE_LEDGER_H
#define STORE_LEDGER_H

#include "base/text.h"
#include "store/run.h"

enum { MAX_LEDGER_BYTES = 16 << 10 };

typedef struct {
    char text[MAX_LEDGER_BYTES];
    size_t length;
    int entries;
} Ledger;

void ledger_begin(Ledger *ledger, const char *kind, int version);
void ledger_add(Ledger *ledger, const char *format, ...) PRINTF_LIKE(2);
void ledger_end(Ledger *ledger);

/* An entry being read. A word that is missing or out of range reads as the least value, and spoils it. */
typedef struct {
    Text rest;
    bool spoiled;
} Entry;

/* Takes the next word only if it is this one. */
bool entry_is(Entry *entry, const char *word);
int entry_whole(Entry *entry, int low, int high);
int entry_choice(Entry *entry, const char *const *choices);
uint64_t entry_number(Entry *entry, uint64_t most);

/* Calls `take` for every entry whose checksum is right, even after one that isn't. */
typedef bool EntryTaker(void *context, Entry *entry);
Reading ledger_read(Text text, const char *kind, int version, EntryTaker *take, void *context, Error *error);

extern const char *const MOVEMENT_RULE_NAMES[MOVEMENT_RULES + 1];

#endif
