// A scenario's words: before it starts, and with its objectives whenever they are asked for.
#include "gfx/ui/menus/dialogs.h"
#include "gfx/ui/menus/scroll.h"
#include "gfx/ui/objectives.h"

enum {
    WIDTH = 860,
    HEIGHT = 520
};

// In the order of `story.pages` in the strings. The first also has the objectives.
static const Message PAGES[] = {MESSAGE_INSTRUCTIONS, MESSAGE_HINTS, MESSAGE_SCOUTS, MESSAGE_HISTORY};

static bool has_page(const StoryView *story, uint32_t page)
{
    return story_text(story, story->briefing.messages[PAGES[page]])[0] != '\0' ||
           (page == 0 && story->objectives.count > 0);
}

static void run_tabs(Game *game, Box row)
{
    const StoryView *story = &game->snapshot->story;
    Menu *menu = &game->menu;
    uint32_t shown = 0;
    for (uint32_t page = 0; page < COUNT_OF(PAGES); page++) {
        shown |= (uint32_t)has_page(story, page) << page;
    }
    if (shown != 0 && (shown >> menu->tab & 1U) == 0) {
        menu->tab = __builtin_ctz(shown);
    }
    form_some_tabs(game, row, "story.pages", shown);
}

static void write_page(Prose *prose)
{
    Game *game = prose->game;
    const StoryView *story = &game->snapshot->story;
    if (game->menu.tab == 0 && story->objectives.count > 0 && game->menu.dialog == DIALOG_OBJECTIVES) {
        objectives_add(prose, false, true);
        prose->count++;
    }
    prose_add(prose, INK, BULLET_NONE, narrator_tell(game, story->briefing.messages[PAGES[game->menu.tab]]).text);
    if (game->menu.tab == 0 && story->objectives.count > 0 && game->menu.dialog == DIALOG_BRIEFING) {
        prose_add_heading(prose, BAD, game_text(game, "do.objectives"));
        objectives_add(prose, false, true);
    }
}

void briefing_dialog(Game *game)
{
    const StoryView *story = &game->snapshot->story;
    const bool opening = game->menu.dialog == DIALOG_BRIEFING;
    const char *title = story_text(story, story->briefing.title);
    Box room = form_sheet(game, title[0] != '\0' ? title : game->options.title, INK, WIDTH, HEIGHT);
    const Box foot = form_foot(game, &room);
    const bool closed = form_button(game, form_foot_button(game, foot, 0, 1), opening ? "story.begin" : "menu.return");
    if (story->briefing.chapter > 0) {
        form_heading(game, form_row(game, &room, FORM_ROW_HEIGHT - 2 * FORM_GAP),
                     GAME_TEXT(game, "story.chapter", story_text(story, story->briefing.campaign),
                               NUMBER(story->briefing.chapter)),
                     ALIGN_CENTRE);
    }
    run_tabs(game, form_row(game, &room, FORM_ROW_HEIGHT));
    scroll_text(game, box_inset(room, scaled(&game->layout, FORM_GAP / 2.0F)), 22, write_page);
    if (closed) {
        menu_close_all(game);
    }
}
