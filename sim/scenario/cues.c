#include "sim/scenario/cues.h"

#include "core/text.h"
#include "sim/workspace.h"

void cues_add_label(World *world, const Label *label)
{
    uint32_t row = table_add(&world->labels.table);
    world->labels.rows[row] = *label;
    text_make_printable(world->labels.rows[row].name); // as loading does, which must not change the hash
}

void cues_add(World *world, const Cue *cue)
{
    uint32_t place = table_add(&world->cues.table);
    for (; place > 0 && world->cues.rows[place - 1].tick > cue->tick; place--) {
        world->cues.rows[place] = world->cues.rows[place - 1];
    }
    world->cues.rows[place] = *cue;
    world->cues.rows[place].command.target = NO_ENTITY; // not stored: a cue's target is its label
}

const char *cues_label_name(const World *world, uint16_t label)
{
    return label > 0 && label <= world->labels.table.count ? world->labels.rows[label - 1].name : NULL;
}

// The living unit with the lowest id; failing that a carcass, and then a thing.
static Entity first_with_label(const World *world, uint16_t label)
{
    const Units *units = &world->units;
    uint64_t first = UINT64_MAX;
    for (Row row = 0; row < units->table.count; row++) {
        uint64_t key = (uint64_t)(units->status[row] == STATUS_CARCASS) << 32U | units->id[row];
        first = units->label[row] == label && key < first ? key : first;
    }
    for (uint32_t i = 0; first == UINT64_MAX && i < world->things.table.count; i++) {
        if (world->things.label[i] == label && world->things.status[i] != THING_EXHAUSTED) {
            first = thing_entity(i);
        }
    }
    return first != UINT64_MAX ? (Entity)first : NO_ENTITY;
}

static void issue(const World *world, const Cue *cue, CommandList *commands)
{
    const Units *units = &world->units;
    Command command = cue->command;
    command.target = cue->target_label != 0 ? first_with_label(world, cue->target_label) : NO_ENTITY;
    if (cue->label == 0) {
        command_list_add(commands, command, NULL, 0);
        return;
    }
    for (command.player = 0; command.player <= world->setup.seat_count; command.player++) {
        command.first_unit = commands->units.count;
        for (Row row = 0; row < units->table.count; row++) {
            if (units->label[row] == cue->label && units->owner[row] == command.player && units->hp[row] > 0) {
                LIST_PUSH(&commands->units, units->id[row]);
            }
        }
        command.unit_count = commands->units.count - command.first_unit;
        if (command.unit_count > 0) {
            LIST_PUSH(&commands->commands, command);
        }
    }
}

void cues_issue(World *world, CommandList *commands)
{
    while (world->next_cue < world->cues.table.count && world->cues.rows[world->next_cue].tick <= world->tick) {
        issue(world, &world->cues.rows[world->next_cue++], commands);
    }
}
