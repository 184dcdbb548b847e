/* Joins the players by land, with fords where water lies between them. It goes before passes.inc. */

<CONNECTION_GENERATION>
create_connect_all_players_land {
    terrain_cost WATER 5  terrain_cost MED_WATER 8  terrain_cost DEEP_WATER 12
    terrain_size WATER 3 0  terrain_size MED_WATER 3 0  terrain_size DEEP_WATER 3 0
    terrain_size GROUND 0 0  terrain_size GROUND_B 0 0  terrain_size GROUND_C 0 0  terrain_size GROUND_D 0 0
    terrain_size DIRT 0 0  terrain_size BEACH 0 0  terrain_size SHALLOW 0 0
    terrain_size WOODS 0 0  terrain_size WOODS_B 0 0  terrain_size WOODS_C 0 0
    replace_terrain WATER SHALLOW  replace_terrain MED_WATER SHALLOW  replace_terrain DEEP_WATER SHALLOW
}
