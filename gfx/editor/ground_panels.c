// The panels that paint terrain and hills.
#include "gfx/editor/controls.h"

#include <string.h>

enum {
    SWATCH_HEIGHT = 48,
    SAMPLE_SIDE = 32,
    HEIGHT_COLUMNS = 6,
    HEIGHT_CELL = 76,
    PROFILE_HEIGHT = 44
};

static const int32_t WIDTHS[] = {1, 3, 5, 7, 9, 15, MAX_BRUSH_WIDTH};

static void run_brush(Editor *editor, Box *room, const char *shapes)
{
    Toolbox *toolbox = &editor->toolbox;
    int32_t shape = toolbox->floods && editor->tool == TOOL_TERRAIN ? 2 : toolbox->brush.square;
    if (control_tabs(editor, control_labelled(editor, room, "editor.brush"), shapes, &shape)) {
        toolbox->floods = shape == 2;
        toolbox->brush.square = shape == 1;
    }
    const Box row = control_labelled(editor, room, "editor.width");
    for (uint32_t i = 0; i < COUNT_OF(WIDTHS); i++) {
        const int32_t width = WIDTHS[i];
        if (control_tab(editor, control_column(editor, row, i, COUNT_OF(WIDTHS)),
                        phrase_format("editor.width-%d", width).chars, NUMBER(width),
                        shape != 2 && toolbox->brush.width == width)) {
            toolbox->brush.width = width;
            toolbox->floods = false;
        }
    }
}

// A corner of a chunk of nothing but that terrain, baked as the map's own are.
static Decal bake_swatch(Studio *studio, uint8_t terrain, int32_t side)
{
    uint8_t tiles[SAMPLE_SIDE * SAMPLE_SIDE];
    const uint8_t level[SAMPLE_SIDE * SAMPLE_SIDE] = {0};
    memset(tiles, terrain, sizeof tiles);
    const GroundMap map = {.side = SAMPLE_SIDE, .terrain = tiles, .elevation = level};
    Image chunk = ground_bake_finish(ground_bake_create(studio->ground, &map, (Chunk){0, 1, 1}));
    Image swatch = image_create(min_i32(side, chunk.width), min_i32(side, chunk.height));
    for (int32_t y = 0; y < swatch.height; y++) {
        memcpy(&swatch.pixels[(ptrdiff_t)y * swatch.width], &chunk.pixels[(ptrdiff_t)y * chunk.width],
               (size_t)swatch.width * sizeof(Rgba));
    }
    const Decal decal = atlas_add(&studio->interface, &swatch, (Box){0, 0, (float)side, (float)side}, EDGE_REPEATED);
    image_free(&swatch);
    image_free(&chunk);
    return decal;
}

// One is baked in a frame, and the rest show their plain colour meanwhile.
static void draw_swatch(Editor *editor, Box box, uint8_t terrain, bool *baked)
{
    Studio *studio = editor->game.studio;
    Decal *swatch = &editor->toolbox.swatches[terrain];
    const uint8_t level = 0;
    const UnitTypeId tree = ground_tree(editor_kit(editor), terrain);
    const Box inside = widget_well(&editor->game, box);
    bool held = atlas_holds(&studio->interface, swatch) && swatch->box.width == inside.width;
    if (!held && !*baked) {
        *swatch = bake_swatch(studio, terrain, (int32_t)inside.width);
        *baked = held = true;
    }
    if (held) {
        batch_add(&studio->batch, swatch->patch, inside, WHITE);
    } else {
        paint_fill(studio, inside,
                   ground_minimap_colour(&(GroundMap){.side = 1, .terrain = &terrain, .elevation = &level}, 0, 0));
    }
    if (tree != NO_ID) {
        editor_draw_icon(editor, ICONS_OF_UNITS, tree, GAIA, inside);
    }
}

// In the groups of editor.grounds.
static void list_terrains(const Editor *editor, Entries *entries)
{
    const Rules *rules = editor_kit(editor)->rules;
    for (uint32_t id = 0; id < rules->terrain_count; id++) {
        const uint8_t terrain = (uint8_t)id;
        const bool wet = ground_is_water(&(GroundMap){.side = 1, .terrain = &terrain}, 0, 0);
        if (rules->terrains[id].names.shown[0] != '\0') {
            entries_add(entries, terrain, rules->terrains[id].names.shown);
            entries->all.items[entries->all.count - 1].group =
                wet ? 2 : ground_tree(editor_kit(editor), terrain) != NO_ID;
        }
    }
    entries_sort(entries);
}

void terrain_panel(Editor *editor, Box room)
{
    Game *game = &editor->game;
    Toolbox *toolbox = &editor->toolbox;
    Entries *entries = &toolbox->terrains;
    if (entries->all.count == 0) {
        list_terrains(editor, entries);
    }
    run_brush(editor, &room, "editor.coats");
    const Box row = control_row(editor, &room);
    control_check(editor, control_column(editor, row, 0, 2), "editor.plants", &toolbox->coat.plants);
    control_check(editor, control_column(editor, row, 1, 2), "editor.shores", &toolbox->coat.shores);
    box_cut_top(&room, editor_scaled(editor, CONTROL_GAP));
    control_tabs(editor, form_row(game, &room, CONTROL_HEIGHT), "editor.grounds", &entries->group);
    entries_filter(entries);
    bool baked = false;
    const Grid grid = control_grid(editor, room, "terrains", &entries->scroll, entries->found.count, 2, SWATCH_HEIGHT);
    for (uint32_t i = grid.first; i < grid.end; i++) {
        const Entry *entry = &entries->all.items[entries->found.items[i]];
        Box cell = grid_cell(&grid, i);
        if (form_entry(game, cell, entry->name, toolbox->coat.terrain == entry->id)) {
            toolbox->coat.terrain = (uint8_t)entry->id;
        }
        draw_swatch(editor, box_cut_left(&cell, cell.height), (uint8_t)entry->id, &baked);
        paint_text(game->studio, lettering_ink(game, 19), box_inset(cell, editor_scaled(editor, 6)), entry->name);
    }
}

// A hill of that height, seen from the side.
static void draw_profile(Editor *editor, Box box, int32_t height)
{
    const float step = fmaxf(floorf(box.height / (MAX_ELEVATION + 1)), 1);
    for (int32_t level = 0; level <= height; level++) {
        const float inset = whole(box.width * 0.4F * (float)level / (float)max_i32(height, 4));
        paint_fill(editor->game.studio,
                   (Box){box.x + inset, box_bottom(box) - (float)(level + 1) * step, box.width - 2 * inset, step},
                   (Rgba){(uint8_t)(70 + 5 * level), (uint8_t)(110 + 3 * level), 44, UINT8_MAX});
    }
}

void hills_panel(Editor *editor, Box room)
{
    Game *game = &editor->game;
    Box row = {0};
    run_brush(editor, &room, "editor.shapes");
    control_heading(editor, &room, "editor.height");
    for (int32_t height = 0; height <= MAX_ELEVATION; height++) {
        if (height % HEIGHT_COLUMNS == 0) {
            row = box_cut_top(&room, editor_scaled(editor, HEIGHT_CELL));
            box_cut_top(&room, editor_scaled(editor, CONTROL_GAP));
        }
        Box cell = control_column(editor, row, (uint32_t)(height % HEIGHT_COLUMNS), HEIGHT_COLUMNS);
        if (form_entry(game, cell, phrase_format("editor.height-%d", height).chars, editor->toolbox.height == height)) {
            editor->toolbox.height = height;
        }
        cell = box_inset(cell, editor_scaled(editor, CONTROL_GAP));
        draw_profile(editor, box_cut_top(&cell, editor_scaled(editor, PROFILE_HEIGHT)), height);
        paint_text(game->studio, aligned(lettering_ink(game, 20), ALIGN_CENTRE), cell, NUMBER(height));
    }
    control_note(editor, &room, game_text(game, "editor.hills.note"));
}
