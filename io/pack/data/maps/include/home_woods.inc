/* Three woods of the same size at the same distance for each player, on GROUND. On a crowded map they are smaller and nearer. */

<TERRAIN_GENERATION>
if CROWDED_MAP
    create_terrain WOODS {
        base_terrain GROUND  clumps_for_every_player 12 17  number_of_clumps 3  number_of_tiles 140
        min_distance_to_starts 7  spacing_to_other_terrain_types 1  clumping_factor 20
    }
else
    create_terrain WOODS {
        base_terrain GROUND  clumps_for_every_player 17 22  number_of_clumps 2  number_of_tiles 240
        min_distance_to_starts 11  spacing_to_other_terrain_types 3  clumping_factor 12
    }
    create_terrain WOODS_B {
        base_terrain GROUND  clumps_for_every_player 18 27  number_of_clumps 1  number_of_tiles 110
        min_distance_to_starts 12  spacing_to_other_terrain_types 4  clumping_factor 12
    }
endif
