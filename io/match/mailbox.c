#include "io/match/mailbox.h"

#include <stdatomic.h>
#include <stddef.h>

void mailbox_post(Mailbox *mailbox, Letter *letter)
{
    Letter *newest = atomic_load_explicit(&mailbox->posted, memory_order_relaxed);
    do {
        letter->next = newest;
    } while (!atomic_compare_exchange_weak_explicit(&mailbox->posted, &newest, letter, memory_order_release,
                                                    memory_order_relaxed));
}

Letter *mailbox_take(Mailbox *mailbox)
{
    if (mailbox->collected == NULL) {
        Letter *letter = atomic_exchange_explicit(&mailbox->posted, NULL, memory_order_acquire);
        while (letter != NULL) {
            Letter *older = letter->next;
            letter->next = mailbox->collected;
            mailbox->collected = letter;
            letter = older;
        }
    }
    Letter *oldest = mailbox->collected;
    if (oldest != NULL) {
        mailbox->collected = oldest->next;
    }
    return oldest;
}
