// Takes the place of io/net/wire.c and of the clock, so that a host or a peer gets its messages with no socket, and
// never waits. What it sends is dropped.
#pragma once

#include "io/net/secrets.h"
#include "io/net/wire.h"

enum {
    FAKE_LINES = 4
};

struct Line {
    bool open, deaf;
    size_t limit;
    void *owner;
    Secret nonce; // of the last challenge that was sent on it
};

// There is one wire at a time.
Line *fake_line(uint32_t index);

// Makes this the next news, if a real wire could give it. The message is borrowed.
void fake_wire_bring(NewsKind kind, Line *line, const ByteWriter *message);

void fake_clock_advance(uint32_t ms);
