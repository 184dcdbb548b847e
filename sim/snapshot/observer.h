// Makes snapshots for one viewer, and remembers what that viewer has been told. It only reads the world, so watching
// cannot change a match. The simulation thread calls it, in the publish phase or between ticks.
#pragma once

#include "jobs/jobs.h"
#include "sim/snapshot/snapshot.h"

enum {
    MAX_UNREAD_EVENTS = 1 << 15 // a viewer that falls further behind loses the oldest
};

typedef struct World World;
typedef struct Observer Observer;

// A `seat` of GAIA is a spectator, who sees all. `reveal` lifts the fog for a player too.
Observer *observer_create(const World *world, PlayerId seat, bool reveal);
void observer_destroy(Observer *observer);

// Once after every tick, whether or not a snapshot is taken of it.
void observer_note_tick(Observer *observer, const World *world);

// Brings a snapshot up to date, whatever it held before. It forks jobs, so it needs a burst.
void observer_fill(Observer *observer, const World *world, const Focus *focus, Snapshot *snapshot, Worker *worker);

// Says that the viewer has taken the snapshot filled last, so that its log entries need not be sent again.
void observer_acknowledge(Observer *observer);
