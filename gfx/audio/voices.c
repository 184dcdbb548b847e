#include "gfx/audio/voices.h"

#define URGENT_WEIGHT 2.0F // more than any gain
#define UNCROWDED_VOICES 4.0F

// Sounds die away, so an old one is missed less.
static float weight_of(const Voice *voice, uint64_t now_ms)
{
    if (voice->end_ms <= now_ms) {
        return 0;
    }
    const float left = (float)(voice->end_ms - now_ms) / (float)(voice->end_ms - voice->start_ms);
    return voice->call.gain * left + (voice->call.urgent ? URGENT_WEIGHT : 0);
}

int32_t voices_find(const Voices *voices, const SoundBook *book, SoundId sound, Call call, uint64_t now_ms)
{
    if (now_ms < voices->quiet_until_ms[sound]) {
        return NO_VOICE;
    }
    int32_t faintest = NO_VOICE;
    float least = call.gain + (call.urgent ? URGENT_WEIGHT : 0);
    float alike = 0;
    for (int32_t i = 0; i < VOICE_COUNT; i++) {
        const float weight = weight_of(&voices->voices[i], now_ms);
        alike += weight > 0 && voices->voices[i].sound == sound ? 1.0F : 0.0F;
        if (weight < least) {
            least = weight;
            faintest = i;
        }
    }
    return alike < book->sounds.items[sound].voices ? faintest : NO_VOICE;
}

void voices_take(Voices *voices, const SoundBook *book, int32_t index, Voice voice)
{
    voices->voices[index] = voice;
    voices->quiet_until_ms[voice.sound] =
        voice.start_ms + (uint64_t)lroundf(book->sounds.items[voice.sound].gap * 1000);
}

float voices_headroom(const Voices *voices, uint64_t now_ms)
{
    float busy = 0;
    for (int32_t i = 0; i < VOICE_COUNT; i++) {
        busy += voices->voices[i].end_ms > now_ms ? 1.0F : 0.0F;
    }
    return sqrtf(UNCROWDED_VOICES / fmaxf(busy, UNCROWDED_VOICES));
}
