#include "io/match/liaison.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_HEARD = 64 // the client keeps the newest of those beyond
};

void liaison_init(Liaison *liaison, Client *client)
{
    *liaison = (Liaison){.client = client};
    pthread_mutex_init(&liaison->lock, NULL);
}

void liaison_free(Liaison *liaison)
{
    pthread_mutex_destroy(&liaison->lock);
    LIST_FREE(&liaison->heard);
    LIST_FREE(&liaison->unsaid);
}

void liaison_exchange(Liaison *liaison)
{
    pthread_mutex_lock(&liaison->lock);
    liaison->status = *client_status(liaison->client);
    for (Remark remark; liaison->heard.count < MAX_HEARD && client_take_remark(liaison->client, &remark);) {
        LIST_PUSH(&liaison->heard, remark);
    }
    for (uint32_t i = 0; i < liaison->unsaid.count; i++) {
        client_say(liaison->client, liaison->unsaid.items[i].text);
    }
    liaison->unsaid.count = 0;
    pthread_mutex_unlock(&liaison->lock);
}

ClientStatus liaison_status(Liaison *liaison)
{
    pthread_mutex_lock(&liaison->lock);
    const ClientStatus status = liaison->status;
    pthread_mutex_unlock(&liaison->lock);
    return status;
}

void liaison_say(Liaison *liaison, const char *text)
{
    Saying saying;
    (void)snprintf(saying.text, sizeof saying.text, "%s", text);
    pthread_mutex_lock(&liaison->lock);
    LIST_PUSH(&liaison->unsaid, saying);
    pthread_mutex_unlock(&liaison->lock);
}

bool liaison_take_remark(Liaison *liaison, Remark *remark)
{
    pthread_mutex_lock(&liaison->lock);
    const bool any = liaison->heard.count > 0;
    if (any) {
        *remark = liaison->heard.items[0];
        memmove(liaison->heard.items, liaison->heard.items + 1, --liaison->heard.count * sizeof *remark);
    }
    pthread_mutex_unlock(&liaison->lock);
    return any;
}
