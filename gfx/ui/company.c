#include "gfx/ui/company.h"

#include "gfx/ui/widgets.h"

#include <string.h>

enum {
    ROW_HEIGHT = 28,
    PANEL_WIDTH = 460,
    PANEL_TOP = 320,
    PADDING = 14
};

const Guest *company_guest_at(const Company *company, PlayerId seat)
{
    const Room *room = &company->status.room;
    for (const Guest *guest = room->guests; guest < room->guests + room->guest_count; guest++) {
        if (guest->seat == seat) {
            return guest;
        }
    }
    return NULL;
}

void company_say(Game *game, const char *text)
{
    liaison_say(game->options.liaison, text);
}

static void hear(Game *game, const Remark *remark)
{
    Company *company = &game->company;
    const bool spoken = remark->speaker[0] != '\0';
    const Phrase line = phrase_format("%s%s%s", remark->speaker, spoken ? ": " : "", remark->text);
    if (company->chat_count == CHAT_LINES) {
        memmove(company->chat, company->chat + 1, --company->chat_count * sizeof line);
    }
    company->chat[company->chat_count++] = line;
    if (game->options.backdrop) {
        notices_log(&game->notices, "chat: %s", line.chars);
    } else {
        notices_say(&game->notices, spoken && remark->seat != GAIA ? player_light(game, remark->seat) : CREAM,
                    line.chars);
    }
}

void company_update(Game *game)
{
    Liaison *liaison = game->options.liaison;
    if (liaison == NULL) {
        return;
    }
    const bool in_lobby = game->options.backdrop;
    const bool begun = in_lobby && client_poll_lobby(liaison->client);
    if (in_lobby) {
        liaison_exchange(liaison);
    }
    const ClientPhase before = game->company.status.phase;
    const ClientStatus *status = &game->company.status;
    game->company.status = liaison_status(liaison);
    for (Remark remark; liaison_take_remark(liaison, &remark);) {
        hear(game, &remark);
    }
    const bool failed = status->phase > CLIENT_FINISHED;
    if (in_lobby && failed) {
        game->shell->complaint = status->trouble;
        game->exit = EXIT_TO_TITLE;
    } else if (begun || (!in_lobby && !game->loading && status->seat != game->snapshot->viewer)) {
        game->exit = EXIT_TO_SAME;
    } else if (failed && status->phase != before) {
        notices_say(&game->notices, ALARM, status->trouble.message)->left = COMPLAINT_SECONDS;
    }
    game->paused = !in_lobby && status->room.paused;
}

static void draw_waits(Game *game, Box row)
{
    static const int32_t SECONDS[] = {10, 30, 120, 600};
    for (uint32_t i = 0; i < COUNT_OF(SECONDS); i++) {
        const Box box = box_column(row, i, COUNT_OF(SECONDS), scaled(&game->layout, 6));
        const bool lit =
            widget_hotspot(game, box, control_of(CONTROL_WAIT, SECONDS[i]), phrase_format("wait-%d", SECONDS[i]).chars);
        widget_button_face(game, box, numeral_of_time(SECONDS[i]).chars, lit);
    }
}

void company_draw(Game *game)
{
    const Layout *layout = &game->layout;
    const Room *room = &game->company.status.room;
    uint32_t laggards = 0;
    for (uint32_t i = 0; i < room->guest_count; i++) {
        laggards += room->guests[i].lagging;
    }
    if (laggards == 0 || game->company.status.phase != CLIENT_PLAYING) {
        return;
    }
    const bool admin = company_self(&game->company)->admin;
    const float height = (float)(laggards + (admin ? 3 : 1)) * ROW_HEIGHT + 2 * PADDING;
    const Box panel = box_around((PixelPoint){box_centre(layout->field).x, scaled(layout, PANEL_TOP + height / 2)},
                                 scaled(layout, PANEL_WIDTH), scaled(layout, height));
    const Lettering lettering = lettering_light(game, 21, ALIGN_CENTRE);
    Box rest = box_inset(panel, scaled(layout, PADDING));
    widget_smoke(game, panel);
    paint_text(game->studio, coloured(lettering, GOLD), box_cut_top(&rest, scaled(layout, ROW_HEIGHT)),
               GAME_TEXT(game, "lag.heading", numeral_of_time(room->wait_seconds_left).chars));
    for (const Guest *guest = room->guests; guest < room->guests + room->guest_count; guest++) {
        if (guest->lagging) {
            paint_text(
                game->studio, coloured(lettering, player_light(game, guest->seat)),
                box_cut_top(&rest, scaled(layout, ROW_HEIGHT)),
                GAME_TEXT(game, guest->present ? "lag.behind" : "lag.away", guest->name, NUMBER(guest->ping_ms)));
        }
    }
    if (admin) {
        paint_text(game->studio, lettering, box_cut_top(&rest, scaled(layout, ROW_HEIGHT)),
                   game_text(game, "lag.wait"));
        draw_waits(game, rest);
    }
}
