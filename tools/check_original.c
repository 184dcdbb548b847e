// muster check, for the original game's palettes, texts and masks.
#include "io/file.h"
#include "io/genie/edges.h"
#include "io/genie/language.h"
#include "io/genie/palette.h"
#include "io/path_name.h"
#include "tools/check.h"

bool check_palette(const Check *check)
{
    ByteWriter file = {0};
    Palette palette = {0};
    const bool sound = file_read(check->path, MAX_PALETTE_BYTES, &file, check->error) &&
                       palette_decode(&palette, check->path, file.bytes, file.size, check->error);
    check_note(check, "colours", palette.count);
    writer_free(&file);
    return sound;
}

bool check_language(const Check *check)
{
    ByteWriter file = {0};
    Language language = {0};
    const bool sound = file_read(check->path, MAX_LANGUAGE_BYTES, &file, check->error) &&
                       language_add(&language, check->path, file.bytes, file.size, check->error);
    int32_t count = 0;
    int32_t first = 0;
    int32_t last = 0;
    for (int32_t id = 0; id < LANGUAGE_IDS; id++) {
        if (language_text(&language, id) != NULL) {
            first = count++ == 0 ? id : first;
            last = id;
        }
    }
    check_note(check, "strings", count);
    check_note(check, "first_id", first);
    check_note(check, "last_id", last);
    check_note(check, "utf16_units", language.stored_units);
    language_free(&language);
    writer_free(&file);
    return sound;
}

bool check_blends(const Check *check)
{
    ByteWriter file = {0};
    Blends blends = {0};
    const bool sound = file_read(check->path, MAX_BLEND_BYTES, &file, check->error) &&
                       blends_decode(&blends, check->path, file.bytes, file.size, check->error);
    check_note(check, "modes", blends.mode_count);
    check_note(check, "masks", BLEND_MASKS);
    blends_free(&blends);
    writer_free(&file);
    return sound;
}

bool check_is_edge_file(const char *path)
{
    return word_is(path_extension(path), ".dat") &&
           (word_is(path_title(path), "TileEdge") || word_is(path_title(path), "BlkEdge"));
}

bool check_edges(const Check *check)
{
    const EdgeKind kind = word_is(path_title(check->path), "BlkEdge") ? EDGES_OF_BLACK : EDGES_OF_FOG;
    ByteWriter file = {0};
    Edges edges = {0};
    const bool sound = file_read(check->path, MAX_EDGE_BYTES, &file, check->error) &&
                       edges_decode(&edges, kind, check->path, file.bytes, file.size, check->error);
    check_note(check, "slopes", EDGE_SLOPES);
    check_note(check, "masks", edges.mask_count);
    check_note(check, "spans", edges.spans.count);
    edges_free(&edges);
    writer_free(&file);
    return sound;
}
