/* What lies far from every player, where the map has room for it. */

<OBJECTS_GENERATION>
create_object RELIC { set_fair_placement  min_distance_to_players 40  min_distance_to_map_edge 12 }
create_object GOLD {
    number_of_objects 4  set_tight_grouping  set_scaling_to_map_size  set_fair_placement
    min_distance_to_players 50  temp_min_distance_group_placement 25  min_distance_group_placement 6  avoid_forest_zone 2
}
if GIGANTIC_MAP
    create_object STONE {
        number_of_objects 4  set_tight_grouping  set_scaling_to_map_size  set_fair_placement
        min_distance_to_players 56  temp_min_distance_group_placement 30  min_distance_group_placement 6  avoid_forest_zone 2
    }
    create_object DEER { number_of_objects 3  set_loose_grouping  set_scaling_to_map_size  set_fair_placement  min_distance_to_players 56 }
endif
