// The keywords of the random map language: their spelling, their arguments and where they belong. For sim/mapgen/.
#pragma once

#include "core/words.h"

enum {
    TERRAIN_IDS = 256
};

// Where a keyword has an effect, as bits.
typedef enum Scope {
    IN_SETUP = 1 << 0,
    IN_LANDS = 1 << 1,
    IN_HILLS = 1 << 2,
    IN_CLIFFS = 1 << 3,
    IN_TERRAINS = 1 << 4,
    IN_CONNECTIONS = 1 << 5,
    IN_OBJECTS = 1 << 6,
    IN_ANY = (1 << 7) - 1,
    IN_CLUMPS = IN_HILLS | IN_TERRAINS
} Scope;

typedef enum Role {
    ROLE_READER,     // obeyed while reading: names, branches and includes
    ROLE_BRACE,      // opens or closes an item's attributes
    ROLE_SECTION,    // its scope is the one that it starts
    ROLE_ITEM,       // starts an item
    ROLE_ATTRIBUTE,  // between an item's braces
    ROLE_SETTING,    // outside braces, for the whole map
    ROLE_INERT,      // has never had an effect
    ROLE_UNSUPPORTED // of a later dialect
} Role;

// Arguments, a letter each: 'n' a number, 'c' a constant, 't' a terrain below TERRAIN_IDS, 'w' any word.
#define KEYWORDS(X)                                                                       \
    X(DEFINE, "#define", "w", READER, IN_ANY)                                             \
    X(UNDEFINE, "#undefine", "w", INERT, IN_ANY)                                          \
    X(CONST, "#const", "wn", READER, IN_ANY)                                              \
    X(INCLUDE, "#include", "w", READER, IN_ANY)                                           \
    X(INCLUDE_DRS, "#include_drs", "w", READER, IN_ANY)                                   \
    X(IF, "if", "w", READER, IN_ANY)                                                      \
    X(ELSEIF, "elseif", "w", READER, IN_ANY)                                              \
    X(ELSE, "else", "", READER, IN_ANY)                                                   \
    X(ENDIF, "endif", "", READER, IN_ANY)                                                 \
    X(START_RANDOM, "start_random", "", READER, IN_ANY)                                   \
    X(PERCENT_CHANCE, "percent_chance", "n", READER, IN_ANY)                              \
    X(END_RANDOM, "end_random", "", READER, IN_ANY)                                       \
    X(OPEN, "{", "", BRACE, IN_ANY)                                                       \
    X(CLOSE, "}", "", BRACE, IN_ANY)                                                      \
    X(SETUP_SECTION, "<PLAYER_SETUP>", "", SECTION, IN_SETUP)                             \
    X(LAND_SECTION, "<LAND_GENERATION>", "", SECTION, IN_LANDS)                           \
    X(HILL_SECTION, "<ELEVATION_GENERATION>", "", SECTION, IN_HILLS)                      \
    X(CLIFF_SECTION, "<CLIFF_GENERATION>", "", SECTION, IN_CLIFFS)                        \
    X(TERRAIN_SECTION, "<TERRAIN_GENERATION>", "", SECTION, IN_TERRAINS)                  \
    X(CONNECTION_SECTION, "<CONNECTION_GENERATION>", "", SECTION, IN_CONNECTIONS)         \
    X(OBJECT_SECTION, "<OBJECTS_GENERATION>", "", SECTION, IN_OBJECTS)                    \
    X(RANDOM_PLACEMENT, "random_placement", "", INERT, IN_ANY)                            \
    X(MIN_DISTANCE, "min_distance", "", INERT, IN_ANY)                                    \
    X(MAX_DISTANCE, "max_distance", "", INERT, IN_ANY)                                    \
    X(SET_POSITION, "set_position", "", INERT, IN_ANY)                                    \
    X(PERCENT_OF_LAND, "percent_of_land", "n", INERT, IN_ANY)                             \
    X(MAP_TYPE, "ai_info_map_type", "c", SETTING, IN_ANY)                                 \
    X(CREATE_PLAYER_LANDS, "create_player_lands", "", ITEM, IN_LANDS)                     \
    X(CREATE_LAND, "create_land", "", ITEM, IN_LANDS)                                     \
    X(BASE_TERRAIN, "base_terrain", "t", ATTRIBUTE, IN_CLUMPS)                            \
    X(TERRAIN_TYPE, "terrain_type", "t", ATTRIBUTE, IN_LANDS)                             \
    X(LAND_PERCENT, "land_percent", "n", ATTRIBUTE, IN_LANDS | IN_TERRAINS)               \
    X(TILES, "number_of_tiles", "n", ATTRIBUTE, IN_LANDS | IN_CLUMPS)                     \
    X(BASE_SIZE, "base_size", "n", ATTRIBUTE, IN_LANDS)                                   \
    X(LEFT_BORDER, "left_border", "n", ATTRIBUTE, IN_LANDS)                               \
    X(RIGHT_BORDER, "right_border", "n", ATTRIBUTE, IN_LANDS)                             \
    X(TOP_BORDER, "top_border", "n", ATTRIBUTE, IN_LANDS)                                 \
    X(BOTTOM_BORDER, "bottom_border", "n", ATTRIBUTE, IN_LANDS)                           \
    X(BORDER_FUZZINESS, "border_fuzziness", "n", ATTRIBUTE, IN_LANDS)                     \
    X(CLUMPING, "clumping_factor", "n", ATTRIBUTE, IN_LANDS | IN_TERRAINS)                \
    X(ZONE, "zone", "n", ATTRIBUTE, IN_LANDS)                                             \
    X(ZONE_BY_TEAM, "set_zone_by_team", "", ATTRIBUTE, IN_LANDS)                          \
    X(ZONE_RANDOMLY, "set_zone_randomly", "", ATTRIBUTE, IN_LANDS)                        \
    X(ZONE_AVOIDANCE, "other_zone_avoidance_distance", "n", ATTRIBUTE, IN_LANDS)          \
    X(LAND_POSITION, "land_position", "nn", ATTRIBUTE, IN_LANDS)                          \
    X(MIN_PLACEMENT_DISTANCE, "min_placement_distance", "n", ATTRIBUTE, IN_LANDS)         \
    X(LAND_ID, "land_id", "n", ATTRIBUTE, IN_LANDS)                                       \
    X(ASSIGN_TO_PLAYER, "assign_to_player", "n", ATTRIBUTE, IN_LANDS)                     \
    X(CREATE_ELEVATION, "create_elevation", "n", ITEM, IN_HILLS)                          \
    X(CLUMPS, "number_of_clumps", "n", ATTRIBUTE, IN_CLUMPS)                              \
    X(SCALE_BY_SIZE, "set_scale_by_size", "", ATTRIBUTE, IN_CLUMPS)                       \
    X(SCALE_BY_GROUPS, "set_scale_by_groups", "", ATTRIBUTE, IN_CLUMPS)                   \
    X(SPACING, "spacing", "n", ATTRIBUTE, IN_HILLS)                                       \
    X(MIN_CLIFFS, "min_number_of_cliffs", "n", SETTING, IN_CLIFFS)                        \
    X(MAX_CLIFFS, "max_number_of_cliffs", "n", SETTING, IN_CLIFFS)                        \
    X(MIN_CLIFF_LENGTH, "min_length_of_cliff", "n", SETTING, IN_CLIFFS)                   \
    X(MAX_CLIFF_LENGTH, "max_length_of_cliff", "n", SETTING, IN_CLIFFS)                   \
    X(CLIFF_CURLINESS, "cliff_curliness", "n", SETTING, IN_CLIFFS)                        \
    X(CLIFF_SPACING, "min_distance_cliffs", "n", SETTING, IN_CLIFFS)                      \
    X(CLIFF_WATER_SPACING, "min_terrain_distance", "n", SETTING, IN_CLIFFS)               \
    X(CREATE_TERRAIN, "create_terrain", "t", ITEM, IN_TERRAINS)                           \
    X(TERRAIN_SPACING, "spacing_to_other_terrain_types", "n", ATTRIBUTE, IN_TERRAINS)     \
    X(AVOID_STARTS, "set_avoid_player_start_areas", "", ATTRIBUTE, IN_TERRAINS)           \
    X(HEIGHT_LIMITS, "height_limits", "nn", ATTRIBUTE, IN_TERRAINS)                       \
    X(FLAT_ONLY, "set_flat_terrain_only", "", ATTRIBUTE, IN_TERRAINS)                     \
    X(CONNECT_PLAYERS, "create_connect_all_players_land", "", ITEM, IN_CONNECTIONS)       \
    X(CONNECT_TEAMS, "create_connect_teams_lands", "", ITEM, IN_CONNECTIONS)              \
    X(CONNECT_ALL, "create_connect_all_lands", "", ITEM, IN_CONNECTIONS)                  \
    X(CONNECT_ZONES, "create_connect_same_land_zones", "", ITEM, IN_CONNECTIONS)          \
    X(TERRAIN_COST, "terrain_cost", "tn", ATTRIBUTE, IN_CONNECTIONS)                      \
    X(TERRAIN_SIZE, "terrain_size", "tnn", ATTRIBUTE, IN_CONNECTIONS)                     \
    X(REPLACE_TERRAIN, "replace_terrain", "tt", ATTRIBUTE, IN_CONNECTIONS)                \
    X(DEFAULT_REPLACEMENT, "default_terrain_replacement", "t", ATTRIBUTE, IN_CONNECTIONS) \
    X(CREATE_OBJECT, "create_object", "c", ITEM, IN_OBJECTS)                              \
    X(OBJECTS, "number_of_objects", "n", ATTRIBUTE, IN_OBJECTS)                           \
    X(GROUPS, "number_of_groups", "n", ATTRIBUTE, IN_OBJECTS)                             \
    X(GROUP_VARIANCE, "group_variance", "n", ATTRIBUTE, IN_OBJECTS)                       \
    X(LOOSE, "set_loose_grouping", "", ATTRIBUTE, IN_OBJECTS)                             \
    X(TIGHT, "set_tight_grouping", "", ATTRIBUTE, IN_OBJECTS)                             \
    X(GROUP_RADIUS, "group_placement_radius", "n", ATTRIBUTE, IN_OBJECTS)                 \
    X(SCALE_TO_MAP, "set_scaling_to_map_size", "", ATTRIBUTE, IN_OBJECTS)                 \
    X(SCALE_TO_PLAYERS, "set_scaling_to_player_number", "", ATTRIBUTE, IN_OBJECTS)        \
    X(EVERY_PLAYER, "set_place_for_every_player", "", ATTRIBUTE, IN_OBJECTS)              \
    X(GAIA_ONLY, "set_gaia_object_only", "", ATTRIBUTE, IN_OBJECTS)                       \
    X(ON_LAND_ID, "place_on_specific_land_id", "n", ATTRIBUTE, IN_OBJECTS)                \
    X(MIN_TO_PLAYERS, "min_distance_to_players", "n", ATTRIBUTE, IN_OBJECTS)              \
    X(MAX_TO_PLAYERS, "max_distance_to_players", "n", ATTRIBUTE, IN_OBJECTS)              \
    X(ON_TERRAIN, "terrain_to_place_on", "t", ATTRIBUTE, IN_OBJECTS)                      \
    X(ZONE_MARGIN, "max_distance_to_other_zones", "n", ATTRIBUTE, IN_OBJECTS)             \
    X(GROUP_SPACING, "min_distance_group_placement", "n", ATTRIBUTE, IN_OBJECTS)          \
    X(OWN_GROUP_SPACING, "temp_min_distance_group_placement", "n", ATTRIBUTE, IN_OBJECTS) \
    /* Of later editions */                                                               \
    X(GROUPED_BY_TEAM, "grouped_by_team", "", SETTING, IN_SETUP)                          \
    X(DIRECT_PLACEMENT, "direct_placement", "", SETTING, IN_SETUP)                        \
    X(ASSIGN_TO, "assign_to", "cnnn", ATTRIBUTE, IN_LANDS)                                \
    X(BASE_ELEVATION, "base_elevation", "n", ATTRIBUTE, IN_LANDS)                         \
    X(CIRCLE_RADIUS, "circle_radius", "n", ATTRIBUTE, IN_LANDS)                           \
    X(CIRCULAR, "set_circular_placement", "", ATTRIBUTE, IN_OBJECTS)                      \
    X(EDGE_MARGIN, "min_distance_to_map_edge", "n", ATTRIBUTE, IN_OBJECTS)                \
    X(FOREST_MARGIN, "avoid_forest_zone", "n", ATTRIBUTE, IN_OBJECTS)                     \
    X(NOMAD_RESOURCES, "nomad_resources", "", UNSUPPORTED, IN_ANY)                        \
    X(RESOURCE_DELTA, "resource_delta", "w", UNSUPPORTED, IN_ANY)                         \
    X(EFFECT_AMOUNT, "effect_amount", "wwww", UNSUPPORTED, IN_ANY)                        \
    X(EFFECT_PERCENT, "effect_percent", "wwww", UNSUPPORTED, IN_ANY)                      \
    X(GUARD_STATE, "guard_state", "wwww", UNSUPPORTED, IN_ANY)                            \
    /* Muster's own */                                                                    \
    X(OBJECT_STAND_IN, "#object_stand_in", "cc", SETTING, IN_ANY)                         \
    X(TERRAIN_STAND_IN, "#terrain_stand_in", "tt", SETTING, IN_ANY)                       \
    X(START_CLEARING, "min_distance_to_starts", "n", ATTRIBUTE, IN_CLUMPS)                \
    X(SCALE_BOTH, "set_scale_by_area", "", ATTRIBUTE, IN_HILLS)                           \
    X(CLUMPS_FOR_PLAYERS, "clumps_for_every_player", "nn", ATTRIBUTE, IN_CLUMPS)          \
    X(FAIR, "set_fair_placement", "", ATTRIBUTE, IN_LANDS | IN_OBJECTS)

typedef enum Keyword {
#define X(id, spelling, arguments, role, scope) KEY_##id,
    KEYWORDS(X)
#undef X
    KEYWORD_COUNT
} Keyword;

typedef struct KeywordInfo {
    const char *spelling;
    const char *arguments;
    Role role;
    uint32_t scope;
} KeywordInfo;

extern const KeywordInfo KEYWORD_INFO[KEYWORD_COUNT];
