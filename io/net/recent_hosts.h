// The hosts that this user has joined, a line each in the user's folder of state. Any thread.
#pragma once

#include "core/error.h"

enum {
    MAX_RECENT_HOSTS = 4,
    ADDRESS_BYTES = 128
};

typedef struct RecentHosts {
    uint32_t count;
    char addresses[MAX_RECENT_HOSTS][ADDRESS_BYTES]; // newest first; printable
} RecentHosts;

// None if the file cannot be read.
RecentHosts recent_hosts_read(void);
bool recent_hosts_add(const char *address, Error *error);
