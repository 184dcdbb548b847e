#include "tests/io/editor/desk.h"

#include "tests/support/scratch.h"

static Jobs *jobs;
static Document opened;
static ByteWriter written;

Document *desk_open_with(const LaunchOptions *options)
{
    Error error;
    desk_close();
    scratch_enter();
    jobs = jobs_create((JobsOptions){.threads = 1});
    cr_assert(document_open(&opened, options, jobs_driver(jobs), NULL, &error), "%s", error.message);
    return &opened;
}

Document *desk_open(const char *text)
{
    LaunchOptions options = launch_defaults();
    options.scenario = "given.scene";
    scratch_write(options.scenario, text);
    return desk_open_with(&options);
}

void desk_close(void)
{
    if (jobs != NULL) {
        document_close(&opened);
        jobs_destroy(jobs);
        jobs = NULL;
    }
    writer_free(&written);
}

const char *desk_text(const Document *document)
{
    written.size = 0;
    scene_write(&document->scene, document->launch.rules, &written);
    write_u8(&written, 0);
    return (const char *)written.bytes;
}

Placement desk_placement(const Document *document, const char *type, PlayerId owner, double x, double y)
{
    const UnitTypeId id = rules_find_unit(document->launch.rules, word_from(type));
    cr_assert_neq(id, NO_ID, "%s", type);
    return (Placement){.type = id, .owner = owner, .at = {(Coord)(x * COORD_ONE), (Coord)(y * COORD_ONE)}};
}

uint32_t desk_count(const Document *document, const char *type)
{
    const UnitTypeId id = desk_placement(document, type, GAIA, 0, 0).type;
    uint32_t count = 0;
    for (uint32_t i = 0; i < document->scene.layout.placements.count; i++) {
        count += document->scene.layout.placements.items[i].type == id;
    }
    return count;
}
