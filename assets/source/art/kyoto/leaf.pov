// A falling leaf, in three of autumn's colours.
#include "maple_leaf.inc"
Frame(y*.2, 2)
#declare Dyes = array[3] { <1,.3,.12>, <1,.6,.14>, <1,.82,.25> };
union {
  object { MapleLeaf } cylinder { 0, <.08,-.6,0>, .04 }
  Paint(Dyes[FrameIndex], finish { emission .7 diffuse .4 })
}
