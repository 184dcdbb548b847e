// Says which of two buffers is whose, between one writer and one reader. Neither ever waits: the reader keeps the
// front buffer until a newer one is ready, and the writer may take a ready one back to make it newer still.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Zeroed, buffer 0 is the reader's and buffer 1 is free.
typedef struct Exchange {
    _Atomic uint32_t state;
} Exchange;

// The writer's: whether what it published last still waits for the reader.
bool exchange_is_unread(const Exchange *exchange);

// The writer's: gives it the back buffer until it publishes. `was_read` tells whether the reader took the last one.
uint32_t exchange_claim(Exchange *exchange, bool *was_read);
void exchange_publish(Exchange *exchange);

// The reader's: the newest finished buffer, which is its own until it calls again.
uint32_t exchange_take(Exchange *exchange);
