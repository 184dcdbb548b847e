// The lines of text over the field, and the places that call for a look. Main thread only.
#pragma once

#include "core/error.h"
#include "gfx/render/box.h"
#include "sim/snapshot/snapshot.h"

#include <stdio.h>

enum {
    MAX_NOTICES = 7,
    MAX_BEACONS = 8,
    MAX_ALERTS = 6,
    NOTICE_SECONDS = 8,
    COMPLAINT_SECONDS = 30, // of a faulty file
    ALARM_QUIET_SECONDS = 10,
    FLARE_SECONDS = 7
};

typedef struct Notice {
    Error text;
    Rgba colour;
    float left; // seconds
    bool has_place;
    Point at;
} Notice;

// A place that is marked on the minimap for a while.
typedef struct Beacon {
    Point at;
    PlayerId owner;
    float left; // seconds
} Beacon;

typedef struct Notices {
    Notice lines[MAX_NOTICES]; // oldest first
    uint32_t count;
    Beacon alarms[MAX_BEACONS]; // where the player is being attacked; one sounds again only after a quiet spell
    Beacon flares[MAX_BEACONS];
    Point alerts[MAX_ALERTS]; // the places of the latest notices, newest first
    uint32_t alert_count, next_alert;
    uint64_t events_read;
    PlayerView players[MAX_PLAYERS]; // as last seen
    FILE *log;                       // gets a line for each notice, screen, selection and change of stock; may be NULL
} Notices;

void notices_init(Notices *notices, const Snapshot *snapshot, FILE *log);
void notices_age(Notices *notices, float seconds);

// A repeat of what is still showing only keeps that there longer.
Notice *notices_say(Notices *notices, Rgba colour, const char *text);
void notices_say_at(Notices *notices, Rgba colour, Point at, const char *text);

// True if no alarm was on near there.
bool notices_raise_alarm(Notices *notices, Point at);
void notices_light_flare(Notices *notices, Point at, PlayerId owner);

// The newest, and at each further call the one before. False if there has been none.
bool notices_next_alert(Notices *notices, Point *at);

// To the log alone.
void notices_log(const Notices *notices, const char *format, ...) PRINTF_LIKE(2, 3);
