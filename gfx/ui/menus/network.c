// Before a network match: whom to join, or how to host. And the line of chat within one.
#include "gfx/ui/menus/dialogs.h"

enum {
    WIDTH = 900,
    LABEL_WIDTH = 120,
    ROWS = 3 + MAX_RECENT_HOSTS,
    CHAT_WIDTH = 700
};

static Box take_labelled(Game *game, Box *room, const char *key)
{
    return form_label(game, form_row(game, room, FORM_ROW_HEIGHT), key, LABEL_WIDTH);
}

static void run_joining(Game *game, Box room)
{
    NetworkForm *form = &game->shell->network;
    const RecentHosts *recent = &game->menu.recent;
    const Box foot = form_foot(game, &room);
    form_heading(game, form_row(game, &room, FORM_ROW_HEIGHT), game_text(game, "network.joining"), ALIGN_LEFT);
    form_field(game, take_labelled(game, &room, "network.address"), "network.address", form->address,
               sizeof form->address, false);
    for (uint32_t i = 0; i < recent->count; i++) {
        const Box row = form_row(game, &room, FORM_ROW_HEIGHT);
        const Word address = word_from(recent->addresses[i]);
        if (form_entry(game, row, phrase_format("recent-%u", i + 1).chars, word_is(address, form->address))) {
            (void)word_copy(address, form->address, sizeof form->address);
        }
        paint_text(game->studio, lettering_ink(game, 21), box_inset(row, scaled(&game->layout, FORM_GAP)),
                   recent->addresses[i]);
    }
    const bool joins = form_button(game, form_foot_button(game, foot, 0, 2), "network.join");
    const bool watches = form_button(game, form_foot_button(game, foot, 1, 2), "network.watch");
    if ((joins || watches) && form->address[0] == '\0') {
        notices_say(&game->notices, ALARM, game_text(game, "network.no-address"));
    } else if (joins || watches) {
        form->spectates = watches;
        game->exit = EXIT_TO_JOIN;
    }
}

static void run_hosting(Game *game, Box room)
{
    NetworkForm *form = &game->shell->network;
    MatchForm *match = &game->shell->form;
    const Box foot = form_foot(game, &room);
    form_heading(game, form_row(game, &room, FORM_ROW_HEIGHT), game_text(game, "network.hosting"), ALIGN_LEFT);
    form_steps(game, take_labelled(game, &room, "network.people"), "network.people", &SEAT_STEPS, &form->people);
    form_field(game, take_labelled(game, &room, "network.port"), "network.port", form->port, sizeof form->port, true);
    widget_paragraph(game, coloured(lettering_ink(game, 19), FADED_INK), room, game_text(game, "network.forward"));
    if (form_button(game, form_foot_button(game, foot, 0, 2), "network.host")) {
        match->seat_count = max_i32(match->seat_count, form->people);
        menu_open(game, DIALOG_LOBBY);
    }
    if (form_button(game, form_foot_button(game, foot, 1, 2), "network.host-save")) {
        menu_open(game, DIALOG_LOAD);
    }
}

void network_dialog_prepare(Game *game)
{
    game->menu.recent = recent_hosts_read();
}

void network_dialog(Game *game)
{
    NetworkForm *form = &game->shell->network;
    const float gap = scaled(&game->layout, 40);
    Box room = form_sheet(game, game_text(game, "title.network"), INK, WIDTH,
                          ROWS * (FORM_ROW_HEIGHT + FORM_GAP) + 2 * (FORM_BUTTON_HEIGHT + FORM_GAP));
    const Box foot = form_foot(game, &room);
    const Box row = form_row(game, &room, FORM_ROW_HEIGHT);
    form_field(game, form_label(game, box_column(row, 0, 2, gap), "network.name", LABEL_WIDTH), "network.name",
               form->name, sizeof form->name, false);
    form_field(game, form_label(game, box_column(row, 1, 2, gap), "network.password", LABEL_WIDTH), "network.password",
               form->password, sizeof form->password, false);
    run_joining(game, box_column(room, 0, 2, gap));
    run_hosting(game, box_column(room, 1, 2, gap));
    if (form_button(game, form_foot_button(game, foot, 0, 1), "back")) {
        menu_back(game);
    }
}

bool chat_field(Game *game, Box box)
{
    Menu *menu = &game->menu;
    const bool entered =
        form_field(game, box, "chat", menu->chat, sizeof menu->chat, false) == GESTURE_PRESS && menu->by_keys;
    if (entered && menu->chat[0] != '\0') {
        company_say(game, menu->chat);
        menu->chat[0] = '\0';
    }
    return entered;
}

void chat_dialog(Game *game)
{
    const Layout *layout = &game->layout;
    const Box panel =
        box_around((PixelPoint){box_centre(layout->field).x, box_bottom(layout->field) - scaled(layout, 90)},
                   scaled(layout, CHAT_WIDTH), scaled(layout, FORM_ROW_HEIGHT + 2 * FORM_GAP));
    widget_panel(game, PANEL_PARCHMENT, panel, 2);
    if (chat_field(game, form_label(game, box_inset(panel, scaled(layout, FORM_GAP)), "do.chat", 60))) {
        menu_back(game);
    }
}
