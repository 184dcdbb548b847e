// Campaigns, in the original's form and as our text: one reader tells them apart.
// Reader: io/campaign.c
#include "io/campaign.h"
#include "tests/fuzz/records.h"
#include "tests/fuzz/texts.h"
#include "tests/support/scenario_writer.h"

static void sow(void)
{
    const ByteWriter scenarios[] = {{(uint8_t *)"one", 3, 3}, {(uint8_t *)"two", 3, 3}};
    ByteWriter file = campaign_bytes("Caf\xE9", scenarios, COUNT_OF(scenarios));
    fuzz_seed_written(&file);
    fuzz_seed_pack("campaigns/");
    fuzz_seed_text("title \"A Tale\" # remark\nchapter one.scene\nchapter \"two words\" \"The End\"\n");
}

static bool mutate(ByteWriter *input, Random *random)
{
    return campaign_has_magic(input->bytes, input->size) ? numbers_mutate(input, random) : texts_mutate(input, random);
}

static void run(Input input)
{
    Campaign campaign;
    Error error = {""};
    if (!fuzz_judge(campaign_decode(&campaign, "fuzz.cpx", input.bytes, input.size, &error), &error)) {
        return;
    }
    fuzz_check_utf8(campaign.title);
    for (uint32_t i = 0; i < campaign.chapters.count; i++) {
        const Chapter *chapter = &campaign.chapters.items[i];
        CHECK((uint64_t)chapter->offset + chapter->size <= input.size);
        fuzz_check_utf8(chapter->title);
        fuzz_check_utf8(chapter->scene);
    }
    campaign_free(&campaign);
}

const FuzzTarget FUZZ_TARGET = {sow, run, mutate, 4096};
