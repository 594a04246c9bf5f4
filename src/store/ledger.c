#include "store/ledger.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/hash.h"

enum { LINE_SIZE = 192, CHECK_DIGITS = 8 };

const char *const MOVEMENT_RULE_NAMES[] = {"constant", "harrier", NULL};

static void write_check(char check[CHECK_DIGITS + 1], Text entry)
{
    uint64_t hash = hash_bytes(HASH_START, entry.start, entry.length);
    snprintf(check, CHECK_DIGITS + 1, "%08x", (unsigned)(uint32_t)(hash ^ hash >> 32));
}

static void put_line(Ledger *ledger, const char *first, const char *second)
{
    size_t room = sizeof ledger->text - ledger->length;
    int length = snprintf(ledger->text + ledger->length, room, "%s %s\n", first, second);
    ledger->length += (size_t)length < room ? (size_t)length : 0;
}

static void put_count(Ledger *ledger, const char *word, int count)
{
    char number[16];
    snprintf(number, sizeof number, "%d", count);
    put_line(ledger, word, number);
}

void ledger_begin(Ledger *ledger, const char *kind, int version)
{
    ledger->length = 0;
    ledger->entries = 0;
    put_count(ledger, kind, version);
}

void ledger_add(Ledger *ledger, const char *format, ...)
{
    char entry[LINE_SIZE], check[CHECK_DIGITS + 1];
    va_list values;
    va_start(values, format);
    vsnprintf(entry, sizeof entry, format, values);
    va_end(values);
    write_check(check, text_of(entry));
    put_line(ledger, entry, check);
    ledger->entries++;
}

void ledger_end(Ledger *ledger)
{
    put_count(ledger, "end", ledger->entries);
}

static Text take_word(Entry *entry)
{
    Text word;
    text_take_until(&entry->rest, ' ', &word);
    return word;
}

bool entry_is(Entry *entry, const char *word)
{
    Entry after = *entry;
    bool is = text_is(take_word(&after), word);
    if (is)
        *entry = after;
    return is;
}

uint64_t entry_number(Entry *entry, uint64_t most)
{
    Text word = take_word(entry);
    uint64_t number = 0;
    entry->spoiled |= !word.length;
    for (size_t i = 0; i < word.length && !entry->spoiled; i++) {
        uint64_t digit = (uint64_t)(unsigned char)word.start[i] - '0';
        entry->spoiled = digit > 9 || digit > most || number > (most - digit) / 10;
        number = entry->spoiled ? 0 : number * 10 + digit;
    }
    return number;
}

int entry_whole(Entry *entry, int low, int high)
{
    int whole = (int)entry_number(entry, (uint64_t)high);
    entry->spoiled |= whole < low;
    return max_i(whole, low);
}

int entry_choice(Entry *entry, const char *const *choices)
{
    for (int choice = 0; choices[choice]; choice++)
        if (entry_is(entry, choices[choice]))
            return choice;
    entry->spoiled = true;
    return 0;
}

static bool take_checked(Text line, EntryTaker *take, void *context)
{
    if (line.length <= CHECK_DIGITS || line.start[line.length - CHECK_DIGITS - 1] != ' ')
        return false;
    Entry entry = {{line.start, line.length - CHECK_DIGITS - 1}, false};
    char check[CHECK_DIGITS + 1];
    write_check(check, entry.rest);
    return text_is(text_after(line, line.length - CHECK_DIGITS), check) && take(context, &entry);
}

/* The number on a line of the form "WORD N", or -1. */
static int count_on(Text line, const char *word)
{
    Entry entry = {text_trim(line), false};
    int count = entry_is(&entry, word) ? entry_whole(&entry, 0, INT32_MAX) : -1;
    return entry.spoiled ? -1 : count;
}

Reading ledger_read(Text text, const char *kind, int version, EntryTaker *take, void *context, Error *error)
{
    Text line = text_of("");
    if (text.length >= 3 && memcmp(text.start, "\xEF\xBB\xBF", 3) == 0)
        text = text_after(text, 3);
    text_take_line(&text, &line);
    int its_version = count_on(line, kind);
    if (its_version > version) {
        error_set(error, "it needs a newer Tabikaze: its version is %d, and this one knows %d", its_version,
                  version);
        return READ_NEWER;
    }
    int bad_line = its_version < 1, entries = 0, counted = -1;
    for (int number = 2; text_take_line(&text, &line); number++) {
        if (count_on(line, "end") >= 0)
            counted = count_on(line, "end");
        else if (take_checked(text_trim(line), take, context))
            entries++;
        else if (text_trim(line).length && !bad_line)
            bad_line = number;
    }
    if (bad_line)
        error_set(error, "line %d is damaged", bad_line);
    else if (counted != entries)
        error_set(error, "some of its lines are missing");
    return bad_line || counted != entries ? READ_DAMAGED : READ_FINE;
}
