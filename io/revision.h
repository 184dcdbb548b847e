// Which engine this is. Two with one revision compute the same matches.
#pragma once

enum {
    REVISION_BYTES = 48
};

// The version, and a digest of the sources of the simulation and the computer players: "0.1.0+3fa29c01".
extern const char ENGINE_REVISION[];
