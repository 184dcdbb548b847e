// A host on a thread of its own, for a window that hosts. One thread starts and stops it.
#pragma once

#include "io/net/host.h"

typedef struct HostThread HostThread;

// The options' functions are called on the host's thread. NULL on failure; else `port` gets the one that it listens on.
HostThread *host_thread_start(const HostOptions *options, uint16_t *port, Error *error);

// As host_close. It may be NULL.
void host_thread_stop(HostThread *thread);
