#include "io/genie/assets.h"

#include "io/file.h"
#include "io/genie/dat.h"
#include "io/genie/install_texts.h"
#include "sim/rules/classic_names.h"

#include <stdatomic.h>

enum {
    CIV_NAMES_ID = 10230
};

enum {
    FAULT_NONE,
    FAULT_BEING_NOTED,
    FAULT_NOTED,
    FAULT_TAKEN
};

struct FirstFault {
    _Atomic int state;
    Error error;
};

static bool read_rules(Assets *assets, Error *error)
{
    const char *path = assets->install->dat;
    ByteWriter file = {0};
    if (file_read(path, MAX_DAT_BYTES, &file, error)) {
        assets->rules = dat_decode_both(&assets->media, path, file.bytes, file.size, NULL, error);
    }
    writer_free(&file);
    return assets->rules != NULL;
}

static void read_palette(Assets *assets, Warnings *warnings)
{
    ByteWriter file = {0};
    Error error;
    if (!install_read(assets->install, RESOURCE_BINA, MAIN_PALETTE_ID, &file, &error) ||
        !palette_decode(&assets->palette, "palette 50500 of interfac.drs", file.bytes, file.size, &error)) {
        assets->palette.count = 0;
        warn_at(warnings, NULL, 0, "%s; with no palette, the built-in art is used", error.message);
    }
    writer_free(&file);
}

// Into the edges, or into the blends if those are NULL.
static void read_masks(Assets *assets, const char *name, Edges *edges, Warnings *warnings)
{
    char *path = install_path(assets->install, name);
    ByteWriter file = {0};
    Error error;
    bool read = path != NULL ? file_read(path, edges != NULL ? MAX_EDGE_BYTES : MAX_BLEND_BYTES, &file, &error)
                             : error_at(&error, assets->install->folder, 0, "has no %s", name);
    if (read && edges != NULL) {
        const EdgeKind kind = edges == &assets->fog ? EDGES_OF_FOG : EDGES_OF_BLACK;
        read = edges_decode(edges, kind, path, file.bytes, file.size, &error);
    } else if (read) {
        read = blends_decode(&assets->blends, path, file.bytes, file.size, &error);
    }
    if (!read) {
        warn_at(warnings, NULL, 0, "%s; the built-in %s", error.message,
                edges != NULL ? "fog is used" : "blend masks are used");
    }
    writer_free(&file);
    memory_free(path);
}

Assets *assets_open(const Install *install, Warnings *warnings, Error *error)
{
    Assets *assets = memory_alloc(1, sizeof *assets);
    assets->fault = memory_alloc(1, sizeof *assets->fault);
    assets->install = install_open(install->folder, NULL, error);
    if (assets->install == NULL || !read_rules(assets, error)) {
        assets_close(assets);
        return NULL;
    }
    assets->texts = install_texts(assets->install, warnings);
    read_palette(assets, warnings);
    read_masks(assets, "Data/blendomatic.dat", NULL, warnings);
    read_masks(assets, "Data/TileEdge.Dat", &assets->fog, warnings);
    read_masks(assets, "Data/BlkEdge.Dat", &assets->black, warnings);
    return assets;
}

void assets_close(Assets *assets)
{
    if (assets == NULL) {
        return;
    }
    install_close(assets->install);
    rules_destroy(assets->rules);
    dat_media_free(&assets->media);
    language_free(&assets->texts);
    blends_free(&assets->blends);
    edges_free(&assets->fog);
    edges_free(&assets->black);
    memory_free(assets->fault);
    memory_free(assets);
}

bool assets_has_sprite(const Assets *assets, int32_t id)
{
    return id >= 0 && assets->palette.count > 0 && install_has(assets->install, RESOURCE_SLP, (uint32_t)id);
}

bool assets_read_sprite(const Assets *assets, int32_t id, SlpFile *file)
{
    *file = (SlpFile){0};
    (void)snprintf(file->name, sizeof file->name, "sprite %d", id);
    Error error;
    const bool read = install_read(assets->install, RESOURCE_SLP, (uint32_t)id, &file->bytes, &error) &&
                      slp_open(&file->slp, file->name, file->bytes.bytes, file->bytes.size, &error) &&
                      (file->slp.frame_count > 0 || error_at(&error, file->name, 0, "has no frames"));
    if (!read) {
        assets_note_fault(assets, &error);
    }
    return read;
}

bool assets_decode_frame(const Assets *assets, const SlpFile *file, uint32_t index, SlpFrame *frame)
{
    Error error;
    const bool decoded = slp_decode(&file->slp, min_u32(index, file->slp.frame_count - 1), frame, &error);
    if (!decoded) {
        assets_note_fault(assets, &error);
    }
    return decoded;
}

void assets_note_fault(const Assets *assets, const Error *fault)
{
    int expected = FAULT_NONE;
    if (atomic_compare_exchange_strong(&assets->fault->state, &expected, FAULT_BEING_NOTED)) {
        error_format(&assets->fault->error, assets->install->folder, 0, "%s", fault->message);
        atomic_store(&assets->fault->state, FAULT_NOTED);
    }
}

bool assets_take_fault(const Assets *assets, Error *fault)
{
    int expected = FAULT_NOTED;
    if (assets == NULL || !atomic_compare_exchange_strong(&assets->fault->state, &expected, FAULT_TAKEN)) {
        return false;
    }
    *fault = assets->fault->error;
    return true;
}

// `classic` is what the installation's own rules call it, so a name that differs is somebody's choice.
static const char *choose_name(const Assets *assets, const Names *played, const Names *classic, uint32_t string)
{
    const char *text = string != 0 ? language_text(&assets->texts, string) : NULL;
    const bool renamed = !name_matches(word_from(played->shown), word_from(classic->shown));
    return text == NULL || text[0] == '\0' || renamed ? played->shown : text;
}

const char *assets_unit_name(const Assets *assets, const Rules *rules, UnitTypeId id)
{
    const DatUnit *unit = assets != NULL ? dat_unit(&assets->media, 1, id) : NULL;
    return unit == NULL
               ? rules->unit_names[id].shown
               : choose_name(assets, &rules->unit_names[id], &assets->rules->unit_names[id], unit->name_string);
}

const char *assets_tech_name(const Assets *assets, const Rules *rules, TechId id)
{
    if (assets == NULL || (uint32_t)id >= assets->rules->tech_count) {
        return rules->tech_names[id].shown;
    }
    return choose_name(assets, &rules->tech_names[id], &assets->rules->tech_names[id],
                       assets->media.techs.items[id].name_string);
}

const char *assets_civ_name(const Assets *assets, const Rules *rules, uint32_t civ)
{
    if (assets == NULL || civ == 0 || civ >= assets->rules->civ_count) {
        return rules->civs[civ].names.shown;
    }
    return choose_name(assets, &rules->civs[civ].names, &assets->rules->civs[civ].names, CIV_NAMES_ID + civ);
}
