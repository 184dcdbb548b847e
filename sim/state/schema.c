// Every table and field of the simulation's state, under the names that saves know them by. A name is for ever: a
// field may be added or dropped, but never renamed or given another meaning.
#include "sim/state/schema.h"

#define UNIT_FIELD(Type, name, scalar) COLUMN_FIELD(Units, Type, name, scalar)
#define HANDLE_FIELD(Type, name, scalar) COLUMN_FIELD(Handles, Type, name, scalar)
#define THING_FIELD(Type, name, scalar) COLUMN_FIELD(Things, Type, name, scalar)
#define MISSILE_FIELD(Type, name, scalar) COLUMN_FIELD(Missiles, Type, name, scalar)
#define GROUND_FIELD(Type, name, scalar) COLUMN_FIELD(Ground, Type, name, scalar)

static const Field UNIT_FIELDS[] = {UNIT_SHARED_COLUMNS(UNIT_FIELD) UNIT_PRIVATE_COLUMNS(UNIT_FIELD)
                                        UNIT_CACHE_COLUMNS(UNIT_FIELD)};
static const Field HANDLE_FIELDS[] = {HANDLE_COLUMNS(HANDLE_FIELD)};
static const Field THING_FIELDS[] = {THING_COLUMNS(THING_FIELD)};
static const Field MISSILE_FIELDS[] = {MISSILE_COLUMNS(MISSILE_FIELD)};
static const Field GROUND_FIELDS[] = {GROUND_COLUMNS(GROUND_FIELD)};

#define CACHE_COLUMN_NUMBER(Type, name, scalar) CACHE_COLUMN_##name,
enum {
    UNIT_CACHE_COLUMNS(CACHE_COLUMN_NUMBER) UNIT_CACHE_COUNT
};

static const Field WORLD_FIELDS[] = {
    FIELD(World, setup.seed, U64),
    FIELD(World, setup.population_limit, U32),
    FIELD(World, setup.seat_count, U8),
    FIELD(World, setup.stock, U8),
    FIELD(World, setup.mode, U8),
    FIELD(World, setup.victory, U8),
    FIELD(World, setup.reveal, U8),
    FIELD(World, setup.free_diplomacy, U8),
    FIELD(World, setup.sandbox, U8),
    FIELD(World, setup.goals.score, U32),
    FIELD(World, setup.goals.seconds, U32),
    FIELD(World, setup.goals.relics, U32),
    FIELD(World, setup.goals.percent_explored, U32),
    FIELD(World, setup.goals.all_needed, U8),
    FIELD(World, setup.civ, U8),
    FIELD(World, setup.team, U8),
    FIELD(World, setup.age, U8),
    FIELD(World, setup.difficulty, U8),
    FIELD(World, tick, U32),
    FIELD(World, side, I32),
    FIELD(World, over, U8),
    FIELD(World, ending, U8),
    FIELD(World, relics_tick, U32),
    FIELD(World, relics_side, U16),
    FIELD(World, deaths, U32),
    FIELD(World, market_prices, I32),
    FIELD(World, free_id, U32),
    FIELD(World, last_free_id, U32),
    FIELD(World, free_order, U32),
    FIELD(World, next_cue, U32),
};

static const Field PLAYER_FIELDS[] = {
    FIELD(Player, resources, I64),       FIELD(Player, gathered, I64),         FIELD(Player, allies, U16),
    FIELD(Player, enemies, U16),         FIELD(Player, computer, U8),          FIELD(Player, defeated, U8),
    FIELD(Player, winner, U8),           FIELD(Player, age_tick, U32),         FIELD(Player, kills, U32),
    FIELD(Player, razings, U32),         FIELD(Player, losses, U32),           FIELD(Player, conversions, U32),
    FIELD(Player, value_destroyed, I64), FIELD(Player, value_researched, I64), FIELD(Player, attacked_tick, U32),
    FIELD(Player, attacked_at, I32),     FIELD(Player, wins_alone, U8),        FIELD(Player, reseeds, U8),
    FIELD(Player, tribute_sent, I64),    FIELD(Player, tribute_received, I64), FIELD(Player, trade_gold, I64),
    FIELD(Player, relic_gold, I64),      FIELD(Player, wonder_tick, U32),      FIELD(Player, treason_tick, U32),
    FIELD(Player, resigned, U8),         FIELD(Player, tribute_from, I64),
};

static const Field EXPLORED_FIELDS[] = {FIELD(Explored, bits, U64)};

static const Field GHOST_FIELDS[] = {
    FIELD(Ghost, type, I16), FIELD(Ghost, owner, U8),     FIELD(Ghost, haunts, U16),
    FIELD(Ghost, at, I32),   FIELD(Ghost, progress, I32),
};

static const Field SAMPLE_FIELDS[] = {FIELD(Sample, civilians, U32), FIELD(Sample, soldiers, U32),
                                      FIELD(Sample, score, U32)};

static const Field ORDER_FIELDS[] = {
    FIELD(QueuedOrder, order.kind, U8),  FIELD(QueuedOrder, order.target, U32), FIELD(QueuedOrder, order.at, I32),
    FIELD(QueuedOrder, order.pace, U16), FIELD(QueuedOrder, next, U32),
};

static const Field WORKSHOP_FIELDS[] = {
    FIELD(Workshop, building, U32),     FIELD(Workshop, length, U8),    FIELD(Workshop, is_tech, U8),
    FIELD(Workshop, subject, I16),      FIELD(Workshop, paid, I32),     FIELD(Workshop, started, U8),
    FIELD(Workshop, housed, U8),        FIELD(Workshop, work_us, I64),  FIELD(Workshop, has_rally, U8),
    FIELD(Workshop, rally_target, U32), FIELD(Workshop, rally_at, I32), FIELD(Workshop, occupants, U16),
    FIELD(Workshop, occupant_dps, I32), FIELD(Workshop, locked, U8),    FIELD(Workshop, ringing, U8),
};

static const Field RESEARCH_FIELDS[] = {FIELD(Research, status, U8)};

static const Field EFFECT_FIELDS[] = {FIELD(AppliedEffect, player, U8), FIELD(AppliedEffect, effect, I16)};

static const Field COMMAND_FIELDS[] = {
    FIELD(Command, kind, U8),     FIELD(Command, player, U8),      FIELD(Command, queued, U8),
    FIELD(Command, subject, I32), FIELD(Command, amount, I32),     FIELD(Command, target, U32),
    FIELD(Command, at, I32),      FIELD(Command, first_unit, U32), FIELD(Command, unit_count, U32),
    FIELD(Command, to, I32),      FIELD(Command, other, U8),
};

static const Field ENTITY_FIELDS[] = {{"entity", SCALAR_U32, sizeof(Entity), 0}};

static const Field LABEL_FIELDS[] = {FIELD(Label, name, U8)};

static const Field CUE_FIELDS[] = {
    FIELD(Cue, tick, U32),
    FIELD(Cue, label, U16),
    FIELD(Cue, target_label, U16),
    FIELD(Cue, command.kind, U8),
    FIELD(Cue, command.player, U8),
    FIELD(Cue, command.queued, U8),
    FIELD(Cue, command.subject, I32),
    FIELD(Cue, command.amount, I32),
    FIELD(Cue, command.at, I32),
    FIELD(Cue, command.to, I32),
    FIELD(Cue, command.other, U8),
};

static const Field REINFORCEMENT_FIELDS[] = {
    FIELD(Reinforcement, owner, U8), FIELD(Reinforcement, type, I16),  FIELD(Reinforcement, from, I32),
    FIELD(Reinforcement, to, I32),   FIELD(Reinforcement, march, I32),
};

static const Field TEXT_FIELDS[] = {{"byte", SCALAR_U8, sizeof(char), 0}};

static const Field LISTED_LABEL_FIELDS[] = {{"label", SCALAR_U16, sizeof(uint16_t), 0}};

static const Field TRIGGER_FIELDS[] = {
    FIELD(Trigger, name, U32),         FIELD(Trigger, objective, U32), FIELD(Trigger, objective_order, I32),
    FIELD(Trigger, starts_off, U8),    FIELD(Trigger, loops, U8),      FIELD(Trigger, first_clause, U32),
    FIELD(Trigger, clause_count, U32),
};

static const Field CLAUSE_FIELDS[] = {
    FIELD(Clause, kind, U8),  FIELD(Clause, given, U32),  FIELD(Clause, at, I32),
    FIELD(Clause, area, I16), FIELD(Clause, values, I32),
};

static const Field PLOT_FIELDS[] = {
    FIELD(PlotHead, briefing.title, U32),
    FIELD(PlotHead, briefing.messages, U32),
    FIELD(PlotHead, briefing.seat_names, U32),
    FIELD(PlotHead, briefing.campaign, U32),
    FIELD(PlotHead, briefing.chapter, U32),
    FIELD(PlotHead, briefing.colours, U8),
    FIELD(PlotHead, strays_join, U16),
    FIELD(PlotHead, has_view, U16),
    FIELD(PlotHead, views, I32),
    FIELD(PlotHead, instructions, U32),
    FIELD(PlotHead, instructions_end, U32),
    FIELD(PlotHead, signals, U64),
    FIELD(PlotHead, events, U64),
};

static const Field TRIGGER_STATE_FIELDS[] = {FIELD(TriggerState, active, U8), FIELD(TriggerState, fired, U8),
                                             FIELD(TriggerState, since, U32)};

static const Field MARK_FIELDS[] = {FIELD(ObjectMark, entity, U32), FIELD(ObjectMark, owner, U8),
                                    FIELD(ObjectMark, name, U32), FIELD(ObjectMark, extra_hp, I32),
                                    FIELD(ObjectMark, extra_attack, I32)};

static const Field CHOSEN_FIELDS[] = {FIELD(Chosen, player, U8), FIELD(Chosen, entity, U32)};

static const Field BAN_FIELDS[] = {FIELD(Ban, seat, U8), FIELD(Ban, is_tech, U8), FIELD(Ban, subject, I16)};

#define COLUMN_SCHEMA(table_name, field_array, caches)                      \
    .name = (table_name), .layout = TABLE_COLUMNS, .fields = (field_array), \
    .field_count = COUNT_OF(field_array) - (caches), .cache_count = (caches)

static const struct {
    size_t offset; // of the table in the world
    TableSchema schema;
} TABLES[] = {
    {offsetof(World, own_fields),
     {"world", TABLE_FIXED, WORLD_FIELDS, COUNT_OF(WORLD_FIELDS), 0, sizeof(World), false}},
    {offsetof(World, player_fields),
     {"players", TABLE_FIXED, PLAYER_FIELDS, COUNT_OF(PLAYER_FIELDS), 0, sizeof(Player), false}},
    {offsetof(World, units), {COLUMN_SCHEMA("units", UNIT_FIELDS, UNIT_CACHE_COUNT)}},
    {offsetof(World, handles), {COLUMN_SCHEMA("handles", HANDLE_FIELDS, 0)}},
    {offsetof(World, things), {COLUMN_SCHEMA("things", THING_FIELDS, 0)}},
    {offsetof(World, missiles), {COLUMN_SCHEMA("missiles", MISSILE_FIELDS, 0)}},
    {offsetof(World, ground), {COLUMN_SCHEMA("ground", GROUND_FIELDS, 0)}},
    {offsetof(World, explored), {RECORD_SCHEMA("explored", Explored, EXPLORED_FIELDS)}},
    {offsetof(World, ghosts), {RECORD_SCHEMA("ghosts", Ghost, GHOST_FIELDS)}},
    {offsetof(World, timeline), {RECORD_SCHEMA("timeline", Sample, SAMPLE_FIELDS)}},
    {offsetof(World, orders), {RECORD_SCHEMA("orders", QueuedOrder, ORDER_FIELDS)}},
    {offsetof(World, workshops), {RECORD_SCHEMA("workshops", Workshop, WORKSHOP_FIELDS)}},
    {offsetof(World, research), {RECORD_SCHEMA("research", Research, RESEARCH_FIELDS)}},
    {offsetof(World, effects), {RECORD_SCHEMA("applied_effects", AppliedEffect, EFFECT_FIELDS)}},
    {offsetof(World, pending_commands), {RECORD_SCHEMA("pending_commands", Command, COMMAND_FIELDS)}},
    {offsetof(World, pending_units), {RECORD_SCHEMA("pending_units", Entity, ENTITY_FIELDS)}},
    {offsetof(World, labels), {RECORD_SCHEMA("labels", Label, LABEL_FIELDS)}},
    {offsetof(World, cues), {RECORD_SCHEMA("cues", Cue, CUE_FIELDS)}},
    {offsetof(World, reinforcements), {RECORD_SCHEMA("reinforcements", Reinforcement, REINFORCEMENT_FIELDS)}},
    {offsetof(World, plot.texts), {RECORD_SCHEMA("story_texts", char, TEXT_FIELDS), .constant = true}},
    {offsetof(World, plot.labels), {RECORD_SCHEMA("story_labels", uint16_t, LISTED_LABEL_FIELDS), .constant = true}},
    {offsetof(World, plot.triggers), {RECORD_SCHEMA("triggers", Trigger, TRIGGER_FIELDS), .constant = true}},
    {offsetof(World, plot.clauses), {RECORD_SCHEMA("clauses", Clause, CLAUSE_FIELDS), .constant = true}},
    {offsetof(World, plot.head), {RECORD_SCHEMA("plot", PlotHead, PLOT_FIELDS)}},
    {offsetof(World, plot.states), {RECORD_SCHEMA("trigger_states", TriggerState, TRIGGER_STATE_FIELDS)}},
    {offsetof(World, plot.marks), {RECORD_SCHEMA("marks", ObjectMark, MARK_FIELDS)}},
    {offsetof(World, plot.chosen), {RECORD_SCHEMA("chosen", Chosen, CHOSEN_FIELDS)}},
    {offsetof(World, plot.bans), {RECORD_SCHEMA("bans", Ban, BAN_FIELDS)}},
};

void world_register(World *world, Table *table, const TableSchema *schema)
{
    CHECK(world->table_count < MAX_TABLES);
    table->schema = schema;
    world->tables[world->table_count++] = table;
}

void schema_register_all(World *world)
{
    for (size_t i = 0; i < COUNT_OF(TABLES); i++) {
        world_register(world, (Table *)(void *)((uint8_t *)world + TABLES[i].offset), &TABLES[i].schema);
    }
    world->own_fields.rows = world;
    world->own_fields.table.count = 1;
    world->player_fields.rows = world->players;
    world->player_fields.table.count = MAX_PLAYERS;
}

void world_store(const World *world, ByteWriter *out)
{
    for (uint32_t i = 0; i < world->table_count; i++) {
        table_store(world->tables[i], out);
    }
}
