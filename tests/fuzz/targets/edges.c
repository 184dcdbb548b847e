// The original's shapes of fog, read as each of the two kinds.
// Reader: io/genie/edges.c
#include "tests/fuzz/records.h"
#include "tests/support/original_files.h"

static void sow(void)
{
    for (EdgeKind kind = EDGES_OF_FOG; kind <= EDGES_OF_BLACK; kind++) {
        ByteWriter file = test_edges(kind);
        fuzz_seed_written(&file);
    }
    // The least that is sound: every slope has one table, in which every mask is the same.
    ByteWriter least = {0};
    for (uint32_t i = 0; i < EDGE_SLOPES + 2 * EDGE_SHAPES; i++) {
        write_u32(&least, 4 * (i < EDGE_SLOPES ? EDGE_SLOPES : EDGE_SLOPES + 2 * EDGE_SHAPES));
    }
    write_bytes(&least, "\x18\x02\x09\xFF", 4);
    fuzz_seed_written(&least);
}

static void run(Input input)
{
    for (EdgeKind kind = EDGES_OF_FOG; kind <= EDGES_OF_BLACK; kind++) {
        Edges edges;
        Error error = {""};
        if (fuzz_judge(edges_decode(&edges, kind, "fuzz.dat", input.bytes, input.size, &error), &error)) {
            bool hidden[DIAMOND_HEIGHT][DIAMOND_WIDTH] = {{false}};
            edges_cover(&edges, edges_shape((uint8_t)input.size), hidden);
            edges_cover(&edges, 0, hidden);
            edges_cover(&edges, EDGE_SHAPES - 1, hidden);
            edges_free(&edges);
        }
    }
}

const FuzzTarget FUZZ_TARGET = {sow, run, numbers_mutate, 1 << 15};
