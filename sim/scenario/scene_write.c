// A scene as text again.
#include "sim/scenario/scene_parser.h"
#include "sim/scenario/scene_writer.h"
#include "sim/setup_names.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef int16_t (*Finder)(const Rules *rules, Word name);

static Names name_or_id(const Rules *rules, Finder find, const Names *names, int16_t id)
{
    Names chosen = *names;
    if (find(rules, word_from(names->script)) == id) {
        memcpy(chosen.shown, names->script, sizeof chosen.shown);
    } else if (find(rules, word_from(names->shown)) != id || strchr(names->shown, '"') != NULL) {
        (void)snprintf(chosen.shown, sizeof chosen.shown, "%d", id);
    }
    return chosen;
}

Names scene_unit_name(const Rules *rules, UnitTypeId type)
{
    return name_or_id(rules, rules_find_unit, &rules->unit_names[type], type);
}

Names scene_tech_name(const Rules *rules, TechId tech)
{
    return name_or_id(rules, rules_find_tech, &rules->tech_names[tech], tech);
}

void scene_write_name(ByteWriter *out, const char *key, const char *name)
{
    const char *quote = strpbrk(name, " \t#") != NULL ? "\"" : "";
    write_format(out, " %s%s%s%s%s", key, key[0] != '\0' ? "=" : "", quote, name, quote);
}

void scene_write_text(ByteWriter *out, const char *key, Word text)
{
    bool plain = text.length > 0;
    for (size_t i = 0; i < text.length; i++) {
        plain &= (uint8_t)text.chars[i] > ' ' && strchr("\"#\\", text.chars[i]) == NULL;
    }
    write_format(out, " %s%s%s", key, key[0] != '\0' ? "=" : "", plain ? "" : "\"");
    for (size_t i = 0; i < text.length; i++) {
        const char letter = text.chars[i];
        if (letter == '\n' || letter == '\\' || letter == '"') {
            write_u8(out, letter == '"' ? '"' : '\\');
        }
        write_u8(out, (uint8_t)(letter == '\n' ? 'n' : letter));
    }
    write_format(out, "%s", plain ? "" : "\"");
}

void scene_write_point(ByteWriter *out, Point point, char between)
{
    write_milli(out, (Milli)(((int64_t)point.x * MILLI_ONE + COORD_HALF) / COORD_ONE));
    write_u8(out, (uint8_t)between);
    write_milli(out, (Milli)(((int64_t)point.y * MILLI_ONE + COORD_HALF) / COORD_ONE));
}

// One statement for each line of the text.
static void write_lines(ByteWriter *out, const char *statement, const char *subject, Word text)
{
    for (bool more = true; more;) {
        const size_t length = text.length;
        const Word line = word_take_until(&text, '\n');
        more = line.length < length;
        write_format(out, "%s", statement);
        scene_write_name(out, "", subject);
        scene_write_text(out, "", line);
        write_u8(out, '\n');
    }
}

static Word story_text(const Scene *scene, TextId id)
{
    return word_from(text_pool_get(&scene->story.texts, id));
}

static void write_settings(const Scene *scene, ByteWriter *out)
{
    const MatchSetup *setup = &scene->setup;
    const Briefing *briefing = &scene->story.briefing;
    if (briefing->title != 0) {
        write_format(out, "title");
        scene_write_text(out, "", story_text(scene, briefing->title));
        write_u8(out, '\n');
    }
    for (Message message = 0; message < MESSAGE_COUNT; message++) {
        if (briefing->messages[message] != 0) {
            write_lines(out, "message", MESSAGE_NAMES[message], story_text(scene, briefing->messages[message]));
        }
    }
    write_format(out, "size %d\nplayers %u\nseed %" PRIu64 "\npop %u\n", scene->layout.side, setup->seat_count,
                 setup->seed, setup->population_limit);
    write_format(out, "mode %s\nresources %s\nteams %s\nreveal %s\nvictory ", setting_name(SETTING_MODE, setup->mode),
                 setting_name(SETTING_STOCK, setup->stock), setting_name(SETTING_TEAMS, setup->free_diplomacy),
                 setting_name(SETTING_REVEAL, setup->reveal));
    setting_write_victory(setup->victory, &setup->goals, out);
    write_u8(out, '\n');
}

static void write_seats_of(const Scene *scene, PlayerMask seats, const char *before, char between, ByteWriter *out)
{
    bool first = true;
    for (PlayerId seat = 1; seat <= scene->setup.seat_count; seat++) {
        if ((seats & player_bit(seat)) != 0) {
            write_format(out, "%s%u", first ? before : (char[]){between, '\0'}, seat);
            first = false;
        }
    }
}

static void write_seat(const Scene *scene, const Rules *rules, PlayerId id, ByteWriter *out)
{
    static const char *const REGARD_KEYS[REGARD_COUNT] = {" allies=", " neutral=", " enemies="};
    const MatchSetup *setup = &scene->setup;
    const SceneSeat *seat = &scene->seats[id];
    write_format(out, "player %u", id);
    if (scene->story.briefing.seat_names[id] != 0) {
        scene_write_text(out, "name", story_text(scene, scene->story.briefing.seat_names[id]));
    }
    scene_write_name(out, "civ",
                     name_or_id(rules, rules_find_civ, &rules->civs[setup->civ[id]].names, setup->civ[id]).shown);
    write_format(out, " age=%s team=%u difficulty=%s", setting_name(SETTING_AGE, setup->age[id]), setup->team[id],
                 setting_name(SETTING_DIFFICULTY, setup->difficulty[id]));
    scene_write_name(out, "ai", seat->ai[0] != '\0' ? seat->ai : "none");
    for (uint32_t stock = 0; stock < STOCK_COUNT; stock++) {
        if (seat->stock[stock] != SCENE_STANDARD_STOCK) {
            write_format(out, " %s=%d", STOCK_NAMES[stock], seat->stock[stock]);
        }
    }
    for (Regard regard = 0; regard < REGARD_COUNT; regard++) {
        write_seats_of(scene, seat->regards[regard], REGARD_KEYS[regard], ',', out);
    }
    if (scene->story.briefing.colours[id] != 0) {
        write_format(out, " colour=%s", COLOUR_NAMES[scene->story.briefing.colours[id] - 1]);
    }
    if (seat->has_view) {
        write_format(out, " view=%d,%d", scene->layout.starts[id].x, scene->layout.starts[id].y);
    }
    write_format(out, "%s%s\n", seat->wins_alone ? " wins=alone" : "", seat->knows_all ? " techs=all" : "");
    for (uint32_t i = 0; i < scene->bans.count; i++) {
        const Ban *ban = &scene->bans.items[i];
        if (ban->seat == id) {
            write_format(out, "ban %u %s", id, ban->is_tech ? "tech" : "unit");
            scene_write_name(out, "", (ban->is_tech ? scene_tech_name : scene_unit_name)(rules, ban->subject).shown);
            write_u8(out, '\n');
        }
    }
}

// Takes the widest run from that tile, and as many rows below as match it, and clears them in `left`.
static TileRect take_rectangle(uint8_t *left, int32_t side, int32_t x, int32_t y)
{
    uint8_t *first = &left[y * side + x];
    size_t width = 1;
    while (x + (int32_t)width < side && first[width] == first[0]) {
        width++;
    }
    int32_t last_y = y;
    for (uint8_t *row = first + side; last_y + 1 < side && memcmp(row, first, width) == 0; row += side, last_y++) {
        memset(row, 0, width);
    }
    memset(first, 0, width);
    return rect_between(tile_make(x, y), tile_make(x + (int32_t)width - 1, last_y));
}

// `rules` is NULL for the hills.
static void write_layer(const uint8_t *layer, int32_t side, const Rules *rules, ByteWriter *out)
{
    uint8_t *left = memory_duplicate(layer, (size_t)side * (size_t)side, 1);
    for (int32_t tile = 0; tile < side * side; tile++) {
        const uint8_t value = left[tile];
        if (value == 0) {
            continue;
        }
        if (rules != NULL) {
            write_format(out, "terrain");
            scene_write_name(out, "",
                             name_or_id(rules, rules_find_terrain, &rules->terrains[value].names, value).shown);
        } else {
            write_format(out, "hill %u", value);
        }
        const TileRect rect = take_rectangle(left, side, tile % side, tile / side);
        write_format(out, " %d %d %d %d\n", rect.x0, rect.y0, rect.x1, rect.y1);
    }
    memory_free(left);
}

static void write_placements(const Scene *scene, const Rules *rules, const uint32_t *first_placed, ByteWriter *out)
{
    Names *names = memory_alloc(rules->unit_count, sizeof *names); // each looked up once
    for (uint32_t i = 0; i < scene->layout.placements.count; i++) {
        const Placement *placement = &scene->layout.placements.items[i];
        if (placement->owner > scene->setup.seat_count) {
            continue;
        }
        if (names[placement->type].shown[0] == '\0') {
            names[placement->type] = scene_unit_name(rules, placement->type);
        }
        write_format(out, "put %u", placement->owner);
        scene_write_name(out, "", names[placement->type].shown);
        write_u8(out, ' ');
        scene_write_point(out, placement->at, ' ');
        if (placement->variant != 0) {
            write_format(out, " variant=%u", placement->variant);
        }
        if (placement->label != 0) {
            scene_write_name(out, "as", scene->labels.items[placement->label - 1].name);
        }
        if (placement->inside != 0 && first_placed[placement->inside] != NOT_PLACED) {
            scene_write_name(out, "inside", scene->labels.items[placement->inside - 1].name);
        }
        write_u8(out, '\n');
    }
    memory_free(names);
    for (uint32_t label = 1; label <= scene->labels.count; label++) {
        if (first_placed[label] == NOT_PLACED) {
            write_format(out, "label");
            scene_write_name(out, "", scene->labels.items[label - 1].name);
            write_u8(out, '\n');
        }
    }
}

// One that lacks a part that it needs, as it may while it is being edited, is kept as a comment.
static void write_clause(const Scene *scene, const Rules *rules, const Clause *clause, ByteWriter *out)
{
    const ClauseForm *form = clause_form(clause->kind);
    ByteWriter line = {0};
    ByteWriter value = {0};
    bool whole = true;
    for (Part part = 0; part < PART_COUNT; part++) {
        const Part next = (part + PART_PLAYER) % PART_COUNT; // places read best at the end
        value.size = 0;
        scene_write_part(scene, rules, clause, next, &value);
        if (value.size > 0) {
            scene_write_text(&line, part_name(next), (Word){(const char *)value.bytes, value.size});
        }
        whole &= value.size > 0 || (form->needs >> next & 1U) == 0;
    }
    write_format(out, "    %s%s %s", whole ? "" : "# ", clause_is_effect(clause) ? "then" : "if", form->name);
    write_u8(&line, '\n');
    write_bytes(out, line.bytes, line.size);
    writer_free(&line);
    writer_free(&value);
}

static void write_triggers(const Scene *scene, const Rules *rules, ByteWriter *out)
{
    Scene named = *scene;
    named.story = story_copy(&scene->story);
    story_name_triggers(&named.story);
    for (uint32_t i = 0; i < named.story.triggers.count; i++) {
        const Trigger *trigger = &named.story.triggers.items[i];
        write_format(out, "\ntrigger");
        scene_write_text(out, "", story_text(&named, trigger->name));
        if (trigger->objective != 0) {
            scene_write_text(out, "objective", story_text(&named, trigger->objective));
        }
        if (trigger->objective_order != 0) {
            write_format(out, " order=%d", trigger->objective_order);
        }
        write_format(out, "%s%s\n", trigger->starts_off ? " start=off" : "", trigger->loops ? " loop=on" : "");
        for (uint32_t k = 0; k < trigger->clause_count; k++) {
            write_clause(&named, rules, &named.story.clauses.items[trigger->first_clause + k], out);
        }
    }
    story_free(&named.story);
}

static bool is_placed(const uint32_t *first_placed, uint16_t label)
{
    return label == 0 || first_placed[label] != NOT_PLACED;
}

void scene_write(const Scene *scene, const Rules *rules, ByteWriter *out)
{
    write_settings(scene, out);
    write_u8(out, '\n');
    for (PlayerId seat = 1; seat <= scene->setup.seat_count; seat++) {
        write_seat(scene, rules, seat, out);
    }
    write_seats_of(scene, scene->strays_join, "strays ", ' ', out);
    write_u8(out, '\n');
    write_triggers(scene, rules, out);
    write_u8(out, '\n');
    uint32_t *first_placed = scene_first_placed(scene);
    for (uint32_t i = 0; i < scene->cues.count; i++) {
        const Cue *cue = &scene->cues.items[i];
        if (is_placed(first_placed, cue->label) && is_placed(first_placed, cue->target_label) &&
            max_i32(cue->command.player, cue->command.other) <= scene->setup.seat_count) {
            scene_write_order(scene, rules, cue, out);
        }
    }
    write_layer(scene->layout.terrain, scene->layout.side, rules, out);
    write_layer(scene->layout.elevation, scene->layout.side, NULL, out);
    write_placements(scene, rules, first_placed, out);
    memory_free(first_placed);
    for (uint32_t i = 0; i < scene->files.count; i++) {
        const SceneFile *file = &scene->files.items[i];
        write_lines(out, "file", file->name, (Word){file->text.count > 0 ? file->text.items : "", file->text.count});
    }
}
