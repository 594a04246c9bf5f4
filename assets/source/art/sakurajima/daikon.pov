// The giant round radish that grows in Sakurajima's ash.
#include "basalt.inc"
Stand(2.1)

sphere { 0, 1 scale <.68,.55,.6> translate y*.42 clipped_by { plane { -y, 0 } } texture { Ivory } }
object { Plumes(7, -72, 72, 1.05, .2, <.12,.45,.2>, <.45,.8,.3>) translate y*.8 }
#for (Stone, -2, 2) object { Boulder() scale <.26,.15,.2> translate <Stone*.3,.12,-.55>
  Basalt(.5, .03) } #end
