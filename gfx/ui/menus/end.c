// The verdict, and the pages of figures.
#include "gfx/ui/keeping.h"
#include "gfx/ui/menus/dialogs.h"
#include "gfx/ui/menus/scroll.h"
#include "gfx/ui/news.h"
#include "gfx/ui/objectives.h"
#include "sim/setup_names.h"

#include <string.h>

enum {
    WIDTH = 1080,
    HEIGHT = 520,
    NAME_WIDTH = 250,
    STORY_MARGIN = 120,
    MAX_COLUMNS = 9
};

typedef enum EndPage {
    END_SCORE,
    END_MILITARY,
    END_ECONOMY,
    END_TECHNOLOGY,
    END_SOCIETY,
    END_TIMELINE,
    END_STORY // shown before the others, where there is one
} EndPage;

// In the order of the page's headings in the strings.
typedef struct Figures {
    int64_t values[MAX_COLUMNS];
} Figures;

static Figures figures_of(const PlayerView *player, EndPage page)
{
    const Deeds *deeds = &player->deeds;
    const Score *score = &player->score;
    switch (page) {
    case END_MILITARY:
        return (Figures){
            {deeds->kills, deeds->losses, deeds->razings, deeds->conversions, deeds->soldiers, score->military}};
    case END_ECONOMY:
        return (Figures){{deeds->gathered[RESOURCE_WOOD], deeds->gathered[RESOURCE_FOOD],
                          deeds->gathered[RESOURCE_GOLD], deeds->gathered[RESOURCE_STONE], deeds->trade_gold,
                          deeds->tribute_sent, deeds->tribute_received, score->economy}};
    case END_TECHNOLOGY:
        return (Figures){{deeds->age_ticks[1], deeds->age_ticks[2], deeds->age_ticks[3], deeds->techs,
                          deeds->percent_explored, score->technology}};
    case END_SOCIETY:
        return (Figures){
            {deeds->villagers, deeds->buildings, deeds->wonders, player->relics, deeds->relic_gold, score->society}};
    default:
        return (Figures){{score->military, score->economy, score->technology, score->society, score->total}};
    }
}

static bool is_a_time(EndPage page, uint32_t column)
{
    return page == END_TECHNOLOGY && column < AGE_COUNT - 1;
}

// The earliest of times, and the largest of all else.
static bool is_best(const Snapshot *snapshot, EndPage page, uint32_t column, int64_t value)
{
    bool best = value > 0;
    for (PlayerId seat = 1; seat <= snapshot->seat_count; seat++) {
        const int64_t other = figures_of(&snapshot->players[seat], page).values[column];
        best &= is_a_time(page, column) ? other == 0 || value <= other : value >= other;
    }
    return best;
}

static void draw_standing(Game *game, Box row, PlayerId seat, EndPage page, uint32_t columns)
{
    const PlayerView *player = &game->snapshot->players[seat];
    const Figures figures = figures_of(player, page);
    const Lettering lettering = lettering_ink(game, 22);
    paint_fill(game->studio, row, colour_faded(game->studio->colours[seat], 0.13F));
    Box name = box_inset(box_cut_left(&row, scaled(&game->layout, NAME_WIDTH)), scaled(&game->layout, 6));
    paint_text(game->studio, coloured(lettering, player_ink(game, seat)), name,
               GAME_TEXT(game,
                         player->winner     ? "end.won"
                         : player->defeated ? "end.lost"
                                            : "number",
                         game_player_name(game, seat).chars));
    for (uint32_t column = 0; column < columns; column++) {
        const int64_t value = figures.values[column];
        const Box cell = box_column(row, column, columns, 0);
        if (is_best(game->snapshot, page, column, value)) {
            paint_fill(game->studio, box_inset(cell, scaled(&game->layout, 3)), colour_faded(GOLD, 0.6F));
        }
        paint_text(game->studio, aligned(lettering, ALIGN_CENTRE), cell,
                   !is_a_time(page, column) ? NUMBER(value)
                   : value > 0              ? numeral_of_time(tick_ms((Tick)value) / MILLI_ONE).chars
                                            : "–");
    }
}

static void draw_table(Game *game, Box room, EndPage page)
{
    static const char *const HEADINGS[] = {"end.score", "end.military", "end.economy", "end.technology", "end.society"};
    const uint32_t columns = min_u32(strings_item_count(&game->shell->strings, HEADINGS[page]), MAX_COLUMNS);
    Box head = form_row(game, &room, FORM_ROW_HEIGHT - FORM_GAP);
    box_cut_left(&head, scaled(&game->layout, NAME_WIDTH));
    for (uint32_t column = 0; column < columns; column++) {
        form_heading(game, box_inset(box_column(head, column, columns, 0), 2),
                     game_item(game, HEADINGS[page], column).chars, ALIGN_CENTRE);
    }
    for (PlayerId seat = 1; seat <= game->snapshot->seat_count; seat++) {
        draw_standing(game, form_row(game, &room, FORM_ROW_HEIGHT + 2), seat, page, columns);
    }
}

static void run_timeline(Game *game, Box room)
{
    Box side = box_cut_left(&room, scaled(&game->layout, 190));
    side.width -= scaled(&game->layout, 2 * FORM_GAP);
    form_choice(game, form_row(game, &side, FORM_ROW_HEIGHT), "end.graphs", choices_listed(game, "end.graphs"),
                &game->menu.page);
    for (PlayerId seat = 1; seat <= game->snapshot->seat_count; seat++) {
        Box row = form_row(game, &side, FORM_ROW_HEIGHT - FORM_GAP);
        paint_fill(game->studio, box_inset(box_cut_left(&row, row.height), scaled(&game->layout, 5)),
                   game->studio->colours[seat]);
        paint_text(game->studio, lettering_ink(game, 20), row, game_player_name(game, seat).chars);
    }
    graph_draw(game, room, (Graph)game->menu.page);
}

static Phrase ending_in_words(const Game *game)
{
    const Snapshot *snapshot = game->snapshot;
    const Numeral time = numeral_of_time(tick_ms(snapshot->tick) / MILLI_ONE);
    const Phrase key =
        snapshot->over ? phrase_format("ending.%s", victory_name(snapshot->ending)) : phrase_format("ending.open");
    return phrase_format(
        "%s", GAME_TEXT(game, strcmp(verdict_name(snapshot), "draw") == 0 ? "ending.draw" : key.chars, time.chars));
}

// What the scenario has to say to the viewer, if the match is decided for them.
static TextId closing_words(const Snapshot *snapshot)
{
    const char *verdict = verdict_name(snapshot);
    const TextId *messages = snapshot->story.briefing.messages;
    const TextId text = strcmp(verdict, "victory") == 0  ? messages[MESSAGE_VICTORY]
                        : strcmp(verdict, "defeat") == 0 ? messages[MESSAGE_DEFEAT]
                                                         : 0;
    return story_text(&snapshot->story, text)[0] != '\0' ? text : 0;
}

static void write_closing_words(Prose *prose)
{
    Game *game = prose->game;
    prose_add(prose, INK, BULLET_NONE, narrator_tell(game, closing_words(game->snapshot)).text);
    if (game->snapshot->story.objectives.count > 0) {
        prose_add_heading(prose, BAD, game_text(game, "do.objectives"));
        objectives_add(prose, false, true);
    }
}

void end_dialog_prepare(Game *game)
{
    game->menu.tab = closing_words(game->snapshot) != 0 ? END_STORY : END_SCORE;
    if (game->snapshot->story.briefing.chapter > 0) {
        scenarios_dialog_prepare(game);
    }
}

static void run_pages(Game *game, Box room)
{
    Menu *menu = &game->menu;
    Box tabs = form_row(game, &room, FORM_ROW_HEIGHT);
    if (closing_words(game->snapshot) != 0) {
        const Box tab = box_column(tabs, 0, END_STORY + 1, scaled(&game->layout, 4));
        box_cut_left(&tabs, tab.width + scaled(&game->layout, 4));
        form_tab(game, tab, "end.story", game_text(game, "end.story"), END_STORY);
    }
    form_some_tabs(game, tabs, "end.pages", (1U << END_STORY) - 1);
    if (menu->tab == END_STORY) {
        const float margin = scaled(&game->layout, STORY_MARGIN);
        box_cut_top(&room, scaled(&game->layout, 2 * FORM_GAP));
        scroll_text(game, (Box){room.x + margin, room.y, room.width - 2 * margin, room.height}, 24,
                    write_closing_words);
    } else if (menu->tab == END_TIMELINE) {
        run_timeline(game, room);
    } else {
        draw_table(game, room, (EndPage)menu->tab);
    }
}

// After a win the next chapter, and after a defeat the same again. NULL if the player is not alone in a campaign.
static const Listing *sequel(const Game *game)
{
    const Snapshot *snapshot = game->snapshot;
    const Briefing *briefing = &snapshot->story.briefing;
    const PlayerView *own = &snapshot->players[snapshot->viewer];
    if (briefing->chapter == 0 || snapshot->viewer == GAIA || game_is_playing(game) || game->options.trial ||
        game->options.liaison != NULL || game->options.replay.watched || snapshot->setup.sandbox) {
        return NULL;
    }
    return repertoire_find_chapter(&game->menu.repertoire, story_text(&snapshot->story, briefing->campaign),
                                   briefing->chapter + own->winner, game->shell->form.scene);
}

static void run_foot(Game *game, Box foot)
{
    const Snapshot *snapshot = game->snapshot;
    const Listing *next = sequel(game);
    const uint32_t count = next != NULL ? 4 : 3;
    if (next != NULL && form_button(game, form_foot_button(game, foot, 0, count),
                                    snapshot->players[snapshot->viewer].winner ? "end.next" : "end.again")) {
        MatchForm *form = &game->shell->form;
        (void)word_copy(word_from(next->name), form->scene, sizeof form->scene);
        form->scene_difficulty = 1 + snapshot->setup.difficulty[snapshot->viewer];
        game->exit = EXIT_TO_SCENARIO;
    }
    if (title_button(game, form_foot_button(game, foot, count - 3, count))) {
        keeping_leave(game, EXIT_TO_TITLE);
    }
    if (form_button(game, form_foot_button(game, foot, count - 2, count), "end.look")) {
        menu_close_all(game);
    }
    if (form_button(game, form_foot_button(game, foot, count - 1, count), "menu.quit")) {
        keeping_leave(game, EXIT_TO_DESKTOP);
    }
}

void end_dialog(Game *game)
{
    const PlayerView *own = &game->snapshot->players[game->snapshot->viewer];
    const char *verdict = verdict_name(game->snapshot);
    Box room = form_sheet(game, game_text(game, phrase_format("end.%s", verdict).chars),
                          own->winner                      ? LEAF
                          : strcmp(verdict, "defeat") == 0 ? BAD
                                                           : INK,
                          WIDTH, HEIGHT);
    const Box foot = form_foot(game, &room);
    paint_text(game->studio, aligned(lettering_ink(game, 21), ALIGN_CENTRE), form_row(game, &room, 22),
               ending_in_words(game).chars);
    run_pages(game, room);
    run_foot(game, foot);
}
