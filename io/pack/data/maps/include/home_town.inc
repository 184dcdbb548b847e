/* What each player owns at the start. */

<OBJECTS_GENERATION>
create_object TOWN_CENTER { set_place_for_every_player  max_distance_to_players 0 }
create_object VILLAGER { set_place_for_every_player  set_fair_placement  min_distance_to_players 4  max_distance_to_players 5 }
create_object SCOUT    { set_place_for_every_player  set_fair_placement  min_distance_to_players 6  max_distance_to_players 8 }
if REGICIDE
    create_object VILLAGER {
        number_of_objects 7  set_place_for_every_player  set_fair_placement
        min_distance_to_players 4  max_distance_to_players 6
    }
    create_object KING   { set_place_for_every_player  set_fair_placement  min_distance_to_players 4  max_distance_to_players 6 }
    create_object CASTLE { set_place_for_every_player  set_fair_placement  min_distance_to_players 9  max_distance_to_players 10 }
endif
