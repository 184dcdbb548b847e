// A bad network between peers and a host, all on loopback: it delays, drops, repeats and reorders datagrams.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Relay Relay;

typedef struct Weather {
    uint32_t round_trip_ms;
    uint32_t jitter_ms; // up to this much more each way, which also reorders
    uint32_t loss_percent, repeat_percent;
} Weather;

Relay *relay_start(uint16_t host_port, Weather weather);
void relay_stop(Relay *relay);

// Where peers should connect.
uint16_t relay_port(const Relay *relay);
void relay_set_round_trip(Relay *relay, uint32_t ms);

// Whether those bytes have passed in any one datagram, since it started to watch for them.
void relay_watch_for(Relay *relay, const char *text);
bool relay_has_seen(Relay *relay);
