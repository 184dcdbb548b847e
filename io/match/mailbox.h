// Letters from any thread to one reader, in the order of posting. Nobody ever waits, and it is never full.
#pragma once

// The first member of whatever is sent.
typedef struct Letter {
    struct Letter *next;
} Letter;

// Zeroed, it is empty.
typedef struct Mailbox {
    Letter *_Atomic posted; // newest first
    Letter *collected;      // the reader's: oldest first
} Mailbox;

void mailbox_post(Mailbox *mailbox, Letter *letter);

// The oldest letter, which is now the reader's, or NULL.
Letter *mailbox_take(Mailbox *mailbox);
