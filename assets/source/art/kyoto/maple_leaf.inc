// A seven-lobed maple leaf of radius 1, facing -z.
#include "shapes.inc"

#declare MapleLeaf = mesh {
  #for (Lobe, -3, 3) #for (Side, -1, 1, 2)
    #local Long = 1 - .055*Lobe*Lobe;
    triangle { 0, vrotate(y*Long, z*Lobe*41), vrotate(<Side*.2,.5,.07>*Long, z*Lobe*41) }
  #end #end
}
