// What one viewer may know of the world after a tick: all that drawing ever sees of it. The simulation thread fills
// one (sim/snapshot/observer.h) and hands it over, after which only the window's thread reads it.
#pragma once

#include "sim/command.h"
#include "sim/events.h"
#include "sim/map/wall_line.h"
#include "sim/scenario/story.h"
#include "sim/score.h"
#include "sim/snapshot/change_log.h"
#include "sim/snapshot/tile_layer.h"
#include "sim/state/player.h"
#include "sim/state/stats.h"
#include "sim/state/units.h"

enum {
    SHARE_FULL = 255, // the whole of a share that is kept in a byte
    MAX_SITES = MAX_WALL_TILES,
    MAX_OFFERS = 48
};

// A unit type, as far as showing it goes.
typedef struct Figure {
    uint32_t traits;
    UnitTypeId shown_as;
    uint8_t unit_class;
    uint8_t radius;       // in 32nds of a tile
    uint8_t footprint[2]; // in tiles
} Figure;

typedef struct UnitView {
    Entity id; // NO_ENTITY when the viewer does not know of it, and then the rest means nothing
    Point at;
    Step step; // a tick ago it was at `at` less this
    Figure figure;
    uint16_t action_ticks; // since the action or the swing began, at most UINT16_MAX
    uint8_t attack_delay;  // in ticks
    PlayerId owner;
    uint8_t status;
    uint8_t action;
    Angle facing;
    uint8_t health;  // a share
    uint8_t built;   // a share
    uint8_t spent;   // the share of a farm or carcass that is used up
    uint8_t reach;   // of its missiles from its centre, in quarters of a tile; 0 if it has none
    uint8_t gathers; // for a worker at a resource, 1 more than the stock that it fills
    bool laden : 1;  // a worker with a load
    bool idle : 1;   // with no order and nothing to do
    bool fogged : 1; // a building that is only remembered
} UnitView;

// The entries of Snapshot.things. The first for an index adds the thing; later ones replace it.
typedef struct ThingView {
    uint32_t index;
    Point at;
    Figure figure;
    uint8_t variant;
    uint8_t spent; // a share
    bool felled;
    bool exhausted;
} ThingView;

typedef struct MissileView {
    Point from, to;
    Tick launch_tick, land_tick;
    Figure figure;
    Milli arc;
    PlayerId owner;
    bool from_building;
} MissileView;

// A building that is gone, which the viewer still believes in.
typedef struct GhostView {
    Point at;
    Figure figure;
    PlayerId owner;
    uint8_t built;
} GhostView;

// The entries of Snapshot.events.
typedef struct EventView {
    Event event;
    Tick tick;
    Figure figure; // when the subject is a unit type
} EventView;

typedef enum Sight {
    SIGHT_UNEXPLORED,
    SIGHT_EXPLORED,
    SIGHT_VISIBLE
} Sight;

// The figures behind the pages of the end screen.
typedef struct Deeds {
    int64_t gathered[STOCK_COUNT];
    int64_t tribute_sent, tribute_received, trade_gold, relic_gold;
    uint32_t kills, losses, razings, conversions;
    uint32_t techs, percent_explored;
    uint32_t villagers, soldiers, buildings, wonders;
    Tick age_ticks[AGE_COUNT]; // 0 for an age that it started in or has not reached
} Deeds;

// Another seat's stocks, population and deeds are zero, unless the viewer sees all or its match is over.
typedef struct PlayerView {
    int64_t stock[STOCK_COUNT];
    Score score;
    Deeds deeds;
    int32_t population, population_cap;
    int32_t relics;
    Milli tribute_fee;
    Tick wonder_tick; // when its Wonder wins, or 0
    PlayerMask allies, enemies;
    uint8_t civ;
    uint8_t age;
    bool defeated, winner, wins_alone, reseeds;
} PlayerView;

// What the viewer is attending to, and wants more detail of.
typedef struct Focus {
    uint32_t serial; // changes with the rest, so that the viewer can tell when it has been answered
    Entity inspected;
    UnitTypeId placing;
    int32_t direction; // of a gate, as in COMMAND_BUILD
    uint32_t site_count;
    Point sites[MAX_SITES]; // snapped centres, where it is thinking of placing that building
} Focus;

// A figure in the player's rules, and how much of it came from research.
typedef struct Rating {
    int32_t total, bonus;
} Rating;

typedef struct Ratings {
    int32_t hp;
    Rating attack, melee_armour, pierce_armour, range;
} Ratings;

typedef enum OfferKind {
    OFFER_ECONOMIC_BUILDING,
    OFFER_MILITARY_BUILDING,
    OFFER_UNIT,
    OFFER_TECH
} OfferKind;

// Something that can be built, trained or researched.
typedef struct Offer {
    OfferKind kind;
    int16_t subject; // a unit type or a technology
    uint8_t button;  // its place in the grid, from 1
    Figure figure;   // zero for a technology
    Ratings ratings; // likewise
    int32_t price[STOCK_COUNT];
    Duration time;
} Offer;

// A building of the viewer's that is making something.
typedef struct WorkView {
    Entity building;
    Milli progress; // of the first in the queue
    bool housed;
    uint8_t length;
    struct {
        int16_t subject;
        bool is_tech;
        Figure figure;
    } queue[MAX_PRODUCTION_QUEUE];
} WorkView;

// The details of Focus.inspected. Only its owner, or a viewer who sees all, learns what it is making or told to do.
typedef struct Inspection {
    Entity entity; // NO_ENTITY when it is gone or hidden
    Figure figure;
    PlayerId owner;
    TextId name; // that a trigger gave it
    uint8_t status, stance, formation;
    int32_t hp;
    Ratings ratings;
    int32_t load; // what it holds or carries, in whole units
    Resource load_stock;
    uint8_t built;
    uint32_t occupants, capacity;
    uint32_t offer_count;
    Offer offers[MAX_OFFERS];
    uint32_t queue_length;
    Offer queue[MAX_PRODUCTION_QUEUE];
    Milli queue_progress;
    bool housed;
    bool locked, has_bell, ringing;
    bool has_rally;
    Point rally_at;
    uint32_t stop_count; // where its present and queued orders lead
    Point stops[MAX_QUEUED_ORDERS + 1];
    uint8_t stop_orders[MAX_QUEUED_ORDERS + 1];              // an OrderKind for each
    int32_t buy_price[STOCK_COUNT], sell_price[STOCK_COUNT]; // at a market
} Inspection;

typedef struct ObjectiveView {
    TextId text;
    bool met;
} ObjectiveView;

// A scenario's words. In a match that is no scenario they are all empty.
typedef struct StoryView {
    TextPool texts;
    Briefing briefing;
    LIST(ObjectiveView) objectives; // those that are active or met, in the order of listing
    TextId instructions[INSTRUCTION_LINES];
    bool has_view; // the scenario says where the viewer first looks
    Point view;
    bool watches_selection; // some trigger asks what is selected, so the window should send COMMAND_SELECT
} StoryView;

// Zeroed, it is empty.
typedef struct Snapshot {
    Tick tick;
    bool over;
    uint8_t ending; // a Victory bit
    MatchSetup setup;
    Tick relics_tick; // when `relics_side` wins, or 0
    PlayerMask relics_side;
    LIST(Sample) timeline; // once the viewer sees all, or its match is over
    PlayerId viewer;       // GAIA for a spectator
    uint32_t seat_count;
    PlayerView players[MAX_PLAYERS];

    LIST(UnitView) units;
    LIST(Row) rows; // by id, into the units
    LIST(MissileView) missiles;
    LIST(GhostView) ghosts;
    LIST(WorkView) works;
    LIST(uint8_t) research; // the viewer's TechStatus for each technology

    StoryView story;

    TileLayer terrain, elevation;
    TileLayer sight; // a Sight for each tile
    ChangeLog things, events;

    Focus focus;                 // the one that is answered here
    uint8_t verdicts[MAX_SITES]; // a Refusal for each of its sites
    Figure placing;              // what would stand at the first: a gate turns to follow the wall
    Inspection inspection;
} Snapshot;

void snapshot_free(Snapshot *snapshot);

// NULL for a thing, and for a unit that is gone or hidden.
const UnitView *snapshot_find(const Snapshot *snapshot, Entity entity);

static inline bool figure_has(Figure figure, uint32_t traits)
{
    return (figure.traits & traits) != 0;
}

static inline Regard snapshot_regard(const Snapshot *snapshot, PlayerId player, PlayerId other)
{
    const PlayerView *view = &snapshot->players[player];
    return (view->allies & player_bit(other)) != 0    ? REGARD_ALLY
           : (view->enemies & player_bit(other)) != 0 ? REGARD_ENEMY
                                                      : REGARD_NEUTRAL;
}
