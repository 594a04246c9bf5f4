// The shared modelling tools, and the colours of Children's Day.
#include "../kyoto/shapes.inc"

#declare FiveColours = array[5] { <.12,.4,.9>, <.95,.2,.12>, <1,.84,.15>, <1,1,1>, <.15,.72,.35> };
#declare Straw = <.95,.76,.36>;
#declare Timber = <.42,.25,.16>;
