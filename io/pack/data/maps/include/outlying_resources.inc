/* An equal share of mines, relics and predators beyond each player's home. */

<OBJECTS_GENERATION>
create_object GOLD {
    number_of_objects 4  set_tight_grouping
    set_place_for_every_player  set_gaia_object_only  set_fair_placement
    min_distance_to_players 32  max_distance_to_players 37
    min_distance_group_placement 5  avoid_forest_zone 3  min_distance_to_map_edge 4  max_distance_to_other_zones 3
}
create_object STONE {
    number_of_objects 3  set_tight_grouping
    set_place_for_every_player  set_gaia_object_only  set_fair_placement
    min_distance_to_players 32  max_distance_to_players 37
    min_distance_group_placement 5  avoid_forest_zone 3  min_distance_to_map_edge 4  max_distance_to_other_zones 3
}
create_object RELIC {
    number_of_objects 2
    set_place_for_every_player  set_gaia_object_only  set_fair_placement
    min_distance_to_players 30  max_distance_to_players 38
    temp_min_distance_group_placement 16  min_distance_to_map_edge 3
}
create_object PREDATOR {
    number_of_objects 1
    set_place_for_every_player  set_gaia_object_only  set_fair_placement
    min_distance_to_players 36  max_distance_to_players 44
    temp_min_distance_group_placement 12
}
