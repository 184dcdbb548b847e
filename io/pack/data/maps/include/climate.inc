/* Names for the ground, trees and animals of one climate. Define DRY_CLIMATE, ALPINE_CLIMATE or TROPICAL_CLIMATE
   first; with none of them the climate is temperate. The first #const of a name stays. */

if DRY_CLIMATE
    #const GROUND DIRT2
    #const GROUND_B DIRT3
    #const GROUND_C DIRT
    #const GROUND_D GRASS3
    #const WOODS PALM_DESERT
    #const WOODS_B PINE_FOREST
    #const WOODS_C FOREST
    #const LONE_TREE PALMTREE
    #const LONE_TREE_B OAKTREE
    #const WILD_PLANT CACTUS
elseif ALPINE_CLIMATE
    #const GROUND GRASS2
    #const GROUND_B GRASS
    #const GROUND_C GRASS3
    #const GROUND_D DIRT3
    #const WOODS PINE_FOREST
    #const WOODS_B FOREST
    #const WOODS_C 20
    #const LONE_TREE PINETREE
    #const LONE_TREE_B OAKTREE
elseif TROPICAL_CLIMATE
    #const WOODS JUNGLE
    #const WOODS_B BAMBOO
    #const WOODS_C PALM_DESERT
    #const LONE_TREE PALMTREE
    #const LONE_TREE_B BAMBOO_TREE
    #const HERD_ANIMAL TURKEY
    #const TUSKED_ANIMAL JAVELINA
    #const PREDATOR JAGUAR
endif

#const GROUND GRASS
#const GROUND_B GRASS3
#const GROUND_C GRASS2
#const GROUND_D DIRT3
#const WOODS FOREST
#const WOODS_B PINE_FOREST
#const WOODS_C 20 /* oak forest */
#const LONE_TREE OAKTREE
#const LONE_TREE_B PINETREE
#const WILD_PLANT FLOWERS_1
#const HERD_ANIMAL SHEEP
#const TUSKED_ANIMAL BOAR
#const PREDATOR WOLF
