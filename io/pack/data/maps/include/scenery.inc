/* Lone trees and wild plants in the open. */

<OBJECTS_GENERATION>
create_object LONE_TREE {
    number_of_objects 14  set_scaling_to_map_size  set_fair_placement
    min_distance_to_players 16  temp_min_distance_group_placement 3
}
create_object LONE_TREE_B {
    number_of_objects 6  set_scaling_to_map_size  set_fair_placement
    min_distance_to_players 16  temp_min_distance_group_placement 3
}
create_object WILD_PLANT {
    number_of_objects 3  number_of_groups 8  group_variance 2  group_placement_radius 2  set_scaling_to_map_size
    set_circular_placement  min_distance_to_players 14  terrain_to_place_on GROUND_C
}
