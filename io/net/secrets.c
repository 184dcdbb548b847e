#include "io/net/secrets.h"

#include "core/hash.h"
#include "io/file.h"
#include "io/path_name.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sodium.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum {
    PASSWORD_PASSES = 3,
    PASSWORD_MEMORY_BYTES = 16 << 20,
    MAX_NAMELESS_TOKENS = 64,
    OWNER_ONLY = 0600
};

Secret secret_draw(void)
{
    Secret secret;
    CHECK(sodium_init() >= 0);
    randombytes_buf(secret.bytes, sizeof secret.bytes);
    return secret;
}

bool secret_equal(const Secret *a, const Secret *b)
{
    return sodium_memcmp(a->bytes, b->bytes, SECRET_BYTES) == 0;
}

Secret password_key(const char *password, const Secret *salt)
{
    Secret key = {{0}};
    CHECK(sodium_init() >= 0);
    CHECK(password == NULL || crypto_pwhash(key.bytes, sizeof key.bytes, password, strlen(password), salt->bytes,
                                            PASSWORD_PASSES, PASSWORD_MEMORY_BYTES, crypto_pwhash_ALG_ARGON2ID13) == 0);
    return key;
}

Secret password_proof(const Secret *key, const Secret *nonce)
{
    Secret proof;
    crypto_auth(proof.bytes, nonce->bytes, SECRET_BYTES, key->bytes);
    return proof;
}

Secret token_public_key(const Secret *token)
{
    Secret public_key;
    uint8_t secret_key[crypto_sign_SECRETKEYBYTES];
    crypto_sign_seed_keypair(public_key.bytes, secret_key, token->bytes);
    return public_key;
}

Signature token_sign(const Secret *token, const Secret *nonce)
{
    Secret public_key;
    uint8_t secret_key[crypto_sign_SECRETKEYBYTES];
    Signature signature;
    crypto_sign_seed_keypair(public_key.bytes, secret_key, token->bytes);
    crypto_sign_detached(signature.bytes, NULL, nonce->bytes, SECRET_BYTES, secret_key);
    return signature;
}

bool signature_holds(const Signature *signature, const Secret *public_key, const Secret *nonce)
{
    return crypto_sign_verify_detached(signature->bytes, nonce->bytes, SECRET_BYTES, public_key->bytes) == 0;
}

// Names come from the user, so they are hashed rather than put in a path.
static int open_token(const char *folder, const char *host, const char *name, uint32_t number)
{
    char file_name[40];
    (void)snprintf(file_name, sizeof file_name, "%016" PRIx64 "-%u",
                   hash_bytes(name, strlen(name), hash_bytes(host, strlen(host), 0)), number);
    char *path = path_join(folder, file_name);
    const int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, OWNER_ONLY);
    memory_free(path);
    return descriptor;
}

static int claim_token(const char *folder, const char *host, const char *name)
{
    for (uint32_t number = 0; number < MAX_NAMELESS_TOKENS; number++) {
        const int descriptor = open_token(folder, host, name != NULL ? name : "", number);
        if (descriptor < 0 || name != NULL || flock(descriptor, LOCK_EX | LOCK_NB) == 0) {
            return descriptor;
        }
        close(descriptor);
    }
    return -1;
}

TokenFile token_file_open(const char *host, const char *name, Warnings *warnings)
{
    TokenFile file = {secret_draw(), -1};
    char *state = path_user_folder(USER_STATE);
    char *folder = state != NULL ? path_join(state, "tokens") : NULL;
    Error error;
    if (folder != NULL && folder_create(folder, &error)) {
        file.descriptor = claim_token(folder, host, name);
    }
    Secret kept;
    if (file.descriptor >= 0 && pread(file.descriptor, kept.bytes, SECRET_BYTES, 0) == SECRET_BYTES) {
        file.token = kept;
    } else if (file.descriptor < 0 || pwrite(file.descriptor, file.token.bytes, SECRET_BYTES, 0) != SECRET_BYTES) {
        warn_at(warnings, folder, 0,
                "cannot keep a token (%s), so only the admin can give this seat back after a crash",
                folder != NULL ? strerror(errno) : "there is no home folder");
    }
    memory_free(folder);
    memory_free(state);
    return file;
}

void token_file_close(TokenFile *file)
{
    if (file->descriptor >= 0) {
        close(file->descriptor);
    }
    file->descriptor = -1;
}
