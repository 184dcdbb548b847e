/* Breaks up what is left of GROUND with its neighbours in colour. It goes after the woods. */

<TERRAIN_GENERATION>
create_terrain GROUND_B { base_terrain GROUND    land_percent 20  number_of_clumps 8   set_scale_by_groups  clumping_factor 6 }
create_terrain GROUND_C { base_terrain GROUND    land_percent 14  number_of_clumps 12  set_scale_by_groups  clumping_factor 6 }
create_terrain GROUND_D {
    base_terrain GROUND_B  land_percent 4  number_of_clumps 10  set_scale_by_groups  clumping_factor 8
    spacing_to_other_terrain_types 1
}
create_terrain DIRT {
    base_terrain GROUND_D  number_of_tiles 40  number_of_clumps 5  set_scale_by_groups
    spacing_to_other_terrain_types 1
}
