// How far apart the cores are. Threads on different dies or sockets share a tick far less well than those on one.
#pragma once

// The nanoseconds that a cache line takes from one thread to another. It needs two free cores; 0 if no thread starts.
double hand_over_ns(void);
