// Random map scripts: each is checked, and then made into a small map.
// Reader: sim/mapgen/*.[ch]
#include "io/pack/embedded.h"
#include "sim/mapgen/mapgen.h"
#include "tests/fuzz/play.h"
#include "tests/fuzz/texts.h"

static void sow(void)
{
    fuzz_seed_pack("maps/");
    fuzz_seed_file(MUSTER_SOURCE_DIR "/tests/window/meadow.rms");
}

static void generate(const Texts *texts, const Text *text, Warnings *warnings)
{
    // Few changes alter the length, so most are tried in the same lobby as the input that they came from.
    const size_t lobby = texts->input.size / 64;
    const MatchSetup setup = {.seed = lobby,
                              .population_limit = 200,
                              .seat_count = (uint8_t)(1 + lobby % MAX_SEATS),
                              .mode = lobby % 5 == 0 ? MODE_REGICIDE : MODE_RANDOM_MAP,
                              .civ = {0, 1, 2, 3, 4, 5, 6, 7, 8},
                              .team = {0, 1, 2, 1, 2}};
    char declared_type[NAME_BYTES] = "";
    const MapRequest request = {.script = text,
                                .pack = pack_source(),
                                .includes = texts_source(texts),
                                .rules = play_rules(),
                                .setup = &setup,
                                .side = MIN_RANDOM_MAP_SIDE + (int32_t)(lobby % 3) * 8,
                                .declared_type = declared_type};
    MapLayout layout;
    Error error = {""};
    if (fuzz_judge(mapgen_generate(&request, &layout, warnings, &error), &error)) {
        world_destroy(world_create(request.rules, &setup, &layout, play_worker()));
        layout_free(&layout);
    }
}

static void run(Input input)
{
    const Texts texts = {.input = input, .name = "fuzz.rms", .folder = "maps/"};
    Text text;
    if (!texts_read_first(&texts, &text)) {
        return;
    }
    Warnings warnings = {0};
    Error error = {""};
    if (input.size % 8 == 0) {
        (void)fuzz_judge(mapgen_check(&text, pack_source(), texts_source(&texts), &warnings, &error), &error);
    }
    generate(&texts, &text, &warnings);
    LIST_FREE(&warnings);
    text_free(&text);
}

const FuzzTarget FUZZ_TARGET = {sow, run, texts_mutate, 4096};
