#include "tests/support/relay.h"

#include "core/check.h"
#include "core/list.h"
#include "core/random.h"
#include "jobs/jobs.h"

#include <arpa/inet.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    MAX_PEERS = 64,
    DATAGRAM_BYTES = 1500
};

typedef struct Datagram {
    uint64_t due_ns;
    int socket;
    struct sockaddr_in to;
    size_t size;
    uint8_t bytes[DATAGRAM_BYTES];
} Datagram;

struct Relay {
    pthread_t thread;
    Weather weather;
    _Atomic uint32_t round_trip_ms;
    _Atomic(const char *) watched;
    atomic_bool stopping, seen;
    uint16_t port;
    struct sockaddr_in host;
    Random random;
    struct pollfd sockets[MAX_PEERS + 1]; // the one that peers talk to, and then one towards the host for each
    struct sockaddr_in peers[MAX_PEERS + 1];
    uint32_t count;
    LIST(Datagram) held;
};

static struct sockaddr_in loopback(uint16_t port)
{
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

static void add_socket(Relay *relay)
{
    const struct sockaddr_in address = loopback(0);
    const int descriptor = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    CHECK(relay->count <= MAX_PEERS && bind(descriptor, (const struct sockaddr *)&address, sizeof address) == 0);
    relay->sockets[relay->count++] = (struct pollfd){.fd = descriptor, .events = POLLIN};
}

static void hold(Relay *relay, Datagram *datagram)
{
    const char *watched = relay->watched;
    for (size_t i = 0; watched != NULL && i + strlen(watched) <= datagram->size; i++) {
        relay->seen = relay->seen || memcmp(datagram->bytes + i, watched, strlen(watched)) == 0;
    }
    uint32_t copies = random_below(&relay->random, 100) >= relay->weather.loss_percent;
    copies += random_below(&relay->random, 100) < relay->weather.repeat_percent;
    for (; copies > 0; copies--) {
        const uint64_t delay_ms = relay->round_trip_ms / 2 + random_below(&relay->random, relay->weather.jitter_ms + 1);
        datagram->due_ns = jobs_now_ns() + delay_ms * 1000000;
        LIST_PUSH(&relay->held, *datagram);
    }
}

static bool receive(Relay *relay, uint32_t index)
{
    Datagram datagram = {.socket = relay->sockets[0].fd, .to = relay->peers[index]};
    struct sockaddr_in from = {0};
    const ssize_t size = recvfrom(relay->sockets[index].fd, datagram.bytes, DATAGRAM_BYTES, MSG_DONTWAIT,
                                  (struct sockaddr *)&from, &(socklen_t){sizeof from});
    if (size <= 0) {
        return false;
    }
    if (index == 0) {
        uint32_t peer = 1;
        while (peer < relay->count && relay->peers[peer].sin_port != from.sin_port) {
            peer++;
        }
        if (peer == relay->count) {
            add_socket(relay);
            relay->peers[peer] = from;
        }
        datagram.socket = relay->sockets[peer].fd;
        datagram.to = relay->host;
    }
    datagram.size = (size_t)size;
    hold(relay, &datagram);
    return true;
}

static void *run(void *context)
{
    Relay *relay = context;
    while (!relay->stopping) {
        (void)poll(relay->sockets, relay->count, 1);
        for (uint32_t i = 0; i < relay->count; i++) {
            while (relay->sockets[i].revents != 0 && receive(relay, i)) {
            }
        }
        uint32_t kept = 0;
        const uint64_t now = jobs_now_ns();
        for (Datagram *datagram = relay->held.items;
             relay->held.count > 0 && datagram < relay->held.items + relay->held.count; datagram++) {
            if (datagram->due_ns <= now) {
                (void)sendto(datagram->socket, datagram->bytes, datagram->size, 0,
                             (const struct sockaddr *)&datagram->to, sizeof datagram->to);
            } else if (&relay->held.items[kept++] != datagram) {
                relay->held.items[kept - 1] = *datagram;
            }
        }
        relay->held.count = kept;
    }
    return NULL;
}

Relay *relay_start(uint16_t host_port, Weather weather)
{
    Relay *relay = memory_alloc(1, sizeof *relay);
    relay->weather = weather;
    relay->round_trip_ms = weather.round_trip_ms;
    relay->host = loopback(host_port);
    relay->random = random_stream(1, 0, 0, 0);
    add_socket(relay);
    struct sockaddr_in own = {0};
    CHECK(getsockname(relay->sockets[0].fd, (struct sockaddr *)&own, &(socklen_t){sizeof own}) == 0);
    relay->port = ntohs(own.sin_port);
    CHECK(pthread_create(&relay->thread, NULL, run, relay) == 0);
    return relay;
}

void relay_stop(Relay *relay)
{
    relay->stopping = true;
    CHECK(pthread_join(relay->thread, NULL) == 0);
    for (uint32_t i = 0; i < relay->count; i++) {
        close(relay->sockets[i].fd);
    }
    LIST_FREE(&relay->held);
    memory_free(relay);
}

uint16_t relay_port(const Relay *relay)
{
    return relay->port;
}

void relay_set_round_trip(Relay *relay, uint32_t ms)
{
    relay->round_trip_ms = ms;
}

void relay_watch_for(Relay *relay, const char *text)
{
    relay->watched = text;
}

bool relay_has_seen(Relay *relay)
{
    return relay->seen;
}
