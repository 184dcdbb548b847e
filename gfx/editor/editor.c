// The editor's life and its frames.
#include "gfx/editor/controls.h"
#include "gfx/ui/tooltip.h"
#include "io/pack/embedded.h"
#include "io/path_name.h"

#include <string.h>

#define LONGEST_STEP_SECONDS 0.25F
#define ANIMATION_SECONDS 600.0 // after which the water and the flags start again, while a float is still exact

enum {
    NS_PER_SECOND = 1000000000,
    LEAST_BAKING_NS = 8000000, // of each frame, however late it is
    USUAL_BRUSH_WIDTH = 3,
    FIRST_TERRAIN = 6 // dirt, as grass would not show on a blank map
};

Editor *editor_create(const LaunchOptions *options, const char *output, Worker *worker, Warnings *warnings,
                      Error *error)
{
    Editor *editor = memory_alloc(1, sizeof *editor);
    if (!document_open(&editor->document, options, worker, warnings, error)) {
        memory_free(editor);
        return NULL;
    }
    if (output != NULL) {
        memory_free(editor->document.path);
        editor->document.path = path_copy(word_from(output));
    }
    editor->flags = launch_options_like(options);
    editor->worker = worker;
    editor->seat = 1;
    editor->trigger = editor->clause = NONE_CHOSEN;
    editor->tool = options->scenario != NULL ? TOOL_SELECT : TOOL_TERRAIN;
    editor->files = (Files){.side = BLANK_SIDE, .seats = 2, .seed = NOT_GIVEN};
    editor->toolbox = (Toolbox){.brush.width = USUAL_BRUSH_WIDTH,
                                .coat = {.terrain = FIRST_TERRAIN, .plants = true, .shores = true},
                                .height = 1,
                                .placing = {.type = NO_ID, .owner = 1}};
    return editor;
}

void editor_destroy(Editor *editor)
{
    if (editor == NULL) {
        return;
    }
    Files *files = &editor->files;
    // Only now, so that a test match that crashes leaves a copy of the work behind.
    if (files->trial != NULL) {
        (void)remove(files->trial);
    }
    memory_free(files->name);
    memory_free(files->place);
    memory_free(files->target);
    memory_free(files->trial);
    openables_free(&files->listing);
    name_list_free(&files->maps);
    name_list_free(&files->scripts);
    entries_free(&editor->toolbox.terrains);
    entries_free(&editor->toolbox.objects);
    entries_free(&editor->triggers);
    entries_free(&editor->chooser.entries);
    typing_free(&editor->caret.typing);
    LIST_FREE(&editor->caret.lines);
    LIST_FREE(&editor->chosen);
    LIST_FREE(&editor->clipboard);
    document_close(&editor->document);
    memory_free(editor);
}

LaunchOptions editor_test_options(const Editor *editor)
{
    LaunchOptions options = editor->flags;
    options.scenario = editor->files.trial;
    return options;
}

bool editor_report(Editor *editor, bool done, const Error *error)
{
    if (!done) {
        notices_say(&editor->game.notices, ALARM, error->message);
    }
    return done;
}

void editor_use_tool(Editor *editor, Tool tool)
{
    editor->tool = tool;
    editor->aim = AIM_NONE;
    editor->stale = true;
}

// Bare earth is only ever added by the stage, but here buildings also go.
static void tread_afresh(Editor *editor)
{
    Scenery *scenery = &editor->game.stage.scenery;
    const Snapshot *snapshot = &editor->mirror.snapshot;
    const int32_t side = scenery->ground.side;
    const size_t tiles = (size_t)side * (size_t)side;
    const uint32_t changes = scenery->changes.count;
    uint8_t *before = memory_duplicate(scenery->trodden, tiles, 1);
    memset(scenery->trodden, 0, tiles);
    for (const UnitView *unit = snapshot->units.items; unit < snapshot->units.items + snapshot->units.count; unit++) {
        if (figure_is_fixed(unit->figure) && art_look(scenery->art, scenery_look(scenery, unit->figure))->treads) {
            scenery_tread(scenery, unit->at, unit->figure);
        }
    }
    scenery->changes.count = changes;
    for (int32_t i = 0; i < side * side; i++) {
        if (before[i] != scenery->trodden[i]) {
            const Tile tile = tile_make(i % side, i / side);
            LIST_PUSH(&scenery->changes, (TileRect){tile.x, tile.y, tile.x, tile.y});
        }
    }
    memory_free(before);
}

static Point find_start(const Scene *scene)
{
    const MapLayout *layout = &scene->layout;
    if (scene->seats[1].has_view) {
        return tile_centre(layout->starts[1]);
    }
    for (uint32_t i = 0; i < layout->placements.count; i++) {
        if (layout->placements.items[i].owner == 1) {
            return layout->placements.items[i].at;
        }
    }
    return (Point){layout->side * COORD_HALF, layout->side * COORD_HALF};
}

static void strike_stage(Editor *editor)
{
    editor->camera = editor->game.stage.camera;
    stage_free(&editor->game.stage);
    minimap_free(&editor->game.minimap);
    mirror_free(&editor->mirror);
}

static void set_stage(Editor *editor, bool is_new)
{
    Game *game = &editor->game;
    game->options.rules = editor->document.launch.rules;
    game->options.launch = &editor->document.launch;
    mirror_update(&editor->mirror, editor_scene(editor), editor_kit(editor));
    studio_adopt_rules(game->studio, game->options.rules);
    stage_init(&game->stage, game->studio, game->snapshot);
    game->stage.camera = editor->camera;
    editor_lay_out(editor);
    if (is_new) {
        game->stage.camera.zoom = 1;
        game_look_at(game, find_start(editor_scene(editor)));
    }
    editor->altered = editor->stale = true;
}

void editor_restage(Editor *editor, bool is_new)
{
    strike_stage(editor);
    set_stage(editor, is_new);
}

static void keep_choices_valid(Editor *editor)
{
    const Scene *scene = editor_scene(editor);
    editor->seat = (PlayerId)min_i32(editor->seat, scene->setup.seat_count);
    editor->toolbox.placing.owner = (PlayerId)min_i32(editor->toolbox.placing.owner, scene->setup.seat_count);
    editor->trigger = min_i32(editor->trigger, (int32_t)scene->story.triggers.count - 1);
    const Trigger *trigger = editor_trigger(editor);
    editor->clause = min_i32(editor->clause, trigger != NULL ? (int32_t)trigger->clause_count - 1 : NONE_CHOSEN);
    editor->triggers.all.count = 0;
    editor->altered = editor->stale = true;
    if (scene->layout.side != editor->mirror.snapshot.terrain.side) {
        editor_restage(editor, false);
    }
    notices_log(&editor->game.notices, "scene: %u objects, %u triggers, %u clauses, %s", scene->layout.placements.count,
                scene->story.triggers.count, scene->story.clauses.count,
                document_is_saved(&editor->document) ? "saved" : "changed");
}

void editor_commit(Editor *editor)
{
    if (editor->sweep == SWEEP_NONE && document_commit(&editor->document)) {
        keep_choices_valid(editor);
    }
}

void editor_forget_choices(Editor *editor)
{
    editor->chosen.count = 0;
    editor->aim = AIM_NONE;
    keep_choices_valid(editor);
}

static void update_stage(Editor *editor, float seconds)
{
    Game *game = &editor->game;
    if (editor->altered) {
        mirror_update(&editor->mirror, editor_scene(editor), editor_kit(editor));
    }
    editor->mirror.snapshot.viewer = editor->toolbox.placing.owner;
    stage_update(&game->stage, game->snapshot, 1 + (float)(fmod(game->clock, ANIMATION_SECONDS) * MILLI_ONE / TICK_MS),
                 seconds);
    if (editor->altered && editor->sweep == SWEEP_NONE) {
        tread_afresh(editor);
        game->minimap.ground_clock = game->minimap.picture_clock = -ANIMATION_SECONDS;
    }
    editor->altered = false;
}

static const char *screen_name(const Editor *editor)
{
    static const char *const NAMES[SHEET_COUNT] = {"editor",         "editor-new",     "editor-open",  "editor-save",
                                                   "editor-replace", "editor-discard", "editor-choose"};
    return editor->game.menu.list.open ? "list" : NAMES[editor->sheet];
}

// True if nothing in it was still being made.
static bool draw_frame(Editor *editor)
{
    Game *game = &editor->game;
    Studio *studio = game->studio;
    canvas_cast(editor);
    stage_draw_ground(&game->stage);
    canvas_draw_under(editor);
    stage_draw_standing(&game->stage);
    canvas_draw_over(editor);
    editor_run_interface(editor);
    if (game->menu.list.open) {
        form_draw_list(game);
    }
    tooltip_draw(game);
    const bool complete = game->stage.unfinished + studio->frames.missed == 0;
    frames_dispatch(&studio->frames);
    batch_submit(&studio->batch, &studio->display);
    SDL_RenderPresent(studio->display.renderer);
    if (game->notices.log != NULL) {
        app_log_hotspots(game, screen_name(editor));
    }
    editor->stale = false;
    return complete;
}

// No match lends its thread to the making of art, so this one does that while it waits.
static void await_next_frame(Editor *editor, uint64_t began_ns)
{
    const Studio *studio = editor->game.studio;
    const uint64_t least_ns = jobs_now_ns() + LEAST_BAKING_NS;
    while (jobs_background_count(studio->jobs) > 0 && jobs_now_ns() < least_ns) {
        jobs_idle_until(editor->worker, 0);
    }
    jobs_idle_until(editor->worker, began_ns + NS_PER_SECOND / (uint64_t)(studio->display.refresh_rate + 1));
}

// The pack's English lies under the player's language, which may lack the file.
static void load_words(Editor *editor)
{
    Shell *shell = editor->game.shell;
    const FileSource pack = pack_source();
    const FileSource files = library_source(&editor->document.launch.library);
    Error error;
    if (strings_find(&shell->strings, "editor.tools") == NULL) {
        CHECK(strings_add(&shell->strings, &pack, "editor/" DEFAULT_LANGUAGE, &error));
        (void)strings_add(&shell->strings, &files, phrase_format("editor/%s", shell->settings.language).chars, &error);
    }
}

EditorExit editor_run(Editor *editor, App *app, FILE *log)
{
    Game *game = &editor->game;
    Shell *shell = &app->shell;
    *game = (Game){.shell = shell, .studio = &shell->studio, .snapshot = &editor->mirror.snapshot, .notices.log = log};
    editor->exit = EDITOR_STAYS;
    load_words(editor);
    set_stage(editor, editor->camera.zoom == 0);
    SDL_StopTextInput();
    (void)editor_report(editor, shell->complaint.message[0] == '\0', &shell->complaint);
    shell->complaint = (Error){""};
    bool ready = false;
    for (uint64_t last_ns = jobs_now_ns(); editor->exit == EDITOR_STAYS;) {
        const uint64_t began_ns = jobs_now_ns();
        const float seconds = fminf((float)(began_ns - last_ns) / NS_PER_SECOND, LONGEST_STEP_SECONDS);
        last_ns = began_ns;
        game->clock += seconds;
        studio_begin_frame(game->studio);
        editor_take_input(editor, seconds);
        editor_lay_out(editor);
        update_stage(editor, seconds);
        notices_age(&game->notices, seconds);
        if (draw_frame(editor) && !ready) {
            ready = true;
            notices_log(&game->notices, "ready");
        }
        await_next_frame(editor, began_ns);
    }
    strike_stage(editor);
    LIST_FREE(&game->hotspots);
    return editor->exit;
}
