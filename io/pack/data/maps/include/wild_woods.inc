/* Forests and copses on GROUND, away from every start. On a crowded map they would all fall to those by the corners. */

<TERRAIN_GENERATION>
if CROWDED_MAP else
    create_terrain WOODS_C {
        base_terrain GROUND  number_of_tiles 330  number_of_clumps 3  set_scale_by_groups
        min_distance_to_starts 32  spacing_to_other_terrain_types 5  clumping_factor 10
    }
    create_terrain WOODS_B {
        base_terrain GROUND  number_of_tiles 130  number_of_clumps 2  set_scale_by_groups
        min_distance_to_starts 32  spacing_to_other_terrain_types 5  clumping_factor 10
    }
    create_terrain WOODS {
        base_terrain GROUND  number_of_tiles 70  number_of_clumps 4  set_scale_by_groups
        min_distance_to_starts 30  spacing_to_other_terrain_types 5
    }
endif
