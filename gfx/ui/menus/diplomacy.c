// Stances towards the other players, allied victory and tribute.
#include "gfx/ui/controls.h"
#include "gfx/ui/menus/dialogs.h"
#include "sim/setup_names.h"

#include <string.h>

enum {
    NAME_WIDTH = 210,
    THEIR_WIDTH = 150,
    REGARDS_WIDTH = 300,
    STOCK_WIDTH = 92,
    WIDTH = NAME_WIDTH + THEIR_WIDTH + REGARDS_WIDTH + 2 * FORM_GAP + STOCK_COUNT * STOCK_WIDTH,
    LOT = 100,
    LARGEST_TRIBUTE = 100000
};

typedef struct Cells {
    Box name, theirs, regards, stocks;
} Cells;

static Cells take_cells(const Game *game, Box *room)
{
    const Layout *layout = &game->layout;
    Cells cells = {.stocks = form_row(game, room, FORM_ROW_HEIGHT)};
    cells.name = box_cut_left(&cells.stocks, scaled(layout, NAME_WIDTH));
    cells.theirs = box_cut_left(&cells.stocks, scaled(layout, THEIR_WIDTH));
    cells.regards = box_cut_left(&cells.stocks, scaled(layout, REGARDS_WIDTH));
    box_cut_left(&cells.stocks, scaled(layout, 2 * FORM_GAP));
    return cells;
}

static void run_regards(Game *game, Box row, PlayerId seat)
{
    const Snapshot *snapshot = game->snapshot;
    for (Regard regard = 0; regard < REGARD_COUNT; regard++) {
        const Box box = box_column(row, regard, REGARD_COUNT, scaled(&game->layout, 4));
        const bool held = snapshot_regard(snapshot, snapshot->viewer, seat) == regard;
        if (form_entry(game, box, phrase_format("regard-%u-%u", seat, regard).chars, held)) {
            controls_command(game, (Command){.kind = COMMAND_DIPLOMACY, .other = seat, .subject = (int32_t)regard});
        }
        const Rgba colour = colour_faded(INK, held || snapshot->setup.free_diplomacy ? 1 : 0.4F);
        paint_text(game->studio, aligned(coloured(lettering_ink(game, 20), colour), ALIGN_CENTRE), box,
                   game_item(game, "regards", regard).chars);
    }
}

static void run_tribute(Game *game, Box row, PlayerId seat)
{
    for (uint32_t i = 0; i < STOCK_COUNT; i++) {
        const Resource stock = SHOWN_STOCKS[i];
        const Box box = box_column(row, i, STOCK_COUNT, scaled(&game->layout, 4));
        int32_t *amount = &game->menu.tribute[seat][stock];
        bool focused = false;
        const Gesture gesture =
            form_spot(game, box, phrase_format("tribute-%u-%s", seat, STOCK_NAMES[stock]).chars, &focused);
        const int32_t lots = (gesture == GESTURE_PRESS || gesture == GESTURE_MORE) -
                             (gesture == GESTURE_BACK || gesture == GESTURE_LESS);
        *amount = clamp_i32(*amount + lots * LOT * (game_shift(game) ? 5 : 1), 0, LARGEST_TRIBUTE);
        Box inside = widget_lit_well(game, box, focused, false);
        widget_labelled_icon(
            game, &inside, STOCK_NAMES[stock],
            coloured(lettering_light(game, 20, ALIGN_LEFT), *amount > 0 ? GOLD : colour_faded(CREAM, 0.5F)),
            NUMBER(*amount));
    }
}

static void run_seat(Game *game, Cells cells, PlayerId seat)
{
    const Snapshot *snapshot = game->snapshot;
    paint_text(game->studio, coloured(lettering_ink(game, 22), player_ink(game, seat)), cells.name,
               game_player_name(game, seat).chars);
    if (snapshot->players[seat].defeated) {
        paint_text(game->studio, coloured(lettering_ink(game, 20), FADED_INK), cells.theirs,
                   game_text(game, "diplomacy.defeated"));
    } else if (game_is_playing(game)) {
        paint_text(game->studio, lettering_ink(game, 20), cells.theirs,
                   game_item(game, "regards", snapshot_regard(snapshot, seat, snapshot->viewer)).chars);
        run_regards(game, cells.regards, seat);
        run_tribute(game, cells.stocks, seat);
    }
}

static void send_tribute(Game *game)
{
    for (PlayerId seat = 1; seat <= game->snapshot->seat_count; seat++) {
        for (Resource stock = 0; stock < STOCK_COUNT; stock++) {
            if (game->menu.tribute[seat][stock] > 0) {
                controls_command(game, (Command){.kind = COMMAND_TRIBUTE,
                                                 .other = seat,
                                                 .subject = (int32_t)stock,
                                                 .amount = game->menu.tribute[seat][stock]});
            }
        }
    }
    memset(game->menu.tribute, 0, sizeof game->menu.tribute);
}

static void run_terms(Game *game, Cells cells)
{
    const Snapshot *snapshot = game->snapshot;
    const PlayerView *own = &snapshot->players[snapshot->viewer];
    const Lettering note = coloured(lettering_ink(game, 18), FADED_INK);
    int32_t shares = !own->wins_alone;
    form_label(game, cells.name, "diplomacy.allied-victory", NAME_WIDTH);
    if (form_switch(game, cells.theirs, "diplomacy.allied-victory", &shares)) {
        controls_command(game, (Command){.kind = COMMAND_ALLIED_VICTORY, .subject = shares});
    }
    paint_text(game->studio, note, cells.regards,
               snapshot->setup.free_diplomacy ? "" : game_text(game, "refusal.teams-locked"));
    paint_text(game->studio, note, cells.stocks, GAME_TEXT(game, "diplomacy.fee", NUMBER(own->tribute_fee / 10)));
}

void diplomacy_dialog(Game *game)
{
    const Snapshot *snapshot = game->snapshot;
    const float rows = (float)snapshot->seat_count + 1;
    Box room = form_sheet(game, game_text(game, "do.diplomacy"), INK, WIDTH,
                          rows * (FORM_ROW_HEIGHT + FORM_GAP) + FORM_GAP + FORM_BUTTON_HEIGHT);
    const Box foot = form_foot(game, &room);
    const bool playing = game_is_playing(game);
    const Cells head = take_cells(game, &room);
    const Box headed[] = {head.name, head.theirs, head.regards, head.stocks};
    for (uint32_t i = 0; i < (playing ? COUNT_OF(headed) : 1); i++) {
        form_heading(game, headed[i], game_item(game, "diplomacy.columns", i).chars, ALIGN_LEFT);
    }
    for (PlayerId seat = 1; seat <= snapshot->seat_count; seat++) {
        if (seat != snapshot->viewer) {
            run_seat(game, take_cells(game, &room), seat);
        }
    }
    if (playing) {
        run_terms(game, take_cells(game, &room));
    }
    if (playing && form_button(game, form_foot_button(game, foot, 0, 2), "diplomacy.send")) {
        send_tribute(game);
    }
    if (form_button(game, form_foot_button(game, foot, playing, 1U + playing), "back")) {
        menu_back(game);
    }
}
