// A host's lobby. Each widget sends the request that could be typed instead (docs/network.md).
#include "gfx/ui/menus/dialogs.h"

#include <string.h>

enum {
    WIDTH = 1000,
    ROW_HEIGHT = 26,
    ROW_PITCH = 29,
    LINE_HEIGHT = 22
};

typedef enum Column {
    COLUMN_SEAT,
    COLUMN_NAME,
    COLUMN_CIV,
    COLUMN_TEAM,
    COLUMN_PING,
    COLUMN_RATING,
    COLUMN_READY,
    COLUMN_KICK
} Column;

static Box cell(const Game *game, Box row, Column column)
{
    static const float EDGES[] = {0, 40, 280, 470, 600, 690, 820, 910, WIDTH + 4};
    return layout_within(&game->layout, row, EDGES[column], 0, EDGES[column + 1] - EDGES[column] - 4, ROW_HEIGHT);
}

static void write_cell(Game *game, Box row, Column column, const char *text)
{
    paint_text(game->studio, lettering_ink(game, 20), box_inset(cell(game, row, column), scaled(&game->layout, 4)),
               text);
}

static void run_own_choices(Game *game, Box row, const Guest *guest)
{
    const Rules *rules = game->options.rules;
    const Choices civs = choices_of_civs(game, true);
    int32_t civ = (int32_t)civs.count - 1;
    while (civ > GAIA && strcmp(rules->civs[civ].names.shown, guest->civ) != 0) {
        civ--;
    }
    if (form_choice(game, cell(game, row, COLUMN_CIV), "room.civ", civs, &civ)) {
        company_say(game, phrase_format("/civ %s", civ != GAIA ? rules->civs[civ].names.shown : "random").chars);
    }
    int32_t team = guest->team;
    if (form_steps(game, cell(game, row, COLUMN_TEAM), "room.team", &TEAM_STEPS, &team)) {
        company_say(game, phrase_format("/team %d", team).chars);
    }
}

static void run_guest(Game *game, Box row, const Guest *guest)
{
    const Guest *self = company_self(&game->company);
    write_cell(game, row, COLUMN_NAME, guest->admin ? GAME_TEXT(game, "room.admin", guest->name) : guest->name);
    write_cell(game, row, COLUMN_PING, GAME_TEXT(game, "room.ping", NUMBER(guest->ping_ms)));
    write_cell(game, row, COLUMN_RATING, GAME_TEXT(game, "room.rating", NUMBER(guest->rating)));
    write_cell(game, row, COLUMN_READY, guest->ready ? game_text(game, "room.ready") : "");
    if (guest == self) {
        run_own_choices(game, row, guest);
        return;
    }
    write_cell(game, row, COLUMN_CIV, guest->civ[0] != '\0' ? guest->civ : game_text(game, "room.random"));
    write_cell(game, row, COLUMN_TEAM, guest->team != 0 ? GAME_TEXT(game, "lobby.team", NUMBER(guest->team)) : "");
    if (self->admin && form_button(game, cell(game, row, COLUMN_KICK), "room.kick")) {
        company_say(game, phrase_format("/kick %s", guest->name).chars);
    }
}

static void run_seat(Game *game, Box row, PlayerId seat)
{
    const Guest *guest = company_guest_at(&game->company, seat);
    const Box badge = cell(game, row, COLUMN_SEAT);
    bool focused = false;
    if (form_pressed(game, badge, phrase_format("seat-%u", seat).chars, &focused)) {
        company_say(game, phrase_format("/seat %u", seat).chars);
    }
    paint_fill(game->studio, badge, game->studio->colours[seat]);
    paint_outline(game->studio, badge, game->layout.scale * (focused ? 3.0F : 1.0F), INK);
    paint_text(game->studio, lettering_light(game, 21, ALIGN_CENTRE), badge, NUMBER(seat));
    if (guest != NULL) {
        run_guest(game, row, guest);
    } else {
        write_cell(game, row, COLUMN_NAME, game_text(game, "room.free"));
    }
}

static void draw_notes(Game *game, Box *room)
{
    const Room *lobby = &game->company.status.room;
    const Lettering faded = coloured(lettering_ink(game, 19), FADED_INK);
    Phrase watchers = {""};
    for (const Guest *guest = lobby->guests; guest < lobby->guests + lobby->guest_count; guest++) {
        if (guest->seat == GAIA) {
            watchers = phrase_format("%s%s%s", watchers.chars, watchers.chars[0] != '\0' ? ", " : "", guest->name);
        }
    }
    paint_text(game->studio, faded, box_cut_top(room, scaled(&game->layout, LINE_HEIGHT)),
               lobby->mods.count > 0 ? GAME_TEXT(game, "room.mods", lobby->settings, mods_in_words(&lobby->mods).text)
                                     : lobby->settings);
    paint_text(game->studio, faded, form_row(game, room, LINE_HEIGHT),
               watchers.chars[0] != '\0' ? GAME_TEXT(game, "room.watchers", watchers.chars)
                                         : game_text(game, "room.hint"));
    Box chat = form_row(game, room, CHAT_LINES * LINE_HEIGHT);
    paint_fill(game->studio, chat, colour_faded(FADED_INK, 0.1F));
    for (uint32_t i = 0; i < game->company.chat_count; i++) {
        paint_text(game->studio, lettering_ink(game, 19),
                   box_inset(box_cut_top(&chat, scaled(&game->layout, LINE_HEIGHT)), scaled(&game->layout, 4)),
                   game->company.chat[i].chars);
    }
}

void room_dialog(Game *game)
{
    const ClientStatus *status = &game->company.status;
    const uint32_t seats = status->room.humans;
    const bool admitted = status->phase != CLIENT_KNOCKING;
    const float height =
        (float)((seats + 1) * ROW_PITCH + (CHAT_LINES + 2) * LINE_HEIGHT + FORM_ROW_HEIGHT + 3 * FORM_GAP);
    Box room = form_sheet(game, game_text(game, admitted ? "room.heading" : "room.knocking"), INK, WIDTH,
                          (admitted ? height : 0) + FORM_BUTTON_HEIGHT);
    const Box foot = form_foot(game, &room);
    if (admitted) {
        // The widgets that come and go are last, so that the focus stays where it is.
        Box table = box_cut_top(&room, scaled(&game->layout, (float)(seats + 1) * ROW_PITCH));
        const bool ready = company_self(&game->company)->ready;
        draw_notes(game, &room);
        (void)chat_field(game, form_label(game, form_row(game, &room, FORM_ROW_HEIGHT), "do.chat", 60));
        if (status->seat != GAIA &&
            form_button(game, form_foot_button(game, foot, 0, 2), ready ? "room.unready" : "room.ready")) {
            company_say(game, ready ? "/ready no" : "/ready");
        }
        const Box head = box_cut_top(&table, scaled(&game->layout, ROW_PITCH));
        for (Column column = COLUMN_NAME; column <= COLUMN_RATING; column++) {
            form_heading(game, cell(game, head, column), game_item(game, "room.columns", column - 1).chars, ALIGN_LEFT);
        }
        for (uint32_t seat = 1; seat <= seats; seat++) {
            run_seat(game, box_cut_top(&table, scaled(&game->layout, ROW_PITCH)), (PlayerId)seat);
        }
    }
    if (form_button(game, form_foot_button(game, foot, 1, 2), "room.leave")) {
        game->exit = EXIT_TO_TITLE;
    }
}
