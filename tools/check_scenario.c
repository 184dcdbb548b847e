// muster check, for scenes, the original's scenarios, and campaigns.
#include "io/campaign.h"
#include "io/file.h"
#include "io/genie/scenario.h"
#include "io/picture/map_picture.h"
#include "io/png.h"
#include "sim/state/world.h"
#include "tools/check.h"

#include "core/format.h"
#include <zlib.h>

enum {
    PICTURE_WIDTH = 1600
};

static void note_stored(const Check *check, const Scenario *scenario)
{
    json_int_t owned[MAX_PLAYERS] = {0};
    for (uint32_t i = 0; i < scenario->objects.count; i++) {
        owned[scenario->objects.items[i].owner]++;
    }
    json_t *civs = json_array();
    json_t *by_owner = json_array();
    for (PlayerId player = GAIA; player < MAX_PLAYERS; player++) {
        (void)json_array_append_new(by_owner, json_integer(owned[player]));
        if (player != GAIA) {
            (void)json_array_append_new(civs, json_integer(scenario->seats[player].civ));
        }
    }
    const uLong crc = crc32(0, scenario->tiles, (uInt)(scenario->side * scenario->side * SCENARIO_TILE_BYTES));
    (void)json_object_set_new(check->report, "format", json_string(scenario->format));
    (void)json_object_set_new(check->report, "data_version", json_sprintf("1.%02d", scenario->version % 100));
    check_note(check, "inflated_bytes", (int64_t)scenario->inflated.size);
    check_note(check, "width", scenario->side);
    check_note(check, "height", scenario->side);
    check_note(check, "players", scenario->player_count);
    (void)json_object_set_new(check->report, "civs", civs);
    check_note(check, "objects", scenario->objects.count);
    (void)json_object_set_new(check->report, "objects_by_owner", by_owner);
    check_note(check, "triggers", scenario->triggers.count);
    check_note(check, "effects", scenario->effects.count);
    check_note(check, "conditions", scenario->conditions.count);
    check_note(check, "embedded_files", scenario->files.count);
    (void)json_object_set_new(check->report, "tiles_crc32", json_sprintf("%08lx", crc));
}

static bool check_stored(const Check *check, const uint8_t *bytes, size_t size)
{
    Scenario scenario;
    if (!scenario_decode(&scenario, check->path, bytes, size, check->error)) {
        return false;
    }
    note_stored(check, &scenario);
    scenario_free(&scenario);
    return true;
}

static bool draw(const Check *check, const LaunchOptions *setup)
{
    Launch launch;
    if (!launch_map(&launch, setup, NULL, check->error)) {
        return false;
    }
    Canvas canvas = map_picture(&launch.layout, launch.rules, launch.setup.seat_count, PICTURE_WIDTH);
    const bool written = png_write(check->png, canvas.rgba, canvas.width, canvas.height, check->error);
    canvas_free(&canvas);
    launch_close(&launch);
    return written;
}

// Starts its match, as only that shows what it lacks under these rules, and whether its scripts compile.
static bool check_match(const Check *check, bool notes)
{
    Launch launch;
    LaunchOptions setup = *check->setup;
    setup.scenario = check->path;
    if (!launch_match(&launch, &setup, check->worker, check->warnings, check->error)) {
        return false;
    }
    const World *world = launch.world;
    uint32_t effects = 0;
    for (uint32_t i = 0; i < world->plot.clauses.table.count; i++) {
        effects += clause_is_effect(&world->plot.clauses.rows[i]);
    }
    if (notes) {
        check_note_world(check, world);
        check_note(check, "objects", world->units.table.count + world->things.table.count);
        check_note(check, "labels", world->labels.table.count);
        check_note(check, "orders", world->cues.table.count);
        check_note(check, "triggers", world->plot.triggers.table.count);
        check_note(check, "effects", effects);
        check_note(check, "conditions", world->plot.clauses.table.count - effects);
    }
    launch_close(&launch);
    return check->png == NULL || draw(check, &setup);
}

bool check_scene(const Check *check)
{
    return check_match(check, true);
}

bool check_scenario(const Check *check)
{
    ByteWriter file = {0};
    const bool sound = file_read(check->path, MAX_SCENARIO_BYTES, &file, check->error) &&
                       check_stored(check, file.bytes, file.size) && check_match(check, false);
    writer_free(&file);
    return sound;
}

// The picture is of the first.
static bool check_chapter(const Check *check, const ByteWriter *file, const Chapter *chapter, uint32_t index,
                          json_t *list)
{
    ByteWriter name = {0};
    write_format(&name, "%s:%u%c", check->path, index + 1, '\0');
    Check part = *check;
    part.path = (const char *)name.bytes;
    part.png = index == 0 ? check->png : NULL;
    part.report =
        json_pack("{s:i, s:s, s:s}", "index", (int)index, "title", chapter->title, "file_name", chapter->scene);
    (void)json_array_append_new(list, part.report);
    const bool stored = chapter->offset != 0;
    if (stored) {
        check_note(&part, "offset", chapter->offset);
        check_note(&part, "size", chapter->size);
    }
    const bool sound =
        (!stored || check_stored(&part, &file->bytes[chapter->offset], chapter->size)) && check_match(&part, !stored);
    writer_free(&name);
    return sound;
}

bool check_campaign(const Check *check)
{
    ByteWriter file = {0};
    Campaign campaign = {0};
    bool sound = file_read(check->path, MAX_CAMPAIGN_BYTES, &file, check->error) &&
                 campaign_decode(&campaign, check->path, file.bytes, file.size, check->error);
    json_t *list = json_array();
    (void)json_object_set_new(check->report, "campaign", json_string(campaign.title));
    (void)json_object_set_new(check->report, "scenarios", list);
    for (uint32_t i = 0; sound && i < campaign.chapters.count; i++) {
        sound = check_chapter(check, &file, &campaign.chapters.items[i], i, list);
    }
    campaign_free(&campaign);
    writer_free(&file);
    return sound;
}
