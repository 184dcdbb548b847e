#include "gfx/ui/tutor.h"

#include "gfx/ui/keys.h"
#include "gfx/ui/widgets.h"

#include <string.h>

enum {
    WIDTH = 400,
    MARGIN = 22,
    HEADING_HEIGHT = 34
};

typedef enum Exercise {
    EXERCISE_SELECT,
    EXERCISE_GATHER,
    EXERCISE_OWN,
    EXERCISE_WIN
} Exercise;

static const struct {
    const char *key;
    Exercise exercise;
    Resource stock;
    const char *unit; // how its name in scripts begins
    uint32_t count;
} LESSONS[] = {
    {"tutorial.select", EXERCISE_SELECT, 0, NULL, 2},    {"tutorial.wood", EXERCISE_GATHER, RESOURCE_WOOD, NULL, 1},
    {"tutorial.villager", EXERCISE_OWN, 0, NULL, 4},     {"tutorial.food", EXERCISE_GATHER, RESOURCE_FOOD, NULL, 1},
    {"tutorial.house", EXERCISE_OWN, 0, "house", 1},     {"tutorial.barracks", EXERCISE_OWN, 0, "barracks", 1},
    {"tutorial.militia", EXERCISE_OWN, 0, "militia", 3}, {"tutorial.attack", EXERCISE_WIN, 0, NULL, 1},
};

void tutor_begin(Game *game)
{
    Word title = word_from(game->options.title);
    game->lesson = word_is(word_take_until(&title, ','), TUTORIAL_SCENE) && game_is_playing(game);
}

static bool counts_for(const Game *game, uint32_t lesson, const UnitView *unit)
{
    const char *wanted = LESSONS[lesson].unit;
    if (unit->id == NO_ENTITY || unit->owner != game->snapshot->viewer || unit->status != STATUS_ACTIVE) {
        return false;
    }
    if (LESSONS[lesson].exercise == EXERCISE_GATHER) {
        return unit->gathers == LESSONS[lesson].stock + 1;
    }
    return wanted == NULL
               ? unit->figure.unit_class == CLASS_VILLAGER
               : strncmp(game->options.rules->unit_names[unit->figure.shown_as].script, wanted, strlen(wanted)) == 0;
}

static bool is_done(const Game *game, uint32_t lesson)
{
    if (LESSONS[lesson].exercise == EXERCISE_SELECT) {
        return game->selection.members.count >= LESSONS[lesson].count;
    }
    uint32_t count = 0;
    for (uint32_t i = 0; LESSONS[lesson].exercise != EXERCISE_WIN && i < game->snapshot->units.count; i++) {
        count += counts_for(game, lesson, &game->snapshot->units.items[i]);
    }
    return count >= LESSONS[lesson].count;
}

void tutor_draw(Game *game)
{
    const Layout *layout = &game->layout;
    if (game->lesson == 0 || !game_is_playing(game)) {
        return;
    }
    while (is_done(game, game->lesson - 1)) {
        notices_log(&game->notices, "lesson: %u", ++game->lesson);
    }
    const Phrase text = phrase_format("%s", GAME_TEXT(game, LESSONS[game->lesson - 1].key,
                                                      keys_label(game, keys_bound_to(game, "go-to-town-center")).chars,
                                                      keys_label(game, keys_bound_to(game, "idle-soldier")).chars));
    const Lettering lettering = lettering_ink(game, 21);
    const float margin = scaled(layout, MARGIN);
    const float width = scaled(layout, WIDTH);
    const Box sheet = {layout->window.width - width - margin / 2, layout->field.y + whole(margin / 2), width,
                       paragraph_height(game, lettering, width - 2 * margin, text.chars) +
                           scaled(layout, HEADING_HEIGHT) + 2 * margin};
    Box rest = box_inset(sheet, margin);
    widget_panel(game, PANEL_PARCHMENT, sheet, 0);
    paint_text(game->studio, coloured(titled(lettering_ink(game, 24)), BAD),
               box_cut_top(&rest, scaled(layout, HEADING_HEIGHT)),
               GAME_TEXT(game, "tutorial.heading", NUMBER(game->lesson), NUMBER(COUNT_OF(LESSONS))));
    widget_paragraph(game, lettering, rest, text.chars);
}
