#include "gfx/audio/listener.h"

#include "gfx/art/terrain/covers.h"

#include <string.h>

#define EARSHOT 1.5F       // from the middle of the view, in half views
#define EDGE_GAIN 0.6F     // at the edge of the view
#define WIDEST_PAN 0.7F    // neither ear is ever left with nothing
#define CLOSE_VIEW 1920.0F // pixels of the picture; a wider view is further from the ground
#define TOWN_BUILDINGS 8.0F

enum {
    LONGEST_LAPSE_TICKS = 60, // what happened longer ago, as before a hitch, is not played late
    STAGGER_TICKS = 23,       // between the strokes of neighbouring ids
    GROUND_SAMPLES = 12       // each way
};

void listener_init(Listener *listener, const SoundBook *book, const Rules *rules)
{
    *listener = (Listener){.book = book, .rules = rules, .unit_count = rules != NULL ? rules->unit_count : 0};
    listener->by_unit = memory_alloc(listener->unit_count, sizeof *listener->by_unit);
    memset(listener->general, NO_SOUND, sizeof listener->general);
    memset(listener->by_class, NO_SOUND, sizeof listener->by_class);
    memset(listener->by_unit, NO_SOUND, listener->unit_count * sizeof *listener->by_unit);
    for (uint32_t i = 0; i < book->bindings.count; i++) {
        const Binding *binding = &book->bindings.items[i];
        if (binding->unit_class != NO_ID) {
            listener->by_class[binding->occasion][binding->unit_class] = binding->sound;
        } else if (binding->unit[0] == '\0') {
            listener->general[binding->occasion] = binding->sound;
        } else if (rules != NULL) {
            const UnitTypeId unit = rules_find_unit(rules, word_from(binding->unit));
            if (unit != NO_ID) {
                listener->by_unit[unit][binding->occasion] = binding->sound;
            }
        }
    }
}

void listener_free(Listener *listener)
{
    memory_free(listener->by_unit);
    listener->by_unit = NULL;
}

SoundId listener_choose(const Listener *listener, Occasion occasion, const Figure *figure)
{
    if (figure != NULL && (uint32_t)figure->shown_as < listener->unit_count &&
        listener->by_unit[figure->shown_as][occasion] != NO_SOUND) {
        return listener->by_unit[figure->shown_as][occasion];
    }
    if (figure != NULL && figure->unit_class < CLASS_LIMIT &&
        listener->by_class[occasion][figure->unit_class] != NO_SOUND) {
        return listener->by_class[occasion][figure->unit_class];
    }
    return listener->general[occasion];
}

static float nearness(Box view)
{
    return view.width > CLOSE_VIEW ? sqrtf(CLOSE_VIEW / view.width) : 1;
}

static Call call_from(Point at, Box view)
{
    const PixelPoint pixel = project((MapPoint){(float)at.x / COORD_ONE, (float)at.y / COORD_ONE}, 0);
    const float across = 2 * (pixel.x - view.x) / view.width - 1;
    const float down = 2 * (pixel.y - view.y) / view.height - 1;
    const float away = fabsf(across) > fabsf(down) ? fabsf(across) : fabsf(down);
    if (away >= EARSHOT) {
        return (Call){0};
    }
    const float gain = away <= 1 ? 1 - (1 - EDGE_GAIN) * away : EDGE_GAIN * (EARSHOT - away) / (EARSHOT - 1);
    return (Call){.gain = gain * nearness(view), .pan = WIDEST_PAN * clamp_float(across, -1, 1)};
}

Cause listener_cause(const Listener *listener, Occasion occasion, const Figure *figure)
{
    return (Cause){occasion, (UnitTypeId)(figure != NULL ? figure->shown_as : NO_ID), listener->civ};
}

static void make_call(Listener *listener, Occasion occasion, const Figure *figure, Call call)
{
    const SoundId sound = listener_choose(listener, occasion, figure);
    if (sound != NO_SOUND && call.gain > listener->calls[sound].gain) {
        call.cause = listener_cause(listener, occasion, figure);
        listener->calls[sound] = call;
    }
}

static void alert(Listener *listener, Occasion occasion, const Figure *figure)
{
    make_call(listener, occasion, figure, (Call){.gain = 1, .urgent = true});
}

// What the unit has made a sound for in the last `lapse` ticks, or OCCASION_COUNT.
static Occasion occasion_of_unit(const Listener *listener, const UnitView *unit, Tick lapse)
{
    static const Occasion LABOURS[ACTION_COUNT] = {
        [ACTION_GATHER] = ON_WORK, [ACTION_BUILD] = ON_BUILD,  [ACTION_REPAIR] = ON_BUILD,
        [ACTION_PACK] = ON_BUILD,  [ACTION_CONVERT] = ON_PRAY, [ACTION_HEAL] = ON_PRAY};
    if (unit->action == ACTION_ATTACK) {
        // The tick in which the swing began has been counted.
        const bool has_struck =
            unit->action_ticks > unit->attack_delay && (Tick)(unit->action_ticks - unit->attack_delay) <= lapse;
        return has_struck ? ON_ATTACK : OCCASION_COUNT;
    }
    const Occasion labour = LABOURS[unit->action];
    const SoundId sound = labour >= ON_WORK ? listener_choose(listener, labour, &unit->figure) : NO_SOUND;
    if (sound == NO_SOUND) {
        return OCCASION_COUNT;
    }
    const Tick beat = (Tick)lroundf(listener->book->sounds.items[sound].beat * 1000 / TICK_MS);
    return (listener->tick + entity_id(unit->id) * STAGGER_TICKS) % beat < lapse ? labour : OCCASION_COUNT;
}

// Gives the number of finished buildings within earshot, each weighed by its nearness.
static float hear_units(Listener *listener, const Snapshot *snapshot, Box view, Tick lapse)
{
    float buildings = 0;
    for (uint32_t i = 0; i < snapshot->units.count; i++) {
        const UnitView *unit = &snapshot->units.items[i];
        if (unit->id == NO_ENTITY || unit->status != STATUS_ACTIVE || unit->fogged) {
            continue;
        }
        if (unit->figure.unit_class == CLASS_BUILDING) {
            buildings += call_from(unit->at, view).gain;
        }
        const Occasion occasion = occasion_of_unit(listener, unit, lapse);
        if (occasion != OCCASION_COUNT) {
            make_call(listener, occasion, &unit->figure, call_from(unit->at, view));
        }
    }
    return buildings;
}

// The interface sounds the alarm and refusals itself, along with its notices of them.
static void hear_event(Listener *listener, const EventView *entry, Box view)
{
    static const Occasion ALERTS[] = {
        [EVENT_CONVERTED] = ON_CONVERTED, [EVENT_HOUSED] = ON_HOUSED,   [EVENT_DEFEATED] = ON_OMEN,
        [EVENT_RELIC_HOUSED] = ON_RELIC,  [EVENT_TRIBUTE] = ON_TRIBUTE, [EVENT_DIPLOMACY] = ON_DIPLOMACY,
        [EVENT_FLARE] = ON_FLARE,         [EVENT_BELL] = ON_BELL,       [EVENT_WONDER_BEGUN] = ON_OMEN,
        [EVENT_COUNTDOWN] = ON_OMEN};
    const Event *event = &entry->event;
    switch (event->kind) {
    case EVENT_DIED:
        make_call(listener, ON_DIE, &entry->figure, call_from(event->at, view));
        break;
    case EVENT_IMPACT: {
        const Figure missile = {.shown_as = (UnitTypeId)event->subject, .unit_class = CLASS_OTHER};
        make_call(listener, ON_IMPACT, &missile, call_from(event->at, view));
        break;
    }
    case EVENT_TRAINED:
    case EVENT_BUILT:
        alert(listener, event->kind == EVENT_TRAINED ? ON_TRAINED : ON_BUILT, &entry->figure);
        break;
    case EVENT_RESEARCHED:
        if (listener->rules != NULL && !tech_is_automatic(&listener->rules->techs[event->subject])) {
            alert(listener, ON_RESEARCHED, NULL);
        }
        break;
    default: // livestock change hands with no monk to chant
        if (event->kind < COUNT_OF(ALERTS) && ALERTS[event->kind] >= ON_CONVERTED &&
            entry->figure.unit_class != CLASS_LIVESTOCK) {
            alert(listener, ALERTS[event->kind], NULL);
        }
    }
}

static Occasion scene_of(uint8_t terrain)
{
    const TerrainLook *look = terrain_look(terrain);
    if (look->depth_tenths > 0) {
        return ON_WATER;
    }
    switch (look->cover) {
    case COVER_LEAVES:
        return ON_FOREST;
    case COVER_DIRT:
    case COVER_DESERT:
    case COVER_SNOW:
    case COVER_ICE:
        return ON_WASTE;
    default:
        return ON_FIELD;
    }
}

// Loudness goes by the root of a scene's share of the view, as the energies of its parts add up.
static void hear_ground(Listener *listener, const Snapshot *snapshot, Box view)
{
    uint32_t counts[SCENE_COUNT] = {0};
    const int32_t side = min_i32(snapshot->terrain.side, snapshot->sight.side);
    for (int32_t row = 0; row < GROUND_SAMPLES; row++) {
        for (int32_t column = 0; column < GROUND_SAMPLES; column++) {
            const MapPoint at = unproject((PixelPoint){view.x + view.width * ((float)column + 0.5F) / GROUND_SAMPLES,
                                                       view.y + view.height * ((float)row + 0.5F) / GROUND_SAMPLES},
                                          0);
            const int32_t x = floor_to_int(at.x);
            const int32_t y = floor_to_int(at.y);
            if (x >= 0 && y >= 0 && x < side && y < side &&
                tile_layer_row(&snapshot->sight, y)[x] != SIGHT_UNEXPLORED) {
                counts[scene_of(tile_layer_row(&snapshot->terrain, y)[x]) - ON_FIELD]++;
            }
        }
    }
    for (uint32_t i = 0; i < SCENE_COUNT; i++) {
        listener->scenes[i] = sqrtf((float)counts[i]) / GROUND_SAMPLES;
    }
}

void listener_hear(Listener *listener, const Snapshot *snapshot, Box view)
{
    memset(listener->calls, 0, sizeof listener->calls);
    if (view.width <= 0 || view.height <= 0) {
        return;
    }
    const Tick lapse = listener->has_listened ? min_u32(snapshot->tick - listener->tick, LONGEST_LAPSE_TICKS) : 0;
    listener->tick = snapshot->tick;
    listener->civ = snapshot->players[snapshot->viewer].civ;
    const EventView *entry = NULL;
    while ((entry = change_log_next(&snapshot->events, &listener->events_read)) != NULL) {
        if (listener->has_listened && snapshot->tick - entry->tick <= LONGEST_LAPSE_TICKS) {
            hear_event(listener, entry, view);
        }
    }
    const uint8_t age = snapshot->players[snapshot->viewer].age;
    if (listener->has_listened && age > listener->age) {
        alert(listener, ON_AGE, NULL);
    }
    listener->age = age;
    listener->has_listened = true;
    hear_ground(listener, snapshot, view);
    listener->scenes[ON_TOWN - ON_FIELD] =
        sqrtf(fminf(hear_units(listener, snapshot, view, lapse) / TOWN_BUILDINGS, 1));
}
