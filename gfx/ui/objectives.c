#include "gfx/ui/objectives.h"

#include "gfx/ui/keys.h"

enum {
    PADDING = 10,
    OBJECTIVES_WIDTH = 340,
    HEADING_HEIGHT = 26,
    MOST_OBJECTIVE_LINES = 9,
    INSTRUCTIONS_WIDTH = 760
};

void objectives_add(Prose *prose, bool on_dark, bool with_met)
{
    Game *game = prose->game;
    const StoryView *story = &game->snapshot->story;
    for (uint32_t i = 0; i < story->objectives.count; i++) {
        const ObjectiveView *objective = &story->objectives.items[i];
        const Telling telling = narrator_tell(game, objective->text);
        const Rgba ink = telling.colour != GAIA ? (on_dark ? player_light : player_ink)(game, telling.colour)
                                                : prose->lettering.colour;
        if (with_met || !objective->met) {
            prose_add(prose, colour_faded(ink, objective->met ? 0.6F : 1), objective->met ? BULLET_DONE : BULLET_OPEN,
                      telling.text);
        }
    }
}

static int32_t count_objective_lines(Prose measure, bool with_met)
{
    objectives_add(&measure, true, with_met);
    return measure.count;
}

static void draw_ground(Game *game, Box panel, bool lit)
{
    paint_fill(game->studio, panel, colour_faded(SMOKE, 0.78F));
    paint_outline(game->studio, panel, game->layout.scale, colour_faded(BRASS, lit ? 1 : 0.5F));
}

// When they are too many, those that have been met make way first. Only the heading takes clicks, so that orders can
// be given through the rest.
void objectives_draw(Game *game, Box room)
{
    const Layout *layout = &game->layout;
    if (!story_has_briefing(&game->snapshot->story)) {
        return;
    }
    const float padding = scaled(layout, PADDING);
    const float heading = scaled(layout, HEADING_HEIGHT);
    const float width = scaled(layout, OBJECTIVES_WIDTH);
    Prose prose = prose_begin(
        game, (Box){box_right(room) - width + padding, room.y + heading + padding / 2, width - 2 * padding, 0},
        lettering_light(game, 19, ALIGN_LEFT));
    const bool with_met = count_objective_lines(prose, true) <= MOST_OBJECTIVE_LINES;
    const int32_t lines = count_objective_lines(prose, with_met);
    prose.box.height = (float)min_i32(lines, MOST_OBJECTIVE_LINES) * prose_pitch(&prose);
    const Box panel = {box_right(room) - width, room.y, width, heading + prose.box.height + padding};
    const Box head = {prose.box.x, whole(room.y + padding / 2), prose.box.width, heading};
    draw_ground(game, panel, widget_hotspot(game, head, control_of(CONTROL_DIALOG, DIALOG_OBJECTIVES), "objectives"));
    paint_text(game->studio, coloured(titled(lettering_light(game, 20, ALIGN_LEFT)), GOLD), head,
               game_text(game, lines > MOST_OBJECTIVE_LINES ? "story.more" : "do.objectives"));
    paint_text(game->studio, coloured(lettering_light(game, 17, ALIGN_RIGHT), BRASS), head,
               keys_label(game, keys_bound_to(game, "objectives")).chars);
    objectives_add(&prose, true, with_met);
}

static void add_instructions(Prose *prose)
{
    Game *game = prose->game;
    for (uint32_t line = 0; line < INSTRUCTION_LINES; line++) {
        const Telling telling = narrator_tell(game, game->snapshot->story.instructions[line]);
        prose_add(prose, telling.colour != GAIA ? player_light(game, telling.colour) : CREAM, BULLET_NONE,
                  telling.text);
    }
}

float instructions_draw(Game *game, Box room)
{
    const float padding = scaled(&game->layout, PADDING);
    const float width = fminf(scaled(&game->layout, INSTRUCTIONS_WIDTH), room.width);
    const float left = fminf(whole((game->layout.window.width - width) / 2), box_right(room) - width);
    Prose prose = prose_begin(game, (Box){left + padding, room.y + padding, width - 2 * padding, 0},
                              lettering_light(game, 21, ALIGN_LEFT));
    add_instructions(&prose);
    if (prose.count == 0) {
        return 0;
    }
    prose.box.height = fminf((float)prose.count * prose_pitch(&prose), whole(room.height * 0.7F));
    prose.count = 0;
    draw_ground(game, box_inset(prose.box, -padding), false);
    add_instructions(&prose);
    return prose.box.height + 3 * padding;
}
