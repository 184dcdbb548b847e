/* Broad, gentle hills on GROUND, and low rises nearer the towns. */

<ELEVATION_GENERATION>
create_elevation 4 {
    base_terrain GROUND  number_of_tiles 1100  number_of_clumps 3
    set_scale_by_area  spacing 2  min_distance_to_starts 20
}
create_elevation 2 {
    base_terrain GROUND  number_of_tiles 500  number_of_clumps 5
    set_scale_by_area  spacing 2  min_distance_to_starts 13
}
