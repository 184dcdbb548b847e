#include "gfx/audio/audio.h"
#include "gfx/audio/recordings.h"
#include "gfx/audio/voices.h"
#include "io/pack/embedded.h"
#include "tests/gfx/original/test_original.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

// Of what it played last.
static uint32_t playing_ms(int channel)
{
    return Mix_GetChunk(channel)->alen / 4 * 10 / (SAMPLE_RATE / 100);
}

static void check_choices(const Assets *assets)
{
    Random random = random_stream(1, 0, 0, 0);
    const int32_t briton = recordings_choose(assets, (Cause){ON_SELECT, MONK, BRITONS}, &random);
    bool varies = false;
    for (uint32_t i = 0; i < 50; i++) {
        varies |= recordings_choose(assets, (Cause){ON_SELECT, MONK, BRITONS}, &random) != briton;
        cr_assert_neq(recordings_choose(assets, (Cause){ON_SELECT, MONK, TEUTONS}, &random), briton);
    }
    cr_expect(briton != NO_ID && varies);
    const Cause heard[] = {{ON_ORDER, KNIGHT, 1}, {ON_ATTACK, ARCHER, 1}, {ON_DIE, ARCHER, 1},  {ON_WORK, 123, 1},
                           {ON_BUILD, 118, 1},    {ON_PRAY, MONK, 1},     {ON_BUILT, HOUSE, 1}, {ON_DIE, HOUSE, 1}};
    for (size_t i = 0; i < COUNT_OF(heard); i++) {
        cr_expect_neq(recordings_choose(assets, heard[i], &random), NO_ID, "cause %zu", i);
    }
    cr_expect_eq(recordings_choose(assets, (Cause){ON_BELL, NO_ID, 1}, &random), NO_ID);
    cr_expect_eq(recordings_choose(assets, (Cause){ON_SELECT, 30000, 1}, &random), NO_ID);
}

Test(long_original_sounds, the_installations_recordings_are_played_and_ours_where_it_has_none)
{
    Assets *assets = test_original_open();
    check_choices(assets);
    cr_assert_eq(setenv("SDL_AUDIODRIVER", "dummy", 1), 0);
    const FileSource pack = pack_source();
    Error error;
    Audio *audio = audio_open(&pack, &error);
    audio_use_original(audio, assets);

    audio_cue(audio, AUDIO_REFUSAL); // which is damaged
    cr_expect_gt(playing_ms(0), 50);
    cr_expect(assets_take_fault(assets, &error) && strstr(error.message, "sound 50303: cannot be played") != NULL);
    audio_cue(audio, AUDIO_CLICK);
    cr_expect_leq(playing_ms(Mix_GetChunk(1) != NULL), 6);

    audio_play_named(audio, "../../dATA/blkedge.dat");
    audio_play_named(audio, "no such sound");
    cr_expect_eq(Mix_Playing(VOICE_COUNT), 0);
    audio_play_named(audio, "c1s1");
    cr_expect(abs_i32((int32_t)playing_ms(VOICE_COUNT) - 2000) < 10);
    audio_play_named(audio, "SPEECH.mp3");
    cr_expect(abs_i32((int32_t)playing_ms(VOICE_COUNT) - 1000) < 100);
    audio_set_match(audio, NULL);
    cr_expect_eq(Mix_Playing(VOICE_COUNT), 0);
    audio_close(audio);
    assets_close(assets);
}
