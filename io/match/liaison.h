// Between a client, which one thread has at a time, and the window, which must never wait for that thread.
#pragma once

#include "io/net/client.h"

#include <pthread.h>

typedef struct Saying {
    char text[CHAT_BYTES];
} Saying;

typedef struct Liaison {
    // For the thread that has the client.
    Client *client;
    Recording *recording; // may be NULL
    uint32_t loads_shown;

    pthread_mutex_t lock;
    ClientStatus status;
    LIST(Remark) heard;
    LIST(Saying) unsaid;
} Liaison;

void liaison_init(Liaison *liaison, Client *client);
void liaison_free(Liaison *liaison);

// By the thread that has the client: passes on what each side has for the other.
void liaison_exchange(Liaison *liaison);

// By any thread.
ClientStatus liaison_status(Liaison *liaison);
void liaison_say(Liaison *liaison, const char *text);
bool liaison_take_remark(Liaison *liaison, Remark *remark);
