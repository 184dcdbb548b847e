// A DLL's resources are a tree of three levels: type, block of sixteen strings, and language.
#include "io/genie/language.h"

#include "core/fixed.h"
#include "core/text.h"

#include <string.h>

enum {
    HEADER_POINTER_AT = 0x3C,
    PE_SIGNATURE = 0x4550,
    PE32_PLUS = 0x20B,
    OPTIONAL_HEADER_AT = 24,
    SECTION_BYTES = 40,
    MAX_SECTIONS = 96,
    NODE_COUNTS_AT = 12,
    STRING_TYPE = 6,
    BLOCK_STRINGS = 16,
    BYTE_ORDER_MARK = 0xFEFF
};

#define NODE_FLAG 0x80000000U

typedef struct Dll {
    const char *name;
    const uint8_t *bytes;
    size_t size;
    uint64_t sections_at, resources_at;
    uint32_t section_count;
    Error *error;
} Dll;

// The numbered entries of a node of the tree.
typedef struct Node {
    ByteReader entries;
    uint32_t count;
} Node;

bool language_recognise(const uint8_t *bytes, size_t size)
{
    return size > HEADER_POINTER_AT && bytes[0] == 'M' && bytes[1] == 'Z' &&
           memchr(bytes, 0, HEADER_POINTER_AT) != NULL;
}

static ByteReader reader_at(const Dll *dll, uint64_t offset)
{
    const bool inside = offset <= dll->size;
    return (ByteReader){dll->bytes, dll->size, inside ? (size_t)offset : dll->size, !inside};
}

// Past the end of the file for an address that no section holds.
static uint64_t offset_of(const Dll *dll, uint32_t address)
{
    for (uint32_t i = 0; i < dll->section_count; i++) {
        ByteReader in = reader_at(dll, dll->sections_at + (uint64_t)i * SECTION_BYTES + 8);
        const uint32_t loaded_size = read_u32(&in);
        const uint32_t start = read_u32(&in);
        const uint32_t stored_size = read_u32(&in);
        if (address >= start && address - start < max_u32(loaded_size, stored_size)) {
            return (uint64_t)read_u32(&in) + (address - start);
        }
    }
    return (uint64_t)dll->size + 1;
}

static bool cut_short(const Dll *dll, const char *part)
{
    return error_at(dll->error, dll->name, 0, "is cut short or damaged: %s past its end, at byte %zu", part, dll->size);
}

// Leaves `resources_at` 0 for a file that has none.
static bool read_headers(Dll *dll)
{
    ByteReader in = reader_at(dll, HEADER_POINTER_AT);
    const uint64_t header_at = read_u32(&in);
    in = reader_at(dll, in.failed ? dll->size : header_at);
    if (read_u32(&in) != PE_SIGNATURE && !in.failed) {
        return error_at(dll->error, dll->name, 0, "is a DOS or 16-bit Windows program, and not a language file");
    }
    (void)read_u16(&in); // the processor
    dll->section_count = read_u16(&in);
    (void)read_bytes(&in, 12);
    dll->sections_at = header_at + OPTIONAL_HEADER_AT + read_u16(&in);
    (void)read_u16(&in);
    (void)read_bytes(&in, read_u16(&in) == PE32_PLUS ? 126 : 110);
    const uint32_t address = read_u32(&in);
    if (dll->section_count > MAX_SECTIONS) {
        return error_at(dll->error, dll->name, 0, "has %u sections, and the limit is %d", dll->section_count,
                        MAX_SECTIONS);
    }
    dll->resources_at = address != 0 ? offset_of(dll, address) : 0;
    return (!in.failed && dll->sections_at + (uint64_t)dll->section_count * SECTION_BYTES <= dll->size) ||
           cut_short(dll, "its header runs");
}

static bool open_node(const Dll *dll, uint32_t link, Node *node)
{
    node->entries = reader_at(dll, dll->resources_at + (link & ~NODE_FLAG) + NODE_COUNTS_AT);
    const size_t named = read_u16(&node->entries);
    node->count = read_u16(&node->entries);
    (void)read_bytes(&node->entries, named * 8);
    return (!node->entries.failed && reader_left(&node->entries) >= (size_t)node->count * 8) ||
           cut_short(dll, "its table of resources runs");
}

// A string that is not text is passed over.
static void add_text(Language *language, uint32_t id, const uint8_t *units, size_t count)
{
    ByteWriter marked = {0};
    write_u16(&marked, BYTE_ORDER_MARK);
    write_bytes(&marked, units, count * 2);
    Text text;
    Error ignored;
    if (text_decode(&text, "", marked.bytes, marked.size, &ignored)) {
        language->places[id] = (uint32_t)language->chars.size + 1;
        write_bytes(&language->chars, text.chars, text.length + 1);
        text_free(&text);
    }
    writer_free(&marked);
}

static bool read_block(Language *language, const Dll *dll, uint32_t block, uint32_t link)
{
    Node languages;
    if (!open_node(dll, link, &languages)) {
        return false;
    }
    (void)read_u32(&languages.entries);
    ByteReader leaf = reader_at(dll, dll->resources_at + read_u32(&languages.entries));
    ByteReader in = reader_at(dll, offset_of(dll, read_u32(&leaf)));
    for (uint32_t i = 0; languages.count > 0 && i < BLOCK_STRINGS; i++) {
        const uint32_t count = read_u16(&in);
        const uint8_t *units = read_bytes(&in, (size_t)count * 2);
        if (units == NULL || leaf.failed) {
            return cut_short(dll, "a block of strings runs");
        }
        // Blocks may share their bytes, so the file's size bounds nothing.
        language->stored_units += count;
        if (language->stored_units > MAX_LANGUAGE_BYTES / 3) {
            return error_at(dll->error, dll->name, 0, "its strings pass the limit of %d MiB", MAX_LANGUAGE_BYTES >> 20);
        }
        if (count > 0) {
            add_text(language, (block - 1) * BLOCK_STRINGS + i, units, count);
        }
    }
    return true;
}

static bool read_blocks(Language *language, const Dll *dll, uint32_t link)
{
    Node blocks;
    bool read = open_node(dll, link, &blocks);
    for (uint32_t i = 0; read && i < blocks.count; i++) {
        const uint32_t block = read_u32(&blocks.entries);
        const uint32_t below = read_u32(&blocks.entries);
        if (block >= 1 && block <= LANGUAGE_IDS / BLOCK_STRINGS) {
            read = read_block(language, dll, block, below);
        }
    }
    return read;
}

bool language_add(Language *language, const char *name, const uint8_t *bytes, size_t size, Error *error)
{
    if (!language_recognise(bytes, size)) {
        return error_at(error, name, 0, "not a language file (such as language.dll): it does not begin like one");
    }
    Dll dll = {.name = name, .bytes = bytes, .size = size, .error = error};
    Node types = {0};
    if (!read_headers(&dll) || (dll.resources_at != 0 && !open_node(&dll, 0, &types))) {
        return false;
    }
    if (language->places == NULL) {
        language->places = memory_alloc(LANGUAGE_IDS, sizeof *language->places);
    }
    for (uint32_t i = 0; i < types.count; i++) {
        const uint32_t type = read_u32(&types.entries);
        const uint32_t below = read_u32(&types.entries);
        if (type == STRING_TYPE) {
            return read_blocks(language, &dll, below);
        }
    }
    return true;
}

void language_free(Language *language)
{
    memory_free(language->places);
    writer_free(&language->chars);
    *language = (Language){0};
}

const char *language_text(const Language *language, int64_t id)
{
    const uint32_t place = language->places != NULL && id >= 0 && id < LANGUAGE_IDS ? language->places[id] : 0;
    return place != 0 ? (const char *)&language->chars.bytes[place - 1] : NULL;
}
