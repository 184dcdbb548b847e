// The data file is one raw DEFLATE stream, with no stored size.
#include "io/genie/dat.h"
#include "io/genie/dat_reader.h"

#include "io/genie/inflate.h"
#include <string.h>

static const char VERSION[DAT_VERSION_BYTES] = "VER 5.7";

bool dat_recognise(const uint8_t *bytes, size_t size)
{
    ByteWriter start = {0};
    inflate_start(bytes, size, DAT_VERSION_BYTES, &start);
    bool recognised = start.size == DAT_VERSION_BYTES && memcmp(start.bytes, VERSION, strlen("VER ")) == 0;
    writer_free(&start);
    return recognised;
}

static const char *game_of(const uint8_t *version)
{
    const uint32_t major = version[strlen("VER ")];
    const uint32_t minor = version[strlen("VER 5.")];
    if (major < '5') {
        return "Age of Empires";
    }
    return major == '5' && minor == '9' ? "Star Wars: Galactic Battlegrounds" : "the Definitive Edition";
}

bool dat_inflate(const char *name, const uint8_t *bytes, size_t size, ByteWriter *out, Error *error)
{
    if (!dat_recognise(bytes, size)) {
        return error_at(error, name, 0, "not a game data file (such as empires2.dat): it does not begin like one");
    }
    const bool whole = inflate_whole(name, bytes, size, MAX_DAT_BYTES, out, error);
    if (out->size >= DAT_VERSION_BYTES && memcmp(out->bytes, VERSION, DAT_VERSION_BYTES) != 0) {
        return error_at(error, name, 0,
                        "is a data file of %s (\"%.7s\"), and only \"%s\" can be read: The Age of Kings, "
                        "The Conquerors or the HD edition",
                        game_of(out->bytes), (const char *)out->bytes, VERSION);
    }
    return whole;
}
