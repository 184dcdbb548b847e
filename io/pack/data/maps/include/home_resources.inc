/* The same food, gold, stone and lone trees at the same distances for each player. With POOR_HOME defined there is
   only one mine of each kind. */

#const SECOND_MINES_FROM 21
#const SECOND_MINES_TO 24

<OBJECTS_GENERATION>
create_object FORAGE {
    number_of_objects 6  set_tight_grouping
    set_place_for_every_player  set_gaia_object_only  set_fair_placement
    min_distance_to_players 10  max_distance_to_players 11
    min_distance_group_placement 5  avoid_forest_zone 2  min_distance_to_map_edge 4  max_distance_to_other_zones 3
}
create_object GOLD {
    number_of_objects 7  set_tight_grouping
    set_place_for_every_player  set_gaia_object_only  set_fair_placement
    min_distance_to_players 13  max_distance_to_players 15
    min_distance_group_placement 5  avoid_forest_zone 3  min_distance_to_map_edge 4  max_distance_to_other_zones 3
}
create_object STONE {
    number_of_objects 5  set_tight_grouping
    set_place_for_every_player  set_gaia_object_only  set_fair_placement
    min_distance_to_players 15  max_distance_to_players 17
    min_distance_group_placement 5  avoid_forest_zone 3  min_distance_to_map_edge 4  max_distance_to_other_zones 3
}
if POOR_HOME else
    create_object GOLD {
        number_of_objects 4  set_tight_grouping
        set_place_for_every_player  set_gaia_object_only  set_fair_placement
        min_distance_to_players SECOND_MINES_FROM  max_distance_to_players SECOND_MINES_TO
        min_distance_group_placement 5  avoid_forest_zone 3  min_distance_to_map_edge 4  max_distance_to_other_zones 3
    }
    create_object STONE {
        number_of_objects 4  set_tight_grouping
        set_place_for_every_player  set_gaia_object_only  set_fair_placement
        min_distance_to_players SECOND_MINES_FROM  max_distance_to_players SECOND_MINES_TO
        min_distance_group_placement 5  avoid_forest_zone 3  min_distance_to_map_edge 4  max_distance_to_other_zones 3
    }
    create_object GOLD {
        number_of_objects 4  set_tight_grouping
        set_place_for_every_player  set_gaia_object_only  set_fair_placement
        min_distance_to_players 25  max_distance_to_players 28
        min_distance_group_placement 5  avoid_forest_zone 3  min_distance_to_map_edge 4  max_distance_to_other_zones 3
    }
endif
create_object LONE_TREE {
    number_of_objects 2
    set_place_for_every_player  set_gaia_object_only  set_fair_placement
    min_distance_to_players 5  max_distance_to_players 6
    temp_min_distance_group_placement 3
}
create_object LONE_TREE {
    number_of_objects 3
    set_place_for_every_player  set_gaia_object_only  set_fair_placement
    min_distance_to_players 7  max_distance_to_players 8
    temp_min_distance_group_placement 3
}
create_object HERD_ANIMAL {
    number_of_objects 4  set_loose_grouping  group_placement_radius 2
    set_place_for_every_player  set_gaia_object_only  set_fair_placement
    min_distance_to_players 6  max_distance_to_players 7
}
create_object HERD_ANIMAL {
    number_of_objects 2  number_of_groups 2  set_loose_grouping  group_placement_radius 2
    set_place_for_every_player  set_gaia_object_only  set_fair_placement
    min_distance_to_players 16  max_distance_to_players 22
    temp_min_distance_group_placement 10
}
create_object TUSKED_ANIMAL {
    number_of_objects 2
    set_place_for_every_player  set_gaia_object_only  set_fair_placement
    min_distance_to_players 16  max_distance_to_players 19
    temp_min_distance_group_placement 10  avoid_forest_zone 1
}
create_object DEER {
    number_of_objects 4  set_loose_grouping  group_placement_radius 2
    set_place_for_every_player  set_gaia_object_only  set_fair_placement
    min_distance_to_players 19  max_distance_to_players 23
    avoid_forest_zone 2
}
