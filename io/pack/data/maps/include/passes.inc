/* Makes sure that no forest shuts a player off by land. Trees are cut only where there is no way round. */

<CONNECTION_GENERATION>
create_connect_all_players_land {
    terrain_cost WATER 0  terrain_cost MED_WATER 0  terrain_cost DEEP_WATER 0
    terrain_cost WOODS 60  terrain_cost WOODS_B 60  terrain_cost WOODS_C 60
    terrain_size WOODS 2 0  terrain_size WOODS_B 2 0  terrain_size WOODS_C 2 0
    terrain_size GROUND 0 0  terrain_size GROUND_B 0 0  terrain_size GROUND_C 0 0  terrain_size GROUND_D 0 0
    terrain_size DIRT 0 0  terrain_size BEACH 0 0
    replace_terrain WOODS LEAVES  replace_terrain WOODS_B LEAVES  replace_terrain WOODS_C LEAVES
}
