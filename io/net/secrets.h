// Passwords and tokens. Neither ever travels: the host sends a nonce, and a peer answers with what only someone who
// has them could work out. A token is the seed of a signing key, whose public half names its owner. Any thread.
#pragma once

#include "core/error.h"

#include <stdint.h>

enum {
    SECRET_BYTES = 32,
    SIGNATURE_BYTES = 64
};

// A nonce, a salt, a key, a token or a proof.
typedef struct Secret {
    uint8_t bytes[SECRET_BYTES];
} Secret;

typedef struct Signature {
    uint8_t bytes[SIGNATURE_BYTES];
} Signature;

Secret secret_draw(void);
bool secret_equal(const Secret *a, const Secret *b);

// Slow on purpose, against guessing. All zero for NULL.
Secret password_key(const char *password, const Secret *salt);
Secret password_proof(const Secret *key, const Secret *nonce);

Secret token_public_key(const Secret *token);
Signature token_sign(const Secret *token, const Secret *nonce);
bool signature_holds(const Signature *signature, const Secret *public_key, const Secret *nonce);

typedef struct TokenFile {
    Secret token;
    int descriptor; // open as long as the token is in use, or -1
} TokenFile;

// The user's token for that host and name, which is made and kept in the state folder if there is none. With no name,
// it is the first that no other process is using, so that several on one machine do not take each other's seats.
// One that cannot be kept is used all the same, with a warning.
TokenFile token_file_open(const char *host, const char *name, Warnings *warnings);
void token_file_close(TokenFile *file);
