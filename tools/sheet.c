// muster sheet: draws the generated art onto a PNG, for looking at models while writing them.
#include "core/suggestion.h"
#include "gfx/art/ground.h"
#include "gfx/art/panel.h"
#include "gfx/art/sprite_task.h"
#include "io/library.h"
#include "io/png.h"
#include "tools/subcommands.h"

#include "tools/setup_flags.h"
#include <time.h>

enum {
    SHEET_WIDTH = 1800, // once zoomed
    MOST_SHEET_FRAMES = 4000,
    GAP = 4,
    ICON_SIDE = 56,
    ICON_BEVEL = 3,
    SAMPLE_MAP_SIDE = 56,
    SAMPLE_CHUNKS_ACROSS = 4,
    SAMPLE_CHUNKS_DOWN = 3,
    FACING_RIGHT_AND_NEAR = 0,
    FACING_LEFT_AND_NEAR = 64
};

#define BACKGROUND ((Rgba){108, 132, 60, 255})

typedef enum Show {
    SHOW_LOOKS,
    SHOW_STATES,
    SHOW_STYLES,
    SHOW_CLIPS,
    SHOW_ICONS,
    SHOW_GROUND
} Show;

static const char *const STYLE_NAMES[STYLE_COUNT] = {"western", "central", "eastern", "middle-eastern"};
static const char *const SHOW_NAMES[] = {"looks", "states", "styles", "clips", "icons", "ground"};

typedef struct Entry {
    FrameKey key;
    bool starts_row;
    Sprite sprite;
    uint64_t ns;
    uint32_t slices;
    int32_t x, y; // of the hotspot
} Entry;

typedef struct Sheet {
    const Art *art;
    Show show;
    Style style;
    int32_t zoom;
    LIST(Entry) entries;
} Sheet;

// This thread's own time, which other programs do not add to.
static uint64_t processor_ns(void)
{
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

// Leaves out a frame that the sheet has already.
static void add_key(Sheet *sheet, FrameKey key, bool starts_row)
{
    key = art_restyle(sheet->art, key, sheet->style);
    for (uint32_t i = 0; i < sheet->entries.count; i++) {
        if (sheet->entries.items[i].key == key) {
            return;
        }
    }
    if (sheet->entries.count <= MOST_SHEET_FRAMES) {
        LIST_PUSH(&sheet->entries, (Entry){.key = key, .starts_row = starts_row});
    }
}

static void add_pose(Sheet *sheet, LookId look, Pose pose)
{
    add_key(sheet, art_frame(sheet->art, look, pose), false);
}

static void add_states(Sheet *sheet, LookId look)
{
    static const WallJoins JOINS[] = {0x11, 0x44, 0x22, 0x88, 0x05, 0x55, 0x12};
    const LookInfo *info = art_look(sheet->art, look);
    for (uint32_t i = 0; i < info->variants; i++) {
        add_pose(sheet, look, (Pose){.variant = i});
    }
    for (uint32_t i = 0; i < info->fills; i++) {
        add_pose(sheet, look, (Pose){.spent = ((float)i + 0.5F) / (float)info->fills});
    }
    for (size_t i = 0; i < COUNT_OF(JOINS); i++) {
        add_pose(sheet, look, (Pose){.joins = JOINS[i]});
    }
    for (int32_t i = ANIMATION_WALK; i <= ANIMATION_DEAD; i++) {
        add_pose(sheet, look, (Pose){.animation = (Animation)i, .phase = i == ANIMATION_WALK ? 0 : 0.4F});
    }
}

static void add_clips(Sheet *sheet, LookId look)
{
    const LookInfo *info = art_look(sheet->art, look);
    for (uint32_t i = 0; i < info->directions; i++) {
        add_key(sheet, art_frame(sheet->art, look, (Pose){.facing = (Angle)(i * 256 / info->directions)}), i == 0);
    }
    for (int32_t animation = 0; animation < ANIMATION_COUNT; animation++) {
        const uint32_t frames = info->clips[animation].frames;
        for (uint32_t i = 0; i < frames; i++) {
            add_pose(sheet, look,
                     (Pose){.animation = (Animation)animation,
                            .phase = ((float)i + 0.5F) / (float)frames,
                            .facing = animation == ANIMATION_WALK ? FACING_LEFT_AND_NEAR : FACING_RIGHT_AND_NEAR});
        }
    }
}

static void add_look(Sheet *sheet, LookId look)
{
    if (sheet->show == SHOW_ICONS) {
        add_key(sheet, art_look_icon(sheet->art, look, ICON_SIDE), false);
    } else if (sheet->show == SHOW_CLIPS) {
        add_clips(sheet, look);
    } else if (sheet->show == SHOW_STATES) {
        add_states(sheet, look);
    } else if (sheet->show == SHOW_STYLES) {
        for (Style style = 0; style < STYLE_COUNT; style++) {
            sheet->style = style;
            add_pose(sheet, look, (Pose){0});
        }
    } else {
        add_pose(sheet, look, (Pose){0});
    }
}

static bool find_look(const Art *art, Word name, LookId *found, Error *error)
{
    Suggestion suggestion = {.word = name};
    for (uint32_t i = art_look_count(art); i-- > 0;) {
        if (word_is(name, art_look(art, (LookId)i)->name)) {
            *found = (LookId)i;
            return true;
        }
        suggestion_consider(&suggestion, art_look(art, (LookId)i)->name);
    }
    return error_at(error, "sheet", 0, "there is no look '%.*s'%s", WORD_ARGS(name), suggestion.text);
}

// Each operand after the first is a look, or FIRST:LAST for a run of them in the order of the files.
static bool choose_frames(Sheet *sheet, const Operands *operands, Error *error)
{
    for (uint32_t i = 0; operands->count == 1 && i < art_look_count(sheet->art); i++) {
        add_look(sheet, (LookId)i);
    }
    for (uint32_t i = 1; i < operands->count; i++) {
        Word rest = word_from(operands->items[i]);
        const Word from = word_take_until(&rest, ':');
        LookId first = 0;
        LookId last = 0;
        if (!find_look(sheet->art, from, &first, error) ||
            !find_look(sheet->art, rest.length > 0 ? rest : from, &last, error)) {
            return false;
        }
        for (uint32_t look = min_u32(first, last); look <= max_u32(first, last); look++) {
            add_look(sheet, (LookId)look);
        }
    }
    return sheet->entries.count <= MOST_SHEET_FRAMES ||
           error_at(error, "sheet", 0, "a sheet holds at most %d frames; name fewer looks", MOST_SHEET_FRAMES);
}

static void render_frames(void *context, uint32_t begin, uint32_t end, Worker *worker)
{
    (void)worker;
    const Sheet *sheet = context;
    for (Entry *entry = &sheet->entries.items[begin]; entry < &sheet->entries.items[end]; entry++) {
        const uint64_t start_ns = processor_ns();
        SpriteTask *task = sprite_task_create(sheet->art, entry->key);
        for (entry->slices = 1; !sprite_task_step(task); entry->slices++) {
        }
        entry->sprite = sprite_task_finish(task);
        entry->ns = processor_ns() - start_ns;
    }
}

// In rows that share a ground line. Gives the height of them all.
static int32_t lay_out(Sheet *sheet, int32_t width)
{
    const int32_t gap = sheet->show == SHOW_ICONS ? GAP + 2 * ICON_BEVEL : GAP;
    int32_t top = gap;
    for (uint32_t first = 0, next = 0; first < sheet->entries.count; first = next) {
        int32_t above = 0;
        int32_t below = 0;
        for (int32_t x = gap; next < sheet->entries.count; next++) {
            Entry *entry = &sheet->entries.items[next];
            const SpriteBox box = entry->sprite.box;
            if (next > first && (entry->starts_row || x + box.width > width)) {
                break;
            }
            entry->x = x - box.left;
            x += box.width + gap;
            above = max_i32(above, -box.top);
            below = max_i32(below, box.top + box.height);
        }
        for (uint32_t i = first; i < next; i++) {
            sheet->entries.items[i].y = top + above;
        }
        top += above + below + gap;
    }
    return top;
}

static Image draw_frames(Sheet *sheet)
{
    const int32_t width = SHEET_WIDTH / sheet->zoom;
    Image image = image_create(width, lay_out(sheet, width));
    for (int32_t i = 0; i < image.width * image.height; i++) {
        image.pixels[i] = BACKGROUND;
    }
    if (sheet->show == SHOW_ICONS) {
        panel_paint(&image, (Panel){PANEL_WOOD, 0, 0, image.width, image.height, ICON_BEVEL, 1});
    }
    for (uint32_t i = 0; i < sheet->entries.count; i++) {
        const Entry *entry = &sheet->entries.items[i];
        const int32_t side = ICON_SIDE + 2 * ICON_BEVEL;
        if (sheet->show == SHOW_ICONS) {
            panel_paint(&image,
                        (Panel){PANEL_SLATE, entry->x - ICON_BEVEL, entry->y - ICON_BEVEL, side, side, ICON_BEVEL, 1});
        }
        sprite_draw_shadow(&entry->sprite, &image, entry->x, entry->y);
    }
    for (uint32_t i = 0; i < sheet->entries.count; i++) {
        const Entry *entry = &sheet->entries.items[i];
        sprite_draw_body(&entry->sprite, &image, entry->x, entry->y, sprite_player_colour(1));
    }
    return image;
}

// A bay, a hill, and a patch of each kind of land.
static void sample_tile(int32_t x, int32_t y, uint8_t *terrain, uint8_t *elevation, uint8_t *trodden)
{
    static const uint8_t PATCHES[] = {12, 9, 3, 11, 6, 14, 13, 10, 5, 24, 25, 7, 34, 33, 32, 35};
    static const uint8_t BAY[] = {22, 22, 23, 23, 1, 1, 1, 1, 1, 2};
    const uint32_t from_bay = square_root((uint64_t)(square(x - 29) + square(y - 41)));
    const uint32_t from_hill = square_root((uint64_t)(square(x - 21) + 2 * square(y - 22)));
    const bool in_patches = x >= 27 && x < 39 && y >= 17 && y < 29;
    *terrain = from_bay < COUNT_OF(BAY) ? BAY[from_bay] : in_patches ? PATCHES[(x - 27) / 3 + (y - 17) / 3 * 4] : 0;
    *terrain = *terrain == 1 && x > 32 && y < 39 ? 4 : *terrain;
    *elevation = (uint8_t)clamp_i32(6 - (int32_t)from_hill, 0, 3);
    *trodden = x >= 20 && x < 23 && y >= 29 && y < 32 ? UINT8_MAX : 0;
}

static Image draw_ground(Sheet *sheet)
{
    uint8_t tiles[3][SAMPLE_MAP_SIDE * SAMPLE_MAP_SIDE];
    for (int32_t i = 0; i < SAMPLE_MAP_SIDE * SAMPLE_MAP_SIDE; i++) {
        sample_tile(i % SAMPLE_MAP_SIDE, i / SAMPLE_MAP_SIDE, &tiles[0][i], &tiles[1][i], &tiles[2][i]);
    }
    const GroundMap map = {SAMPLE_MAP_SIDE, tiles[0], tiles[1], tiles[2]};
    GroundTextures *textures = ground_textures_create();
    Image image = image_create(SAMPLE_CHUNKS_ACROSS * CHUNK_PIXELS, SAMPLE_CHUNKS_DOWN * CHUNK_PIXELS);
    for (int32_t i = 0; i < SAMPLE_CHUNKS_ACROSS * SAMPLE_CHUNKS_DOWN; i++) {
        const int32_t column = i % SAMPLE_CHUNKS_ACROSS;
        const int32_t row = i / SAMPLE_CHUNKS_ACROSS;
        const uint64_t start_ns = processor_ns();
        Entry entry = {.slices = 1};
        GroundBake *bake = ground_bake_create(textures, &map, (Chunk){column - SAMPLE_CHUNKS_ACROSS / 2, row + 2, 0});
        for (; !ground_bake_step(bake); entry.slices++) {
        }
        Image chunk = ground_bake_finish(bake);
        entry.ns = processor_ns() - start_ns;
        LIST_PUSH(&sheet->entries, entry);
        for (int32_t at = 0; at < CHUNK_PIXELS * CHUNK_PIXELS; at++) {
            image_blend(&image, column * CHUNK_PIXELS + at % CHUNK_PIXELS, row * CHUNK_PIXELS + at / CHUNK_PIXELS,
                        chunk.pixels[at]);
        }
        image_free(&chunk);
    }
    ground_textures_destroy(textures);
    return image;
}

static bool write_zoomed(const Image *image, int32_t zoom, const char *path, Error *error)
{
    Image zoomed = image_create(image->width * zoom, image->height * zoom);
    Rgba *out = zoomed.pixels;
    for (int32_t y = 0; y < zoomed.height; y++) {
        for (int32_t x = 0; x < zoomed.width; x++) {
            *out++ = image->pixels[y / zoom * image->width + x / zoom];
        }
    }
    const bool written = png_write(path, zoomed.pixels, zoomed.width, zoomed.height, error);
    image_free(&zoomed);
    return written;
}

static void report(const Sheet *sheet, const Cli *cli)
{
    uint64_t ns = 0;
    uint32_t slices = 0;
    for (uint32_t i = 0; i < sheet->entries.count; i++) {
        ns += sheet->entries.items[i].ns;
        slices += sheet->entries.items[i].slices;
    }
    const double mean_ms = (double)ns / 1e6 / sheet->entries.count;
    const double slice_ms = (double)ns / 1e6 / slices;
    if (cli->json) {
        cli_print_json(
            json_pack("{sisfsf}", "frames", (int)sheet->entries.count, "mean_ms", mean_ms, "slice_ms", slice_ms));
    } else {
        (void)printf("%u %s, made in %.2f ms each, in slices of %.2f ms\n", sheet->entries.count,
                     sheet->show == SHOW_GROUND ? "chunks" : "frames", mean_ms, slice_ms);
    }
}

static ExitStatus make_sheet(Sheet *sheet, Cli *cli)
{
    if (sheet->show != SHOW_GROUND && !choose_frames(sheet, &cli->operands, &cli->error)) {
        return EXIT_BAD_INPUT;
    }
    jobs_begin_burst(cli->worker);
    jobs_for(cli->worker, "sprite", sheet->entries.count, 1, render_frames, sheet);
    jobs_end_burst(cli->worker);
    Image image = sheet->show == SHOW_GROUND ? draw_ground(sheet) : draw_frames(sheet);
    const bool written = write_zoomed(&image, sheet->zoom, cli->operands.items[0], &cli->error);
    image_free(&image);
    if (written) {
        report(sheet, cli);
    }
    return written ? EXIT_DONE : EXIT_BAD_INPUT;
}

// -1 on failure.
static int32_t read_choice(const Option *option, const char *value, const char *const *names, uint32_t count,
                           Error *error)
{
    const int32_t found = word_find(word_from(value), names, count);
    if (found < 0) {
        error_format(error, option->name, 0, "'%s' is not %s", value, alternatives_list(names, count).text);
    }
    return found;
}

static bool read_show(const Option *option, const char *value, Error *error)
{
    const int32_t found = read_choice(option, value, SHOW_NAMES, COUNT_OF(SHOW_NAMES), error);
    *(Show *)option->target = (Show)max_i32(found, 0);
    return found >= 0;
}

static bool read_style(const Option *option, const char *value, Error *error)
{
    const int32_t found = read_choice(option, value, STYLE_NAMES, STYLE_COUNT, error);
    *(Style *)option->target = (Style)max_i32(found, 0);
    return found >= 0;
}

ExitStatus sheet_main(Cli *cli)
{
    Sheet sheet = {.zoom = 1};
    LaunchOptions setup = launch_defaults();
    const Option options[] = {
        option_custom("--show", "WHAT", "looks (the default), states, styles, clips, icons or ground", read_show,
                      &sheet.show),
        option_custom("--style", "NAME", "western (the default), central, eastern or middle-eastern", read_style,
                      &sheet.style),
        option_integer("--zoom", "N", "draw each pixel N wide, 1 to 4", &sheet.zoom, 1, 4), setup_flag_mod(&setup)};
    if (!cli_start(cli, &(Usage){USAGE_OPTIONS(options), .min_operands = 1, .max_operands = MOST_SHEET_FRAMES})) {
        return cli->status;
    }
    Library library = {0};
    if (!launch_library(&library, &setup, &cli->warnings, &cli->error)) {
        return EXIT_BAD_INPUT;
    }
    const FileSource source = library_source(&library);
    Art *art = art_load(&source, &cli->error);
    sheet.art = art;
    const ExitStatus status = art != NULL ? make_sheet(&sheet, cli) : EXIT_BAD_INPUT;
    for (uint32_t i = 0; i < sheet.entries.count; i++) {
        sprite_free(&sheet.entries.items[i].sprite);
    }
    LIST_FREE(&sheet.entries);
    art_destroy(art);
    library_close(&library);
    return status;
}
