#include "ai/state.h"

#include "sim/state/bounds.h"

#include <string.h>

static const Field COMMON_FIELDS[] = {FIELD(Common, map_type, I32), FIELD(Common, shared_goals, I32)};

static const Field MIND_FIELDS[] = {
    FIELD(Mind, brain, U8),           FIELD(Mind, goals, I32),         FIELD(Mind, numbers, I32),
    FIELD(Mind, timers, U32),         FIELD(Mind, doctrine, I32),      FIELD(Mind, tribute_forgotten, I64),
    FIELD(Mind, random_number, I32),  FIELD(Mind, disabled_rules, U8), FIELD(Mind, taunts, U16),
    FIELD(Mind, escrow_percent, I32), FIELD(Mind, escrow, I64),        FIELD(Mind, income, I64),
    FIELD(Mind, found, U8),           FIELD(Mind, has_home, U8),       FIELD(Mind, home, I32),
    FIELD(Mind, siting_rests, U32),   FIELD(Mind, shunned, U32),       FIELD(Mind, shunned_until, U32),
    FIELD(Mind, dangers, I16),        FIELD(Mind, danger_until, U32),  FIELD(Mind, boar, U32),
    FIELD(Mind, boar_tick, U32),      FIELD(Mind, land_explored, U8),  FIELD(Mind, has_landed, U8),
    FIELD(Mind, relief_tick, U32),    FIELD(Mind, perimeters, U8),     FIELD(Mind, wall_centre, I16),
    FIELD(Mind, has_colony, U8),      FIELD(Mind, colony, I16),
};

static const Field DUTY_FIELDS[] = {
    FIELD(Duty, seat, U8),    FIELD(Duty, role, U8), FIELD(Duty, group, U8),  FIELD(Duty, unit, U32),
    FIELD(Duty, target, U32), FIELD(Duty, at, I16),  FIELD(Duty, since, U32),
};

static const Field GROUP_FIELDS[] = {
    FIELD(Group, phase, U8),      FIELD(Group, afloat, U8), FIELD(Group, merged, U16),   FIELD(Group, centre, I32),
    FIELD(Group, target_at, I32), FIELD(Group, stage, I32), FIELD(Group, deadline, U32), FIELD(Group, patience, U32),
};

static const Field SIGHTING_FIELDS[] = {
    FIELD(Sighting, seat, U8),   FIELD(Sighting, player, U8), FIELD(Sighting, type, I16),
    FIELD(Sighting, count, U32), FIELD(Sighting, tick, U32),
};

static const Field LOOKOUT_FIELDS[] = {FIELD(LookoutRow, looked, U16)};

static const Field FILE_FIELDS[] = {
    FIELD(ScriptFile, seat, U8),   FIELD(ScriptFile, name_start, U32), FIELD(ScriptFile, name_length, U32),
    FIELD(ScriptFile, start, U32), FIELD(ScriptFile, length, U32),
};

static const Field TEXT_FIELDS[] = {FIELD(ScriptByte, byte, U8)};

static const TableSchema COMMON_SCHEMA = {RECORD_SCHEMA("ai_common", Common, COMMON_FIELDS)};
static const TableSchema MIND_SCHEMA = {RECORD_SCHEMA("ai_minds", Mind, MIND_FIELDS)};
static const TableSchema DUTY_SCHEMA = {RECORD_SCHEMA("ai_duties", Duty, DUTY_FIELDS)};
static const TableSchema GROUP_SCHEMA = {RECORD_SCHEMA("ai_groups", Group, GROUP_FIELDS)};
static const TableSchema SIGHTING_SCHEMA = {RECORD_SCHEMA("ai_sightings", Sighting, SIGHTING_FIELDS)};
static const TableSchema LOOKOUT_SCHEMA = {RECORD_SCHEMA("ai_lookouts", LookoutRow, LOOKOUT_FIELDS)};
static const TableSchema FILE_SCHEMA = {RECORD_SCHEMA("ai_files", ScriptFile, FILE_FIELDS), .constant = true};
static const TableSchema TEXT_SCHEMA = {RECORD_SCHEMA("ai_text", ScriptByte, TEXT_FIELDS), .constant = true};

static void size_fixed_tables(AiState *state, const World *world)
{
    table_resize(&state->lookouts.table, (uint32_t)(search_grid_side(world) * search_grid_side(world)));
    table_resize(&state->common.table, 1);
    table_resize(&state->minds.table, MAX_PLAYERS);
    table_resize(&state->groups.table, MAX_PLAYERS * MAX_GROUPS);
}

void ai_state_register(AiState *state, World *world)
{
    world_register(world, &state->common.table, &COMMON_SCHEMA);
    world_register(world, &state->minds.table, &MIND_SCHEMA);
    world_register(world, &state->duties.table, &DUTY_SCHEMA);
    world_register(world, &state->groups.table, &GROUP_SCHEMA);
    world_register(world, &state->sightings.table, &SIGHTING_SCHEMA);
    world_register(world, &state->lookouts.table, &LOOKOUT_SCHEMA);
    world_register(world, &state->files.table, &FILE_SCHEMA);
    world_register(world, &state->text.table, &TEXT_SCHEMA);
    size_fixed_tables(state, world);
    for (uint32_t i = 0; i < SHARED_GOAL_LIMIT; i++) {
        state->common.rows->shared_goals[i] = -1;
    }
}

void mind_reset(Mind *mind, Brain brain)
{
    *mind = (Mind){.brain = (uint8_t)brain, .doctrine = -1};
    for (uint32_t i = 0; i < GOAL_LIMIT; i++) {
        mind->goals[i] = -1;
    }
    for (uint32_t i = 0; i < TIMER_LIMIT; i++) {
        mind->timers[i] = TICK_NEVER;
    }
    numbers_reset(mind->numbers);
}

static bool on_map(const World *world, Point point)
{
    return world_has_tile(world, point_tile(point));
}

static bool is_truth(const bool *stored)
{
    return scalar_get(SCALAR_U8, stored) <= 1;
}

static bool mind_is_sound(const Mind *mind, const World *world, const Player *player)
{
    bool sound = mind->brain <= BRAIN_RANDOM && is_truth(&mind->has_home) && is_truth(&mind->land_explored) &&
                 is_truth(&mind->has_landed) && is_truth(&mind->has_colony) && world_has_tile(world, mind->colony) &&
                 on_map(world, mind->home) && world_has_tile(world, mind->wall_centre);
    for (uint32_t stock = 0; stock < STOCK_COUNT; stock++) {
        sound &= mind->escrow_percent[stock] >= 0 && mind->escrow_percent[stock] <= 100 && mind->escrow[stock] >= 0 &&
                 mind->escrow[stock] <= MAX_STORED_SUM && mind->income[stock] >= 0 &&
                 mind->income[stock] <= player->gathered[stock];
    }
    return sound;
}

static bool rows_are_sound(const AiState *state, const World *world)
{
    bool sound = true;
    for (uint32_t i = 0; i < state->groups.table.count; i++) {
        const Group *group = &state->groups.rows[i];
        sound &= group->phase <= GROUP_RELIEVING && is_truth(&group->afloat) && on_map(world, group->centre) &&
                 on_map(world, group->target_at) && on_map(world, group->stage);
    }
    for (uint32_t i = 0; i < state->duties.table.count; i++) {
        const Duty *duty = &state->duties.rows[i];
        sound &= duty->role < ROLE_COUNT && duty->group < MAX_GROUPS && world_has_tile(world, duty->at) &&
                 (i == 0 || duty[-1].seat <= duty->seat);
    }
    for (uint32_t i = 0; i < state->sightings.table.count; i++) {
        const Sighting *seen = &state->sightings.rows[i];
        sound &= seen->player < MAX_PLAYERS && (uint32_t)seen->type < world->rules->unit_count &&
                 seen->count <= MAX_UNITS && (i == 0 || seen[-1].seat <= seen->seat);
    }
    for (uint32_t i = 0; i < state->files.table.count; i++) {
        const ScriptFile *file = &state->files.rows[i];
        sound &= (uint64_t)file->name_start + file->name_length <= state->text.table.count &&
                 (uint64_t)file->start + file->length <= state->text.table.count;
    }
    return sound;
}

bool ai_state_restore(AiState *state, const World *world, const Archive *archive)
{
    Table *const tables[] = {&state->common.table, &state->minds.table,     &state->duties.table,
                             &state->groups.table, &state->sightings.table, &state->lookouts.table,
                             &state->files.table,  &state->text.table};
    if (archive_rows(archive, MIND_SCHEMA.name) > MAX_PLAYERS || archive_rows(archive, COMMON_SCHEMA.name) > 1) {
        return false;
    }
    for (uint32_t i = 0; i < COUNT_OF(tables); i++) {
        table_restore(tables[i], archive);
    }
    size_fixed_tables(state, world);
    const Bound forgotten = {&state->minds.table, "tribute_forgotten", 0, MAX_STORED_SUM};
    Error unheard;
    bool sound = rows_are_sound(state, world) && bounds_check(&forgotten, 1, NULL, &unheard);
    for (uint32_t player = 0; player < MAX_PLAYERS; player++) {
        sound &= mind_is_sound(&state->minds.rows[player], world, &world->players[player]);
    }
    return sound;
}

SeatRows seat_rows_find(const Table *table, PlayerId seat)
{
    SeatRows rows = {0};
    if (table->count > 0) {
        FieldView seats = table_field(table, 0);
        for (uint32_t i = 0; i < table->count && seats.first[i * seats.stride] <= seat; i++) {
            rows.first += seats.first[i * seats.stride] < seat;
            rows.count += seats.first[i * seats.stride] == seat;
        }
    }
    return rows;
}

void seat_rows_replace(Table *table, PlayerId seat, const void *records, uint32_t count)
{
    SeatRows old = seat_rows_find(table, seat);
    if (old.count + count == 0) {
        return;
    }
    uint32_t after = table->count - old.first - old.count;
    table_resize(table, max_u32(table->count, old.first + count + after));
    FieldView view = table_field(table, 0);
    uint8_t *first = view.first + old.first * view.stride;
    memmove(first + count * view.stride, first + old.count * view.stride, after * view.stride);
    if (count > 0) {
        memcpy(first, records, count * view.stride);
    }
    table_resize(table, old.first + count + after);
}
