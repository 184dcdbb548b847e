/* The part that the three standard include files share: each player's town, food, stone and lone trees, and the
   relics and birds. */

if DESERT_MAP
    #const STANDARD_TREE PALMTREE
elseif ALPINE_MAP
    #const STANDARD_TREE PINETREE
elseif ASIAN_MAP
    #const STANDARD_TREE BAMBOO_TREE
endif
#const STANDARD_TREE OAKTREE
#const STANDARD_HERD SHEEP
#const STANDARD_BOAR BOAR
#const STANDARD_WOLF WOLF
#const STANDARD_BIRD HAWK

create_object TOWN_CENTER { set_place_for_every_player  min_distance_to_players 0  max_distance_to_players 0 }
create_object VILLAGER { set_place_for_every_player  min_distance_to_players 6  max_distance_to_players 6 }
create_object SCOUT { set_place_for_every_player  min_distance_to_players 7  max_distance_to_players 9 }
if REGICIDE
    create_object VILLAGER { number_of_objects 7  set_place_for_every_player  min_distance_to_players 6  max_distance_to_players 6 }
    create_object KING { set_place_for_every_player  min_distance_to_players 6  max_distance_to_players 6 }
    create_object CASTLE { set_place_for_every_player  min_distance_to_players 10  max_distance_to_players 10 }
endif
create_object STANDARD_TREE {
    number_of_objects 2  min_distance_group_placement 2
    set_place_for_every_player  set_gaia_object_only  min_distance_to_players 4  max_distance_to_players 5
}
create_object STANDARD_TREE {
    number_of_objects 3  min_distance_group_placement 2
    set_place_for_every_player  set_gaia_object_only  min_distance_to_players 6  max_distance_to_players 8
}
create_object STANDARD_HERD {
    number_of_objects 4  set_loose_grouping
    set_place_for_every_player  set_gaia_object_only  min_distance_to_players 10  max_distance_to_players 12
}
create_object FORAGE {
    number_of_objects 6  set_tight_grouping  min_distance_group_placement 6
    set_place_for_every_player  set_gaia_object_only  min_distance_to_players 10  max_distance_to_players 12
}
if STANDARD_LESS_GOLD
    create_object GOLD {
        number_of_objects 4  set_tight_grouping  min_distance_group_placement 4
        set_place_for_every_player  set_gaia_object_only  min_distance_to_players 7  max_distance_to_players 12
    }
    create_object GOLD {
        number_of_objects 3  set_tight_grouping  min_distance_group_placement 7  max_distance_to_other_zones 7
        set_place_for_every_player  set_gaia_object_only  min_distance_to_players 18  max_distance_to_players 24
    }
else
    create_object GOLD {
        number_of_objects 7  set_tight_grouping  min_distance_group_placement 7  max_distance_to_other_zones 7
        set_place_for_every_player  set_gaia_object_only  min_distance_to_players 12  max_distance_to_players 16
    }
    create_object GOLD {
        number_of_objects 4  set_tight_grouping  min_distance_group_placement 7  max_distance_to_other_zones 7
        set_place_for_every_player  set_gaia_object_only  min_distance_to_players 18  max_distance_to_players 26
    }
    create_object GOLD {
        number_of_objects 4  set_tight_grouping  min_distance_group_placement 7  max_distance_to_other_zones 7
        set_place_for_every_player  set_gaia_object_only  min_distance_to_players 25  max_distance_to_players 35
    }
endif
create_object STONE {
    number_of_objects 5  set_tight_grouping  min_distance_group_placement 7  max_distance_to_other_zones 7
    set_place_for_every_player  set_gaia_object_only  min_distance_to_players 14  max_distance_to_players 18
}
create_object STONE {
    number_of_objects 4  set_tight_grouping  min_distance_group_placement 7  max_distance_to_other_zones 7
    set_place_for_every_player  set_gaia_object_only  min_distance_to_players 20  max_distance_to_players 26
}
create_object STANDARD_HERD {
    number_of_objects 2  number_of_groups 2  set_loose_grouping
    set_place_for_every_player  set_gaia_object_only  min_distance_to_players 14  max_distance_to_players 30
}
create_object DEER {
    number_of_objects 4  group_variance 1  set_loose_grouping
    set_place_for_every_player  set_gaia_object_only  min_distance_to_players 14  max_distance_to_players 30
}
create_object STANDARD_BOAR {
    number_of_objects 2  temp_min_distance_group_placement 6
    set_place_for_every_player  set_gaia_object_only  min_distance_to_players 16  max_distance_to_players 22
}
create_object STANDARD_WOLF {
    number_of_objects 2
    set_place_for_every_player  set_gaia_object_only  min_distance_to_players 30  max_distance_to_players 40
}
create_object RELIC { number_of_objects 5  min_distance_to_players 25  temp_min_distance_group_placement 20 }
create_object STANDARD_BIRD { number_of_objects 6  set_scaling_to_map_size }
