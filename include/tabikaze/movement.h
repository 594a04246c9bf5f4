/* Tabikaze's two movement rules. Plain C with no state; needs only libm. */
#ifndef TABIKAZE_MOVEMENT_H
#define TABIKAZE_MOVEMENT_H

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    float x, y;
} TkVec2;

typedef enum {
    TK_MOVE_CONSTANT, /* a straight line, at the same speed in every direction */
    TK_MOVE_HARRIER   /* each axis limited on its own: 45 degrees first, then along one axis */
} TkMoveMode;

/* Takes one step of at most `limit` from `from` towards `target` and returns the new position,
 * which is exactly `target` once that is within reach. The step is measured by its length under
 * TK_MOVE_CONSTANT and by its longer axis under TK_MOVE_HARRIER.
 *
 * A target that isn't finite, or a limit that isn't positive, returns `from`. */
TkVec2 tk_move_step(TkVec2 from, TkVec2 target, float limit, TkMoveMode mode);

#ifdef __cplusplus
}
#endif

#endif
