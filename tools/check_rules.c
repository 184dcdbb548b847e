// muster check, for the two sources of rules.
#include "io/file.h"
#include "io/genie/dat.h"
#include "io/pack/rules_text.h"
#include "io/path_name.h"
#include "tools/check.h"

#include <string.h>

static json_t *json_milli(Milli value)
{
    return value % MILLI_ONE == 0 ? json_integer(value / MILLI_ONE) : json_real((double)value / MILLI_ONE);
}

// The units of the first civilisation, before any technology.
static json_t *units_json(const Rules *rules)
{
    json_t *list = json_array();
    for (uint32_t id = 0; id < rules->unit_count; id++) {
        const UnitType *unit = &rules->civs[1].units[id];
        if (unit->kind != UNIT_KIND_ABSENT) {
            const JsonMember members[] = {
                {"id", json_integer(id)},
                {"name", cli_json_text(rules->unit_names[id].shown)},
                {"hp", json_integer(unit->hp)},
                {"speed", json_milli(unit->speed)},
                {"line_of_sight", json_milli(unit->sight.tiles)},
                {"train_time", json_milli(unit->train_time.ms)},
            };
            (void)json_array_append_new(list, cli_json_object(members, COUNT_OF(members)));
        }
    }
    return list;
}

// Frees the rules, which may be NULL.
static bool report_rules(const Check *check, Rules *rules)
{
    if (rules == NULL) {
        return false;
    }
    check_note(check, "civs", rules->civ_count);
    check_note(check, "unit_ids", rules->unit_count);
    check_note(check, "tasks", rules->task_count);
    check_note(check, "techs", rules->tech_count);
    check_note(check, "effects", rules->effect_count);
    check_note(check, "effect_commands", rules->effect_command_count);
    check_note(check, "terrain_slots", rules->terrain_count);
    check_note(check, "restrictions", rules->restriction_count);
    (void)json_object_set_new(check->report, "units", units_json(rules));
    rules_destroy(rules);
    return true;
}

bool check_dat(const Check *check)
{
    return report_rules(check, dat_load(check->path, check->warnings, check->error));
}

static bool read_neighbour(void *context, const char *name, Text *text, Error *error)
{
    Neighbours *neighbours = context;
    char *folder = path_folder(neighbours->path);
    char *path = path_join(folder, strchr(name, '/') + 1);
    char *found = path_stays_inside(name) ? path_find(path) : NULL;
    bool is_checked = found != NULL && word_equal(path_title(found), path_title(neighbours->path));
    neighbours->path_was_read |= is_checked;
    bool read = found != NULL ? file_read_text(is_checked ? neighbours->path : found, text, error)
                              : source_read(&neighbours->library, name, text, error);
    memory_free(found);
    memory_free(path);
    memory_free(folder);
    return read;
}

FileSource check_neighbours(Neighbours *neighbours)
{
    return (FileSource){read_neighbour, neighbours};
}

bool check_rule_text(const Check *check)
{
    Library library;
    if (!library_open(&library, check->setup->mods, check->setup->mod_count, check->error)) {
        return false;
    }
    Neighbours neighbours = {.path = check->path, .library = library_source(&library)};
    const FileSource files = check_neighbours(&neighbours);
    Rules *rules = pack_load_rules(&files, check->warnings, check->error);
    if (rules != NULL && !neighbours.path_was_read) {
        rules_destroy(rules);
        rules = NULL;
        Text changes;
        if (file_read_text(check->path, &changes, check->error)) {
            rules = pack_load_changed_rules(&files, &changes, 1, check->warnings, check->error);
            text_free(&changes);
        }
    }
    library_close(&library);
    return report_rules(check, rules);
}
