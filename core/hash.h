// The one hash behind checksums and the state hash: XXH3, whose value is the same on every machine.
#pragma once

#include <stddef.h>
#include <stdint.h>

uint64_t hash_bytes(const void *bytes, size_t size, uint64_t seed);
