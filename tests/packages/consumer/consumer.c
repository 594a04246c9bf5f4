#include <stdio.h>
#include <tabikaze/movement.h>

int main(void)
{
    TkVec2 from = {0, 0}, target = {30, 40};
    TkVec2 constant = tk_move_step(from, target, 5, TK_MOVE_CONSTANT);
    TkVec2 harrier = tk_move_step(from, target, 5, TK_MOVE_HARRIER);
    printf("%g %g, %g %g\n", constant.x, constant.y, harrier.x, harrier.y);
    return 0;
}
