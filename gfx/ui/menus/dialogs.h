// The function of each dialog. For gfx/ui/menus/ only.
#pragma once

#include "gfx/ui/menus/form.h"
#include "gfx/ui/menus/menu.h"

void title_dialog(Game *game);
void pause_dialog(Game *game);
void resign_dialog(Game *game);
void lobby_dialog(Game *game);
void save_dialog(Game *game);
void load_dialog(Game *game);
void options_dialog(Game *game);
void keys_dialog(Game *game);
void tech_tree_dialog(Game *game);
void diplomacy_dialog(Game *game);
void spawn_dialog(Game *game);
void end_dialog(Game *game);
void network_dialog(Game *game);
void room_dialog(Game *game);
void chat_dialog(Game *game);
void scenarios_dialog(Game *game);
void briefing_dialog(Game *game);
void mods_dialog(Game *game);
void game_folder_dialog(Game *game);
void unsaved_dialog(Game *game);

// As they are opened.
void lobby_dialog_prepare(Game *game);
void save_dialog_prepare(Game *game);
void load_dialog_prepare(Game *game);
void options_dialog_prepare(Game *game);
void end_dialog_prepare(Game *game);
void network_dialog_prepare(Game *game);
void scenarios_dialog_prepare(Game *game);
void mods_dialog_prepare(Game *game);
void game_folder_dialog_prepare(Game *game);

// The choices of how many seats, and of which team.
extern const Steps SEAT_STEPS, TEAM_STEPS;

// The parts of the browser. They choose the scene of Shell.form from Menu.repertoire, and describe Menu.preview.
void scenarios_run_list(Game *game, Box box);
void scenarios_run_notes(Game *game, Box box);
void scenarios_run_difficulty(Game *game, Box box);

// The button that leads to the title, or from a trial to the editor.
bool title_button(Game *game, Box box);

// Whether the dialog was opened to choose a match to host.
static inline bool dialog_hosts(const Game *game)
{
    return game->menu.depth > 0 && game->menu.parents[game->menu.depth - 1] == DIALOG_NETWORK;
}

// Says what has been typed when Enter is pressed, and then gives true.
bool chat_field(Game *game, Box box);

// Gives the key to Menu.awaited_hotkey.
void keys_dialog_bind(Game *game, Chord chord);

// The graphs of the end screen.
typedef enum Graph {
    GRAPH_POPULATION,
    GRAPH_CIVILIANS,
    GRAPH_SOLDIERS,
    GRAPH_SCORE
} Graph;

void graph_draw(Game *game, Box box, Graph graph);
