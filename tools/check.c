// muster check: reads any file that the engine reads, by the engine's own code, and says what it holds.
#include "tools/check.h"

#include "ai/ai.h"
#include "core/suggestion.h"
#include "io/file.h"
#include "io/genie/dat.h"
#include "io/path_name.h"
#include "io/save.h"
#include "io/trace/reader.h"
#include "sim/mapgen/mapgen.h"
#include "tools/subcommands.h"

#include "io/campaign.h"
#include "io/genie/assets.h"
#include "io/genie/scenario.h"
#include "io/replay/playback.h"
#include "tools/mod_report.h"
#include <errno.h>
#include <string.h>

enum {
    SNIFFED_BYTES = 4096,
    TRIAL_SEED = 1
};

typedef struct FileKind {
    const char *kind; // in the JSON
    const char *description;
    const char *extension;
    bool (*recognise)(const uint8_t *bytes, size_t size); // or NULL
    bool (*read)(const Check *check);
} FileKind;

void check_note_world(const Check *check, const World *world)
{
    check_note(check, "ticks", world->tick);
    check_note(check, "width", world->side);
    check_note(check, "height", world->side);
    check_note(check, "players", world->setup.seat_count);
    (void)json_object_set_new(check->report, "mods", mods_json(&world->rules->mods));
}

static bool check_save(const Check *check)
{
    Rules *rules = NULL;
    World *world = save_load(check->path, &rules, check->worker, check->error);
    if (world == NULL) {
        return false;
    }
    check_note_world(check, world);
    world_destroy(world);
    rules_destroy(rules);
    return true;
}

// Opens the file as a script of that kind, so that it finds what it includes as it would in a match.
static bool with_script(const Check *check, ScriptKind kind, bool (*read)(const Check *check, const Script *script))
{
    Library library;
    if (!launch_library(&library, check->setup, check->warnings, check->error)) {
        return false;
    }
    Script script;
    bool sound = script_open(&script, &library, kind, check->path, check->path, check->error);
    if (sound) {
        sound = read(check, &script);
        script_close(&script);
    }
    library_close(&library);
    return sound;
}

static bool read_every_branch(const Check *check, const Script *script)
{
    return mapgen_check(&script->text, library_source(script->library), script_includes(script), check->warnings,
                        check->error);
}

// Some faults show only when a script is run, so this also makes one map of it.
static bool check_map_script(const Check *check)
{
    Launch launch;
    check->setup->map = check->path;
    check->setup->seed = check->setup->seed == NOT_GIVEN ? TRIAL_SEED : check->setup->seed;
    if (!with_script(check, SCRIPT_MAP, read_every_branch) ||
        !launch_map(&launch, check->setup, check->warnings, check->error)) {
        return false;
    }
    check_note(check, "width", launch.layout.side);
    check_note(check, "height", launch.layout.side);
    check_note(check, "players", launch.setup.seat_count);
    check_note(check, "objects", launch.layout.placements.count);
    launch_close(&launch);
    return true;
}

static bool compile_ai_script(const Check *check, const Script *script)
{
    uint32_t rule_count = 0;
    bool sound = ai_check_script(&script->text, script_includes(script), &rule_count, check->warnings, check->error);
    check_note(check, "rules", rule_count);
    return sound;
}

static bool check_ai_script(const Check *check)
{
    return with_script(check, SCRIPT_AI, compile_ai_script);
}

static bool check_trace(const Check *check)
{
    TraceFile trace;
    if (!trace_file_read(&trace, check->path, check->error)) {
        return false;
    }
    int64_t events = 0;
    for (uint32_t lane = 0; lane < trace.lanes.count; lane++) {
        events += trace.lanes.items[lane].spans.count;
    }
    check_note(check, "threads", trace.lanes.count);
    check_note(check, "events", events);
    trace_file_free(&trace);
    return true;
}

static bool check_replay(const Check *check)
{
    Playback playback;
    if (!playback_open(&playback, check->path, check->worker, check->warnings, check->error)) {
        return false;
    }
    const bool sound = playback_seek(&playback, TICK_NEVER, check->worker, check->error);
    check_note_world(check, playback.world);
    check_note(check, "keyframes", playback.replay.keyframes.count);
    playback_close(&playback);
    return sound;
}

static const FileKind KINDS[] = {
    {"replay", "a recorded match", ".replay", replay_has_magic, check_replay},
    {"save", "a saved match", ".save", save_has_magic, check_save},
    {"dat", "a data file of the original game", ".dat", dat_recognise, check_dat},
    {"drs", "an archive of the original game", ".drs", drs_recognise, check_drs},
    {"slp", "a sprite of the original game", ".slp", slp_recognise, check_slp},
    {"palette", "a palette", ".pal", palette_recognise, check_palette},
    {"language", "texts of the original game", ".dll", language_recognise, check_language},
    {"blends", "blend masks of the original game", ".dat", blends_recognise, check_blends},
    {"rules", "rule text", ".txt", NULL, check_rule_text},
    {"per", "an AI script", ".per", NULL, check_ai_script},
    {"per", "the lobby's name for an AI script", ".ai", NULL, check_ai_script},
    {"rms", "a random map script", ".rms", NULL, check_map_script},
    {"scene", "a scene", ".scene", NULL, check_scene},
    {"campaign", "a campaign", ".campaign", NULL, check_campaign},
    {"campaign", "a campaign of the original game", ".cpx", campaign_has_magic, check_campaign},
    {"campaign", "a campaign of the original game", ".cpn", NULL, check_campaign},
    {"scenario", "a scenario of the original game", ".scx", scenario_has_version, check_scenario},
    {"scenario", "a scenario of the original game", ".scn", NULL, check_scenario},
    {"trace", "a trace", ".json", NULL, check_trace},
};

static const FileKind SOUND_TEXT = {"sounds", "descriptions of sounds", ".txt", NULL, check_sound_text};

static const FileKind EDGES = {"edges", "fog edges of the original game", ".dat", NULL, check_edges};

static const FileKind MOD = {"mod", "a mod", "", NULL, check_mod};
static const FileKind INSTALLATION = {"installation", "an installation of the original game", "", NULL,
                                      check_installation};

static bool lies_in(const char *path, const char *name)
{
    char *folder = path_folder(path);
    bool lies = word_is(path_title(folder), name);
    memory_free(folder);
    return lies;
}

// Such a file is checked with the rest of its mod.
static bool needs_its_mod(const char *path)
{
    const char *file = path_title(path).chars;
    return word_is(word_from(file), MOD_ABOUT_FILE) ||
           (word_is(word_from(file), "changes.txt") && lies_in(path, "sounds")) ||
           (word_is(path_extension(path), ".txt") && (lies_in(path, "models") || lies_in(path, "strings")));
}

static bool read_start(const char *path, uint8_t *bytes, size_t *size, Error *error)
{
    char *found = path_find(path);
    FILE *file = fopen(found != NULL ? found : path, "rb");
    *size = file != NULL ? fread(bytes, 1, SNIFFED_BYTES, file) : 0;
    bool read = (file != NULL && !ferror(file)) || error_at(error, path, 0, "%s", strerror(errno));
    if (file != NULL) {
        (void)fclose(file);
    }
    memory_free(found);
    return read;
}

// By how the file begins or, failing that, by how its name ends and the folder that it lies in.
static const FileKind *find_kind(const char *path, Error *error)
{
    uint8_t start[SNIFFED_BYTES];
    size_t size = 0;
    char *found = path_find(path);
    const FileKind *folder = found == NULL || !path_is_folder(found) ? NULL
                             : check_is_mod(found)                   ? &MOD
                                                                     : &INSTALLATION;
    memory_free(found);
    if (folder != NULL || !read_start(path, start, &size, error)) {
        return folder;
    }
    if (needs_its_mod(path)) {
        return &MOD;
    }
    if (check_is_edge_file(path)) {
        return &EDGES;
    }
    const char *extensions[COUNT_OF(KINDS)];
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        extensions[i] = KINDS[i].extension;
        if (KINDS[i].recognise != NULL && KINDS[i].recognise(start, size)) {
            return &KINDS[i];
        }
    }
    int32_t place = word_find(path_extension(path), extensions, COUNT_OF(KINDS));
    if (place < 0) {
        Alternatives known = alternatives_list(extensions, COUNT_OF(KINDS));
        error_format(error, path, 0, "not a kind of file that this version reads: those end in %s", known.text);
        return NULL;
    }
    return KINDS[place].read == check_rule_text && lies_in(path, "sounds") ? &SOUND_TEXT : &KINDS[place];
}

bool check_file(const Check *check)
{
    const FileKind *kind = find_kind(check->path, check->error);
    return kind != NULL && kind->read(check);
}

// A text or a list of texts, one a line; false for anything else.
static bool print_words(const char *key, const json_t *value)
{
    const bool is_list = json_is_string(json_array_get(value, 0)) && strcmp(key, "warnings") != 0;
    const bool is_text = json_string_length(value) > 0 && strcmp(key, "kind") != 0;
    for (size_t i = 0; i < (is_list ? json_array_size(value) : is_text); i++) {
        Error line;
        error_format(&line, NULL, 0, "%s", json_string_value(is_list ? json_array_get(value, i) : value));
        (void)printf("  %-16s %s\n", i == 0 ? key : "", line.message);
    }
    return is_list || is_text;
}

static void print_text(const char *path, const FileKind *kind, json_t *report)
{
    Error heading;
    error_format(&heading, path, 0, "%s", kind->description);
    (void)puts(heading.message);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(report, key, value)
    {
        if (!print_words(key, value) && (json_is_integer(value) || json_is_array(value))) {
            json_int_t count = json_is_array(value) ? (json_int_t)json_array_size(value) : json_integer_value(value);
            (void)printf("  %-16s %" JSON_INTEGER_FORMAT "\n", key, count);
        }
    }
}

static bool can_be_drawn(const FileKind *kind)
{
    return kind->read == check_slp || kind->read == check_scene || kind->read == check_scenario ||
           kind->read == check_campaign;
}

ExitStatus check_main(Cli *cli)
{
    LaunchOptions setup;
    Check check = {.setup = &setup, .warnings = &cli->warnings, .error = &cli->error, .player = 1};
    const Option options[] = {
        option_text("--png", "FILE", "draw a sprite or a scenario", &check.png),
        option_integer("--player", "N", "whose colour a sprite is drawn in, 1 to 8", &check.player, 1, MAX_PLAYERS - 1),
        option_text("--palette", "FILE", "a sprite's colours, in place of those of --game-dir", &check.palette)};
    if (!cli_start(cli, &(Usage){USAGE_OPTIONS(options), .setup = &setup, .min_operands = 1, .max_operands = 1})) {
        return cli->status;
    }
    const char *path = cli->operands.items[0];
    const FileKind *kind = find_kind(path, &cli->error);
    if (kind == NULL) {
        return EXIT_BAD_INPUT;
    }
    if (check.png != NULL && !can_be_drawn(kind)) {
        error_format(&cli->error, "--png", 0, "%s is %s, which cannot be drawn", path, kind->description);
        return EXIT_BAD_INPUT;
    }
    json_t *report = json_pack("{s:s}", "kind", kind->kind);
    check.path = path;
    check.worker = cli->worker;
    check.report = report;
    if (!kind->read(&check)) {
        json_decref(report);
        return EXIT_BAD_INPUT;
    }
    (void)json_object_set_new(report, "warnings", cli_json_warnings(cli));
    if (cli->json) {
        cli_print_json(report);
    } else {
        print_text(path, kind, report);
        json_decref(report);
    }
    return EXIT_DONE;
}
