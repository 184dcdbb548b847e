#include "sim/report.h"
#include "tools/sim.h"

#include <string.h>

enum {
    DUMP_DIGITS = 9 // enough to tell any two positions apart
};

// An upgrade makes a militia a man-at-arms, but a house with the look of a later age is still a house.
static UnitTypeId reported_type(const World *world, Row row)
{
    const Names *names = world->rules->unit_names;
    UnitTypeId slot = world->units.type[row];
    UnitTypeId shown = unit_type(world, row)->shown_as;
    return shown == NO_ID || strcmp(names[shown].shown, names[slot].shown) == 0 ? slot : shown;
}

static json_t *entity_json(Entity entity)
{
    return entity != NO_ENTITY ? json_integer(entity) : json_null();
}

static json_t *unit_json(const World *world, Row row)
{
    const Units *units = &world->units;
    const char *label = cues_label_name(world, units->label[row]);
    UnitTypeId type = reported_type(world, row);
    bool unfinished = units->status[row] == STATUS_PLANNED || units->status[row] == STATUS_RISING;
    Row host = units->status[row] == STATUS_INSIDE ? world_row(world, units->host[row]) : NO_ROW;
    Point at = units->at[host != NO_ROW ? host : row];
    const JsonMember members[] = {
        {"tick", json_integer(world->tick)},
        {"id", json_integer(units->id[row])},
        {"label", label != NULL ? cli_json_text(label) : json_null()},
        {"owner", json_integer(units->owner[row])},
        {"type", json_integer(type)},
        {"name", cli_json_text(world->rules->unit_names[type].script)},
        {"x", json_real((double)at.x / COORD_ONE)},
        {"y", json_real((double)at.y / COORD_ONE)},
        {"hp", json_real((double)units->hp[row] / MILLI_ONE)},
        {"action", json_string(action_name((Action)units->action[row]))},
        {"built", json_real(unfinished ? (double)units->progress[row] / PROGRESS_DONE : 1)},
        {"target", entity_json(units->target[row])},
        {"inside", entity_json(units->status[row] == STATUS_INSIDE ? units->host[row] : NO_ENTITY)},
    };
    return cli_json_object(members, COUNT_OF(members));
}

void sim_dump(const World *world, FILE *out)
{
    for (uint32_t id = 1; id < world->handles.table.count; id++) {
        Row row = world_row(world, world->handles.entity[id]);
        if (row != NO_ROW && world->units.status[row] != STATUS_CARCASS) {
            json_t *line = unit_json(world, row);
            (void)json_dumpf(line, out, JSON_REAL_PRECISION(DUMP_DIGITS));
            (void)fputc('\n', out);
            json_decref(line);
        }
    }
}
