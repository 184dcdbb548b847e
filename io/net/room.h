// Who is at a host, and what is being played: all that a lobby or a list of laggards shows. Any thread.
#pragma once

#include "io/net/protocol.h"
#include "sim/rules/rules.h"

typedef enum RoomPhase {
    ROOM_LOBBY,
    ROOM_PLAYING,
    ROOM_ENDING // the match is over, and the host waits for the others to get there
} RoomPhase;

typedef struct Guest {
    char name[MEMBER_NAME_BYTES];
    char civ[MEMBER_NAME_BYTES]; // empty for one that is drawn
    PlayerId seat;               // GAIA for a spectator
    uint8_t team;
    bool ready, admin;
    bool present; // false for a player who has dropped out of the match
    bool lagging; // the match is waiting for it
    uint32_t ping_ms;
    uint32_t rating; // about how many fighting units its machine can run in real time
} Guest;

typedef struct Room {
    uint8_t phase; // a RoomPhase
    bool paused;
    uint8_t humans;             // the seats, from the first, that are for people
    uint32_t speed;             // in thousandths
    uint32_t wait_seconds_left; // for those who lag
    uint32_t desyncs;
    char settings[NOTICE_BYTES]; // in words
    ModTags mods;
    uint32_t guest_count;
    uint32_t you; // the receiver's place among the guests
    Guest guests[MAX_MEMBERS];
} Room;

void room_write(ByteWriter *out, const Room *room);

// Its texts come out printable.
bool room_read(ByteReader *in, Room *room);
