// A scrap of coloured paper.
#include "shapes.inc"
Frame(<0,0,0>, 2)
box { <-.7,-.42,0>, <.7,.42,.01> rotate z*FrameIndex*35 Paint(FiveColours[FrameIndex], Lit) }
