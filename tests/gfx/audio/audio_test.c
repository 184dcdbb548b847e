// The whole way to a device, with SDL's drivers that need none.
#include "gfx/audio/audio.h"
#include "io/pack/embedded.h"
#include "tests/gfx/audio/sound_trial.h"
#include "tests/support/scratch.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <criterion/criterion.h>
#include <stdlib.h>

static Audio *open_with(const char *driver, FileSource files)
{
    scratch_enter();
    cr_assert(setenv("SDL_AUDIODRIVER", driver, 1) == 0 && setenv("SDL_DISKAUDIOFILE", "heard.raw", 1) == 0);
    Error error;
    Audio *audio = audio_open(&files, &error);
    cr_assert_not_null(audio, "%s", error.message);
    return audio;
}

static void use_everything(Audio *audio)
{
    audio_set_volumes(audio, (AudioVolumes){1, 0.5F, 2});
    audio_set_match(audio, NULL);
    audio_update(audio, &(Snapshot){0}, (Box){0, 0, 100, 100});
    for (AudioCue cue = 0; cue < AUDIO_CUE_COUNT; cue++) {
        audio_cue(audio, cue);
        audio_cue_unit(audio, cue, (Figure){.unit_class = CLASS_CAVALRY});
    }
}

Test(audio, no_device_is_no_error)
{
    Audio *audio = open_with("none-of-that-name", pack_source());
    use_everything(audio);
    cr_expect_eq(SDL_WasInit(SDL_INIT_AUDIO), 0);
    audio_close(audio);
    use_everything(NULL);
    audio_close(NULL);
}

Test(audio, it_has_24_voices_and_can_be_closed_while_they_play_and_opened_again)
{
    for (int32_t round = 0; round < 2; round++) {
        Audio *audio = open_with("dummy", pack_source());
        cr_expect(Mix_AllocateChannels(-1) == 24 + 1 && Mix_Playing(-1) == 0);
        use_everything(audio);
        cr_expect_gt(Mix_Playing(-1), 0);
        audio_close(audio);
    }
}

Test(audio, a_cue_reaches_the_device_at_the_square_of_its_volume, .timeout = 60)
{
    Audio *audio = open_with("disk", sound_source("sound beep gain=0.6\non click\nsine pitch=1000 for=0.1"));
    audio_set_volumes(audio, (AudioVolumes){0.5F, 1, 1});
    audio_cue(audio, AUDIO_CLICK);
    while (Mix_Playing(-1) > 0) {
        SDL_Delay(1);
    }
    audio_close(audio);
    const ByteWriter bytes = scratch_read("heard.raw");
    const Clip heard = {(Frame *)(void *)bytes.bytes, (uint32_t)(bytes.size / sizeof(Frame))};
    const double seconds = (double)heard.count / SAMPLE_RATE;
    cr_expect_float_eq(sound_peak(heard, 0, seconds), 0.6 * 0.25, 0.005);
    cr_expect_float_eq(sound_amplitude_at(heard, 1000, 0, seconds) * seconds, 0.15 * 0.106, 0.001);
}
