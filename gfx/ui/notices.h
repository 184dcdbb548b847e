// What the player is told in words: events, refusals and alarms. Main thread only.
#pragma once

#include "core/error.h"
#include "gfx/render/box.h"
#include "sim/snapshot/snapshot.h"

#include <stdio.h>

enum {
    MAX_NOTICES = 7,
    MAX_ALARMS = 8,
    NOTICE_SECONDS = 8,
    ALARM_QUIET_SECONDS = 10
};

typedef struct Notice {
    Error text;
    Rgba colour;
    float left; // seconds
} Notice;

// A place where the player is being attacked. It sounds again only after a quiet spell.
typedef struct Alarm {
    Point at;
    float left; // seconds
} Alarm;

typedef struct Notices {
    Notice lines[MAX_NOTICES]; // oldest first
    uint32_t count;
    Alarm alarms[MAX_ALARMS];
    bool has_latest;
    Point latest; // where the last thing worth a look happened
    uint64_t events_read;
    PlayerView players[MAX_PLAYERS]; // as last seen
    FILE *log;                       // gets a line for each notice, selection and change of stock; may be NULL
} Notices;

void notices_init(Notices *notices, const Snapshot *snapshot, FILE *log);
void notices_update(Notices *notices, const Snapshot *snapshot, const Rules *rules, float seconds);

// A repeat of what is still showing only keeps that there longer.
void notices_say(Notices *notices, Rgba colour, const char *format, ...) PRINTF_LIKE(3, 4);

// To the log alone.
void notices_log(const Notices *notices, const char *format, ...) PRINTF_LIKE(2, 3);

// "Dark Age" and so on.
const char *age_title(uint32_t age);
