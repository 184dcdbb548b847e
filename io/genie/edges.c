#include "io/genie/edges.h"

#include "core/bytes.h"

#include <string.h>

enum {
    LAST_ROW = 72, // of the tallest slope
    END_OF_MASK = 255
};

// At what the nth entry of a table of offsets points to.
static ByteReader follow(ByteReader table, uint32_t index)
{
    (void)read_bytes(&table, (size_t)index * 4);
    const uint32_t offset = read_u32(&table);
    ByteReader in = {.bytes = table.bytes, .size = table.size, .failed = table.failed};
    (void)read_bytes(&in, offset);
    return in;
}

// Gives what is wrong with the mask, or NULL.
static const char *read_mask(Edges *edges, ByteReader *in)
{
    for (uint32_t count = 0; count <= MAX_MASK_SPANS; count++) {
        EdgeSpan span;
        span.y = read_u8(in);
        if (span.y == END_OF_MASK) {
            return NULL;
        }
        span.x0 = read_u8(in);
        span.x1 = read_u8(in);
        if (in->failed) {
            return "runs past the end of the file";
        }
        if (span.y > LAST_ROW || span.x1 >= DIAMOND_WIDTH) {
            return "reaches outside its tile";
        }
        LIST_PUSH(&edges->spans, span);
    }
    return "does not end";
}

bool edges_decode(Edges *edges, EdgeKind kind, const char *name, const uint8_t *bytes, size_t size, Error *error)
{
    *edges = (Edges){.kind = kind, .mask_count = kind == EDGES_OF_FOG ? 2 * EDGE_SHAPES : EDGE_SHAPES};
    const ByteReader slopes = {.bytes = bytes, .size = size};
    for (uint32_t slope = 0; slope < EDGE_SLOPES; slope++) {
        const ByteReader masks = follow(slopes, slope);
        for (uint32_t mask = 0; mask < edges->mask_count; mask++) {
            ByteReader in = follow(masks, mask);
            LIST_PUSH(&edges->starts, edges->spans.count);
            const char *fault = read_mask(edges, &in);
            if (fault != NULL) {
                edges_free(edges);
                return error_at(error, name, 0, "is damaged, or not the original's fog edges: mask %u of slope %u %s",
                                mask, slope, fault);
            }
        }
    }
    LIST_PUSH(&edges->starts, edges->spans.count);
    return true;
}

void edges_free(Edges *edges)
{
    LIST_FREE(&edges->spans);
    LIST_FREE(&edges->starts);
    edges->mask_count = 0;
}

// The shapes are the simplified sets, in rising order.
uint32_t edges_shape(uint8_t beside)
{
    uint32_t shape = 0;
    for (uint8_t lesser = beside_simplified(beside); lesser-- > 0;) {
        shape += beside_simplified(lesser) == lesser;
    }
    return shape;
}

void edges_cover(const Edges *edges, uint32_t shape, bool hidden[DIAMOND_HEIGHT][DIAMOND_WIDTH])
{
    const uint32_t mask = edges->kind == EDGES_OF_FOG ? 2 * shape + 1 : shape;
    CHECK(mask < edges->mask_count);
    memset(hidden, 0, DIAMOND_HEIGHT * sizeof *hidden);
    for (uint32_t i = edges->starts.items[mask]; i < edges->starts.items[mask + 1]; i++) {
        const EdgeSpan span = edges->spans.items[i];
        for (uint32_t x = span.x0; span.y < DIAMOND_HEIGHT && x <= span.x1; x++) {
            hidden[span.y][x] = true;
        }
    }
}
