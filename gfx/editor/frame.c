// What surrounds the map: the top bar, the panels' frames, the minimap, the notices and the sheets.
#include "gfx/editor/controls.h"
#include "gfx/ui/screen.h"

enum {
    BAR_HEIGHT = 46,
    PANEL_WIDTH = 420,
    ANNEX_WIDTH = 400,
    STATUS_HEIGHT = 30,
    BUTTON_WIDTH = 104,
    TOOL_COLUMNS = 4,
    BORDER = 8,
    PADDING = 22
};

void editor_lay_out(Editor *editor)
{
    Game *game = &editor->game;
    Layout *layout = &game->layout;
    Camera *camera = &game->stage.camera;
    *layout = shell_layout(game->shell);
    Box rest = layout->window;
    layout->top_bar = box_cut_top(&rest, scaled(layout, BAR_HEIGHT));
    editor->panel = box_cut_left(&rest, scaled(layout, PANEL_WIDTH));
    const bool has_annex = editor->tool == TOOL_TRIGGERS && editor_trigger(editor) != NULL;
    editor->annex = box_cut_left(&rest, has_annex ? scaled(layout, ANNEX_WIDTH) : 0);
    layout->field = box_cut_top(&rest, rest.height - scaled(layout, STATUS_HEIGHT));
    layout->bottom_bar = rest;

    const PixelPoint shift = {box_right(layout->field) - scaled(layout, BORDER) - box_right(layout->minimap_frame),
                              box_bottom(layout->field) - scaled(layout, BORDER) - box_bottom(layout->minimap_frame)};
    layout->minimap_frame.x += shift.x;
    layout->minimap_frame.y += shift.y;
    layout->minimap.x += shift.x;
    layout->minimap.y += shift.y;
    camera->viewport = layout->field;
}

static void run_request(Editor *editor, Box box, const char *key, bool enabled, Request request)
{
    if (control_button(editor, box, key, enabled)) {
        editor->request = request;
        editor->files.pending = REQUEST_NONE;
    }
}

static void run_top_bar(Editor *editor)
{
    Game *game = &editor->game;
    const Document *document = &editor->document;
    const struct {
        const char *key;
        Request request;
        bool enabled;
        float gap;
    } buttons[] = {{"editor.new", REQUEST_NEW, true, CONTROL_GAP},
                   {"editor.open", REQUEST_OPEN, true, CONTROL_GAP},
                   {"editor.save", REQUEST_SAVE, true, CONTROL_GAP},
                   {"editor.save-as", REQUEST_SAVE_AS, true, PADDING},
                   {"editor.undo", REQUEST_UNDO, document->history.done.count > 0, CONTROL_GAP},
                   {"editor.redo", REQUEST_REDO, document->history.undone.count > 0, PADDING}};
    widget_panel(game, PANEL_STONE, game->layout.top_bar, 0);
    hud_draw_trim(game, box_bottom(game->layout.top_bar) - hud_trim_height(&game->layout));
    Box row = box_inset(game->layout.top_bar, editor_scaled(editor, 5));
    row.height -= hud_trim_height(&game->layout);
    for (uint32_t i = 0; i < COUNT_OF(buttons); i++) {
        run_request(editor, box_cut_left(&row, editor_scaled(editor, BUTTON_WIDTH - CONTROL_GAP)), buttons[i].key,
                    buttons[i].enabled, buttons[i].request);
        box_cut_left(&row, editor_scaled(editor, buttons[i].gap));
    }
    run_request(editor, control_cut_right(editor, &row, BUTTON_WIDTH), "editor.leave", true, REQUEST_LEAVE);
    run_request(editor, control_cut_right(editor, &row, BUTTON_WIDTH + PADDING), "editor.test", true, REQUEST_TEST);
    const Word name = document_title(document);
    Phrase title = name.length > 0 ? phrase_format("%.*s", WORD_ARGS(name))
                                   : phrase_format("%s", game_text(game, "editor.untitled"));
    text_make_printable(title.chars);
    row.width -= editor_scaled(editor, PADDING);
    paint_fill(game->studio, row, colour_faded(SMOKE, 0.7F));
    control_text(editor, titled(lettering_light(game, 23, ALIGN_CENTRE)), row,
                 document_is_saved(document) ? title.chars : GAME_TEXT(game, "editor.changed", title.chars));
}

// Gives the room on the parchment.
static Box draw_panel(Editor *editor, Box box)
{
    widget_panel(&editor->game, PANEL_STONE, box, 0);
    widget_panel(&editor->game, PANEL_PARCHMENT, box_inset(box, editor_scaled(editor, BORDER)), 0);
    paint_fill(editor->game.studio, (Box){box_right(box) - 2, box.y, 2, box.height}, BRASS);
    return box_inset(box, editor_scaled(editor, PADDING));
}

static void run_panels(Editor *editor)
{
    static void (*const PANELS[TOOL_COUNT])(Editor *, Box) = {terrain_panel,   hills_panel,   objects_panel,
                                                              selection_panel, players_panel, scene_panel,
                                                              messages_panel,  triggers_panel};
    Box room = draw_panel(editor, editor->panel);
    Box row = {0};
    const Tool shown = editor->tool;
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        bool focused = false;
        row = tool % TOOL_COLUMNS == 0 ? control_row(editor, &room) : row;
        const Box box = control_column(editor, row, tool % TOOL_COLUMNS, TOOL_COLUMNS);
        if (form_spot(&editor->game, box, phrase_format("editor.tools-%u", tool + 1).chars, &focused) ==
            GESTURE_PRESS) {
            editor_use_tool(editor, tool);
        }
        const Box inside = widget_lit_well(&editor->game, box, focused, tool == shown);
        paint_text(editor->game.studio,
                   coloured(titled(lettering_light(&editor->game, 18, ALIGN_CENTRE)), tool == shown ? WHITE : CREAM),
                   box_inset(inside, editor_scaled(editor, 2)), game_item(&editor->game, "editor.tools", tool).chars);
    }
    box_cut_top(&room, editor_scaled(editor, FORM_GAP));
    PANELS[shown](editor, room);
    if (editor->annex.width > 0 && editor_trigger(editor) != NULL) {
        clauses_panel(editor, draw_panel(editor, editor->annex));
    }
}

static Phrase advice(const Editor *editor)
{
    static const char *const AIMS[] = {[AIM_VIEW] = "editor.aim.view", [AIM_HOST] = "editor.aim.host"};
    if (editor->aim == AIM_NONE) {
        return game_item(&editor->game, "editor.advice", editor->tool);
    }
    const Phrase part = phrase_format("editor.aim.%s", part_name(editor->aimed_part));
    return phrase_format("%s", game_text(&editor->game, editor->aim == AIM_PART ? part.chars : AIMS[editor->aim]));
}

static void draw_status(Editor *editor)
{
    Game *game = &editor->game;
    const MapLayout *layout = &editor_scene(editor)->layout;
    const Box bar = game->layout.bottom_bar;
    paint_fill(game->studio, bar, (Rgba){36, 26, 16, 255});
    paint_fill(game->studio, (Box){bar.x, bar.y, bar.width, 2}, BRASS);
    Box row = {bar.x + editor_scaled(editor, FORM_GAP), bar.y + 2, bar.width - 2 * editor_scaled(editor, FORM_GAP),
               bar.height - 2};
    if (canvas_has_pointer(editor)) {
        const Tile tile = point_tile(canvas_pointed(editor));
        const int32_t index = tile.y * layout->side + tile.x;
        row.width -=
            editor_scaled(editor, PADDING) + paint_text(game->studio, lettering_light(game, 18, ALIGN_RIGHT), row,
                                                        GAME_TEXT(game, "editor.place", NUMBER(tile.x), NUMBER(tile.y),
                                                                  NUMBER(layout->elevation[index])));
    }
    control_text(editor, coloured(lettering_light(game, 18, ALIGN_LEFT), editor->aim != AIM_NONE ? GOLD : CREAM), row,
                 advice(editor).chars);
}

// Unlike those of a match they wrap, as they are mostly errors with a path in them.
static void draw_notices(Editor *editor)
{
    Game *game = &editor->game;
    const float margin = editor_scaled(editor, FORM_GAP);
    const uint32_t count = game->notices.count;
    Box room = box_inset(editor->sheet != SHEET_NONE ? game->layout.window : game->layout.field, 2 * margin);
    for (uint32_t i = editor->sheet != SHEET_NONE && count > 0 ? count - 1 : 0; i < count; i++) {
        const Notice *notice = &game->notices.lines[i];
        const Lettering lettering =
            coloured(lettering_light(game, 20, ALIGN_LEFT), colour_faded(notice->colour, notice->left));
        Box box = box_cut_top(&room, paragraph_height(game, lettering, room.width, notice->text.message));
        box.width = fminf(box.width, text_width(game->studio, lettering, notice->text.message) + 2);
        paint_fill(game->studio, box_inset(box, -margin / 2), colour_faded(SMOKE, notice->left));
        widget_paragraph(game, lettering, box, notice->text.message);
        box_cut_top(&room, 1.5F * margin);
    }
}

void editor_run_interface(Editor *editor)
{
    static void (*const SHEETS[SHEET_COUNT])(Editor *) = {NULL,          new_sheet,     open_sheet,   save_sheet,
                                                          replace_sheet, discard_sheet, chooser_sheet};
    Game *game = &editor->game;
    const Sheet sheet = editor->sheet;
    const uint32_t focus = game->menu.focus;
    const int32_t wheel = editor->wheel;
    const bool passes_on = editor->caret.passes_on;
    game->hotspots.count = 0;
    game->tooltip.subject = (Box){0};
    // Under a sheet the rest is only drawn.
    if (sheet != SHEET_NONE) {
        game->menu.focus = UINT32_MAX;
        editor->wheel = 0;
        editor->caret.passes_on = false;
    }
    hud_draw_minimap(game);
    draw_status(editor);
    run_panels(editor);
    run_top_bar(editor);
    if (sheet != SHEET_NONE) {
        game->hotspots.count = 0;
        game->tooltip.subject = (Box){0};
        game->menu.focus = focus;
        editor->wheel = wheel;
        editor->caret.passes_on = passes_on;
        paint_fill(game->studio, game->layout.window, colour_faded(BLACK, 0.45F));
        SHEETS[sheet](editor);
    }
    draw_notices(editor);
}
