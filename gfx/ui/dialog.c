// The menus, the list of keys, the verdict and the loading screen.
#include "gfx/ui/screen.h"
#include "gfx/ui/widgets.h"

#include <inttypes.h>

enum {
    BORDER = 14,
    PADDING = 34,
    HEADING_HEIGHT = 70,
    BUTTON_HEIGHT = 46,
    BUTTON_PITCH = 54,
    LINE_HEIGHT = 28,
    SAVES_PER_PAGE = 8
};

typedef struct Choice {
    const char *label;
    ControlKind kind;
    int32_t subject;
} Choice;

// Draws a sheet of parchment on stone with a heading, and gives the room under that. Sizes are of that room.
static Box draw_sheet(Game *game, const char *heading, Rgba colour, float width, float height)
{
    const Layout *layout = &game->layout;
    const float edge = BORDER + PADDING;
    const Box outer = box_around(box_centre(layout->window), scaled(layout, width + 2 * edge),
                                 scaled(layout, height + HEADING_HEIGHT + 2 * edge - BORDER));
    widget_panel(game, PANEL_STONE, outer, 4);
    widget_panel(game, PANEL_PARCHMENT, box_inset(outer, scaled(layout, BORDER)), 0);
    Lettering lettering = coloured(titled(lettering_ink(game, 46)), colour);
    lettering.align = ALIGN_CENTRE;
    paint_text(game->studio, lettering,
               layout_within(layout, outer, edge, edge - BORDER, width, HEADING_HEIGHT - BORDER), heading);
    return layout_within(layout, outer, edge, edge - BORDER + HEADING_HEIGHT, width, height);
}

static void draw_choice(Game *game, Box box, Choice choice)
{
    widget_button(game, box, choice.label, (Control){.kind = choice.kind, .subject = choice.subject});
}

static void draw_column(Game *game, Box room, const Choice *choices, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        const float y = room.y + scaled(&game->layout, (float)i * BUTTON_PITCH);
        draw_choice(game, (Box){room.x, y, room.width, scaled(&game->layout, BUTTON_HEIGHT)}, choices[i]);
    }
}

// Along the foot of the room.
static void draw_row(Game *game, Box room, const Choice *choices, uint32_t count)
{
    const Layout *layout = &game->layout;
    const float pitch = fminf(whole(room.width / (float)count), scaled(layout, 250));
    const float height = scaled(layout, BUTTON_HEIGHT);
    for (uint32_t i = 0; i < count; i++) {
        const PixelPoint centre = {box_centre(room).x + pitch * ((float)i - (float)(count - 1) / 2),
                                   box_bottom(room) - height / 2};
        draw_choice(game, box_around(centre, pitch - scaled(layout, 10), height), choices[i]);
    }
}

static void draw_title(Game *game)
{
    static const Choice CHOICES[] = {{"Play", CONTROL_LEAVE, EXIT_TO_PLAY},
                                     {"Watch", CONTROL_LEAVE, EXIT_TO_WATCH},
                                     {"Load", CONTROL_DIALOG, DIALOG_LOAD},
                                     {"Keys", CONTROL_DIALOG, DIALOG_KEYS},
                                     {"Quit", CONTROL_LEAVE, EXIT_TO_DESKTOP}};
    const Layout *layout = &game->layout;
    Box banner = layout_within(layout, layout->window, 60, 0, 400, 490);
    banner.y = whole((layout->window.height - banner.height) / 2);
    widget_panel(game, PANEL_STONE, banner, 4);
    const Box scroll = layout_within(layout, banner, 18, 20, 364, 150);
    widget_panel(game, PANEL_PARCHMENT, scroll, 0);
    Lettering lettering = titled(lettering_ink(game, 84));
    lettering.align = ALIGN_CENTRE;
    paint_text(game->studio, lettering, layout_within(layout, scroll, 16, 22, 332, 80), "Muster");
    lettering.size = scaled(layout, 19);
    paint_text(game->studio, coloured(lettering, FADED_INK), layout_within(layout, scroll, 16, 100, 332, 26),
               "Version " MUSTER_VERSION);
    draw_column(game, layout_within(layout, banner, 40, 194, 320, 0), CHOICES, COUNT_OF(CHOICES));
}

static void draw_menu(Game *game)
{
    const Snapshot *snapshot = game->snapshot;
    const bool playing = snapshot->viewer != GAIA && !game->end_shown;
    const Choice choices[] = {{"Return to the game", CONTROL_DIALOG, DIALOG_NONE},
                              {"Save", CONTROL_SAVE, 0},
                              {"Load", CONTROL_DIALOG, DIALOG_LOAD},
                              {playing ? "Resign" : "Standings", CONTROL_DIALOG, playing ? DIALOG_RESIGN : DIALOG_END},
                              {"Main menu", CONTROL_LEAVE, EXIT_TO_TITLE},
                              {"Quit", CONTROL_LEAVE, EXIT_TO_DESKTOP}};
    const uint32_t count = COUNT_OF(choices);
    draw_column(game, draw_sheet(game, "Menu", INK, 320, (float)(count - 1) * BUTTON_PITCH + BUTTON_HEIGHT), choices,
                count);
}

static void draw_resign(Game *game)
{
    static const Choice CHOICES[] = {{"Fight on", CONTROL_DIALOG, DIALOG_NONE}, {"Resign", CONTROL_RESIGN, 0}};
    draw_row(game, draw_sheet(game, "Give up the match?", INK, 480, BUTTON_HEIGHT), CHOICES, COUNT_OF(CHOICES));
}

static void draw_load(Game *game)
{
    const SaveList *saves = &game->saves;
    const uint32_t first = game->first_save_shown;
    const uint32_t shown = min_u32(saves->count - first, SAVES_PER_PAGE);
    const Box room = draw_sheet(game, "Load", INK, 560, (float)(max_u32(shown, 1) + 1) * BUTTON_PITCH + BORDER);
    Choice choices[SAVES_PER_PAGE] = {0};
    for (uint32_t i = 0; i < shown; i++) {
        choices[i] = (Choice){saves->items[first + i].title, CONTROL_LOAD, (int32_t)(first + i)};
    }
    draw_column(game, room, choices, shown);
    if (shown == 0) {
        Lettering lettering = lettering_ink(game, 22);
        lettering.align = ALIGN_CENTRE;
        paint_text(game->studio, lettering, layout_within(&game->layout, room, 0, 0, 560, BUTTON_HEIGHT),
                   "Nothing has been saved yet");
    }
    const bool more = first + shown < saves->count;
    const Choice foot[] = {{"Back", CONTROL_DIALOG, DIALOG_NONE},
                           {more ? "Older" : "Newest", CONTROL_TURN_PAGE, more ? (int32_t)(first + shown) : 0}};
    draw_row(game, room, foot, saves->count > SAVES_PER_PAGE ? 2 : 1);
}

static void draw_keys(Game *game)
{
    static const char *const LINES[][2] = {{"Click, drag", "Select; Shift adds"},
                                           {"Double click", "All of a kind in view"},
                                           {"Right click", "Move, work or attack; Shift queues"},
                                           {"Letters", "The commands in the grid"},
                                           {"Ctrl+1 to 0", "Make a group"},
                                           {"1 to 0", "Select it; twice goes there"},
                                           {"H", "Town Center"},
                                           {"Ctrl+letter", "The building with that key"},
                                           {"Full stop", "Idle villager; Shift takes all"},
                                           {"Comma", "Idle soldier; Shift takes all"},
                                           {"Space", "Go to the selection"},
                                           {"Home", "Go to the last event"},
                                           {"Arrows, edges", "Scroll, as does the middle button"},
                                           {"Wheel", "Zoom, as do Page Up and Down"},
                                           {"+ and -", "Speed"},
                                           {"Esc", "Cancel"},
                                           {"F3", "Pause"},
                                           {"F4", "Scores"},
                                           {"F5", "Save"},
                                           {"F8, F9", "Show timings, write a trace"},
                                           {"F10", "Menu"},
                                           {"F11", "Full screen"}};
    static const Choice BACK = {"Back", CONTROL_DIALOG, DIALOG_NONE};
    const uint32_t rows = (COUNT_OF(LINES) + 1) / 2;
    const Box room = draw_sheet(game, "Keys", INK, 960, (float)rows * LINE_HEIGHT + BUTTON_PITCH + BORDER);
    for (uint32_t i = 0; i < COUNT_OF(LINES); i++) {
        const float x = i < rows ? 10 : 500;
        const float y = (float)(i % rows) * LINE_HEIGHT;
        paint_text(game->studio, coloured(lettering_ink(game, 21), BAD),
                   layout_within(&game->layout, room, x, y, 135, LINE_HEIGHT), LINES[i][0]);
        paint_text(game->studio, lettering_ink(game, 21),
                   layout_within(&game->layout, room, x + 145, y, 320, LINE_HEIGHT), LINES[i][1]);
    }
    draw_row(game, room, &BACK, 1);
}

// The cell of the standings at that column and line.
static Box standings_cell(const Game *game, Box room, uint32_t column, uint32_t line)
{
    static const float EDGES[] = {0, 220, 340, 470, 580, 670, 760, 850};
    return layout_within(&game->layout, room, EDGES[column], (float)line * LINE_HEIGHT,
                         EDGES[column + 1] - EDGES[column], LINE_HEIGHT);
}

static void draw_standing(Game *game, Box room, PlayerId seat)
{
    const PlayerView *player = &game->snapshot->players[seat];
    Lettering lettering = lettering_ink(game, 22);
    paint_format(game->studio, coloured(lettering, player_ink(game, seat)), standings_cell(game, room, 0, seat),
                 "%u  %s%s", seat, game->options.rules->civs[player->civ].names.shown,
                 player->winner     ? ", won"
                 : player->defeated ? ", lost"
                                    : "");
    lettering.align = ALIGN_RIGHT;
    paint_text(game->studio, lettering, standings_cell(game, room, 1, seat), age_title(player->age));
    const int64_t figures[] = {player->score.total, player->gathered, player->kills, player->losses, player->razings};
    for (uint32_t i = 0; i < COUNT_OF(figures); i++) {
        paint_format(game->studio, lettering, standings_cell(game, room, i + 2, seat), "%" PRId64, figures[i]);
    }
}

static void draw_end(Game *game)
{
    static const char *const HEADINGS[] = {"Age", "Score", "Gathered", "Kills", "Losses", "Razed"};
    static const Choice CHOICES[] = {{"Main menu", CONTROL_LEAVE, EXIT_TO_TITLE},
                                     {"Look at the map", CONTROL_DIALOG, DIALOG_NONE},
                                     {"Quit", CONTROL_LEAVE, EXIT_TO_DESKTOP}};
    const Snapshot *snapshot = game->snapshot;
    const bool won = snapshot->players[snapshot->viewer].winner;
    const char *watched = snapshot->over ? "The match is over" : "Standings";
    const char *heading = snapshot->viewer == GAIA ? watched : won ? "Victory" : "Defeat";
    const Rgba colour = snapshot->viewer == GAIA ? INK : won ? (Rgba){36, 92, 28, 255} : BAD;
    const float height = (float)(snapshot->seat_count + 1) * LINE_HEIGHT + BUTTON_PITCH + 2 * BORDER;
    const Box room = draw_sheet(game, heading, colour, 850, height);
    Lettering lettering = coloured(titled(lettering_ink(game, 19)), FADED_INK);
    lettering.align = ALIGN_RIGHT;
    for (uint32_t i = 0; i < COUNT_OF(HEADINGS); i++) {
        paint_text(game->studio, lettering, standings_cell(game, room, i + 1, 0), HEADINGS[i]);
    }
    paint_fill(game->studio, (Box){room.x, room.y + scaled(&game->layout, LINE_HEIGHT - 2), room.width, 1}, FADED_INK);
    for (PlayerId seat = 1; seat <= snapshot->seat_count; seat++) {
        draw_standing(game, room, seat);
    }
    draw_row(game, room, CHOICES, COUNT_OF(CHOICES));
}

void dialog_draw(Game *game)
{
    static void (*const DRAW[])(Game *) = {
        [DIALOG_TITLE] = draw_title, [DIALOG_MENU] = draw_menu,     [DIALOG_LOAD] = draw_load,
        [DIALOG_KEYS] = draw_keys,   [DIALOG_RESIGN] = draw_resign, [DIALOG_END] = draw_end};
    if (game->dialog == DIALOG_NONE) {
        return;
    }
    game->hotspots.count = 0;
    if (game->dialog != DIALOG_TITLE) {
        paint_fill(game->studio, game->layout.window, colour_faded(BLACK, 0.4F));
    }
    DRAW[game->dialog](game);
}

void loading_draw(Studio *studio, float progress)
{
    const Layout layout = layout_for_window(studio->display.width, studio->display.height);
    const Box sheet = box_around(box_centre(layout.window), scaled(&layout, 520), scaled(&layout, 220));
    paint_fill(studio, layout.window, (Rgba){18, 14, 10, 255});
    paint_panel(studio, (Material){PANEL_STONE, scaled(&layout, 4), layout.scale, false},
                box_inset(sheet, -scaled(&layout, BORDER)), WHITE);
    paint_panel(studio, (Material){PANEL_PARCHMENT, 0, layout.scale, false}, sheet, WHITE);
    const Lettering lettering = {.size = scaled(&layout, 84), .colour = INK, .align = ALIGN_CENTRE, .small_caps = true};
    paint_text(studio, lettering, layout_within(&layout, sheet, 0, 40, 520, 80), "Muster");
    Box gauge = layout_within(&layout, sheet, 80, 150, 360, 14);
    paint_fill(studio, gauge, INK);
    gauge = box_inset(gauge, 2);
    gauge.width *= clamp_float(progress, 0, 1);
    paint_fill(studio, gauge, (Rgba){222, 168, 50, 255});
}
