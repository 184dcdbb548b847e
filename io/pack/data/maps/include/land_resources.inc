/* Archive file 54103: as 54102, with the animals and trees of two more climates. */

if TROPICAL_MAP
    #const STANDARD_HERD TURKEY
    #const STANDARD_BOAR JAVELINA
    #const STANDARD_WOLF JAGUAR
    #const STANDARD_BIRD MACAW
elseif FROZEN_MAP
    #const STANDARD_TREE SNOWPINETREE
endif
#include_drs land_and_water_resources.inc
