/* Shorthand for the tables of the grammar. */
#ifndef STAGE_FIELDS_H
#define STAGE_FIELDS_H

#include "stage/grammar.h"

/* A table that uses these defines OWNER as the struct that its fields fill. */
#define AT(word, kind, member) .name = (word), .type = (kind), .offset = offsetof(OWNER, member)
#define RANGE(least, most, usual) .low = (least), .high = (most), .initial = (usual)
#define NUMBER(word, member, least, most, usual) AT(word, FIELD_NUMBER, member), RANGE(least, most, usual)
#define WHOLE(word, member, least, most, usual) AT(word, FIELD_WHOLE, member), RANGE(least, most, usual)
#define SECONDS(word, member, least, most, usual) AT(word, FIELD_SECONDS, member), RANGE(least, most, usual)
#define DEGREES(word, member) AT(word, FIELD_DEGREES, member), RANGE(-3600, 3600, 0)
#define LENGTH(word, member) NUMBER(word, member, -20000, 20000, 0)
#define SCORE(word, member) WHOLE(word, member, 0, 10000000, 0)
#define FLAG(word, member) AT(word, FIELD_FLAG, member)
#define CHOICE(word, member, names) AT(word, FIELD_CHOICE, member), .choices = (names)
#define COLOUR(word, member, usual) AT(word, FIELD_COLOUR, member), .initial = (usual)
#define TITLE(word, member) AT(word, FIELD_TITLE, member)
#define ASSET(word, member) AT(word, FIELD_ASSET, member)
#define REFERENCE(word, member, to) AT(word, FIELD_REFERENCE, member), .table = &(to)
#define LIST(word, of) .name = (word), .type = FIELD_LIST, .table = &(of)
#define TABLE(noun, record, holder, array, item, count, capacity)                                            \
    {                                                                                                        \
        noun, &(record), offsetof(holder, array), sizeof(item), offsetof(holder, count), capacity            \
    }

/* Nothing aimed at the hero may arrive sooner than a player can answer it. */
#define LEAST_FLIGHT 0.75
/* Above the head of a hero at the top of the reach. */
#define LOWEST_CEILING 360

#endif
