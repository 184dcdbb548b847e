/* Fish along the shores and in the open water, evenly spread. */

<OBJECTS_GENERATION>
create_object SHORE_FISH { number_of_objects 99999  terrain_to_place_on WATER  temp_min_distance_group_placement 8 }
create_object SALMON  { number_of_objects 99999  terrain_to_place_on MED_WATER   temp_min_distance_group_placement 9 }
create_object MARLIN1 { number_of_objects 99999  terrain_to_place_on DEEP_WATER  temp_min_distance_group_placement 11 }
