/* Which cells of a grid over the window are painted solid. */
#ifndef GFX_COVERAGE_H
#define GFX_COVERAGE_H

#include "gfx/cells.h"
#include "gfx/draw_list.h"

enum { COVERAGE_SIDE = MOST_CELLS, COVERAGE_WORDS = COVERAGE_SIDE / 64 };

typedef struct {
    Box reach;             /* pixels; holds all that is solid */
    Vec2 origin;           /* the grid's top left */
    float cell, per_pixel; /* a cell's side, and one over that */
    int columns, rows;
    uint64_t solid[COVERAGE_WORDS][COVERAGE_SIDE];
} Coverage;

void coverage_start(Coverage *coverage, Box window);
/* Marks the cells that are wholly solid. */
void coverage_add(Coverage *coverage, const Occluder *occluder);
/* Those that the box touches. */
Cells coverage_cells(const Coverage *coverage, Box box);
/* True also of what is outside the grid. */
bool coverage_hides(const Coverage *coverage, Box box);

/* The open cells within some others. */
typedef struct {
    Cells whole;              /* the least that holds them all */
    Span rows[COVERAGE_SIDE]; /* the same for each row of that */
    int gap_left, gap_right;  /* the widest run of columns between them that has none */
} Openings;

void coverage_find_openings(const Coverage *coverage, Cells cells, Openings *openings);
Box coverage_box(const Coverage *coverage, Cells cells);

#endif
