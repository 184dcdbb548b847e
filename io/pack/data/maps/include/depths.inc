/* Deeper water away from the shores. Docks stand on the shallowest kind, which stays along every coast. */

<TERRAIN_GENERATION>
create_terrain MED_WATER  { base_terrain WATER      land_percent 100  number_of_clumps 30  spacing_to_other_terrain_types 4 }
create_terrain DEEP_WATER {
    base_terrain MED_WATER  land_percent 30  number_of_clumps 4
    spacing_to_other_terrain_types 3  set_scale_by_groups
}
