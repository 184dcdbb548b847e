/* Archive file 54102: the usual start, and more resources between the players. It places no fish. */

#include_drs standard_start.inc

if TINY_MAP
    #const STANDARD_GOLDS 2  #const STANDARD_STONES 1  #const STANDARD_FORAGES 0
elseif SMALL_MAP
    #const STANDARD_GOLDS 2  #const STANDARD_STONES 1  #const STANDARD_FORAGES 0
elseif MEDIUM_MAP
    #const STANDARD_GOLDS 3  #const STANDARD_STONES 2  #const STANDARD_FORAGES 0
elseif LARGE_MAP
    #const STANDARD_GOLDS 3  #const STANDARD_STONES 3  #const STANDARD_FORAGES 1
elseif HUGE_MAP
    #const STANDARD_GOLDS 4  #const STANDARD_STONES 4  #const STANDARD_FORAGES 2
elseif GIGANTIC_MAP
    #const STANDARD_GOLDS 5  #const STANDARD_STONES 5  #const STANDARD_FORAGES 3
endif
create_object GOLD {
    number_of_objects 4  number_of_groups STANDARD_GOLDS  group_variance 1  set_tight_grouping
    min_distance_to_players 40  min_distance_group_placement 9
}
create_object STONE {
    number_of_objects 4  number_of_groups STANDARD_STONES  set_tight_grouping
    min_distance_to_players 40  min_distance_group_placement 9
}
create_object FORAGE {
    number_of_objects 5  number_of_groups STANDARD_FORAGES  set_tight_grouping
    min_distance_to_players 40  min_distance_group_placement 9
}
create_object STANDARD_WOLF {
    number_of_objects 2  number_of_groups 3  group_variance 1  set_scaling_to_map_size  min_distance_to_players 40
}
