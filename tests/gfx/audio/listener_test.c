#include "gfx/audio/voices.h"
#include "sim/snapshot/observer.h"
#include "tests/gfx/audio/sound_trial.h"
#include "tests/support/scene.h"

#include <criterion/criterion.h>

// What seat 1 heard of a scene, through a view of 960 by 480 pixels round tile (20, 20).
typedef struct Hearing {
    SoundBook book;
    uint32_t counts[MAX_SOUNDS];
    Call last[MAX_SOUNDS];
    float scenes[SCENE_COUNT];
} Hearing;

static Hearing hear(const char *scene, double seconds, Tick ticks_a_frame)
{
    Hearing hearing = {.book = sound_pack()};
    TestMatch *match = scene_start(scene);
    Observer *observer = observer_create(match->world, 1, false);
    Snapshot snapshot = {0};
    Listener listener;
    listener_init(&listener, &hearing.book, match->rules);
    while (scene_seconds(match) < seconds) {
        observer_fill(observer, match->world, &(Focus){0}, &snapshot, match->worker);
        listener_hear(&listener, &snapshot, (Box){-480, 720, 960, 480});
        for (uint32_t i = 0; i < MAX_SOUNDS; i++) {
            hearing.counts[i] += listener.calls[i].gain > 0;
            hearing.last[i] = listener.calls[i].gain > 0 ? listener.calls[i] : hearing.last[i];
        }
        for (Tick tick = 0; tick < ticks_a_frame; tick++) {
            scene_run_ticks(match, 1);
            observer_note_tick(observer, match->world);
        }
    }
    for (uint32_t i = 0; i < SCENE_COUNT; i++) {
        hearing.scenes[i] = listener.scenes[i];
    }
    listener_free(&listener);
    snapshot_free(&snapshot);
    observer_destroy(observer);
    return hearing;
}

static SoundId id_of(const Hearing *hearing, const char *name)
{
    const SoundId id = book_find(&hearing->book, word_from(name));
    cr_assert_neq(id, NO_SOUND, "%s", name);
    return id;
}

Test(listener, each_blow_is_heard_once_at_any_frame_rate)
{
    for (Tick ticks_a_frame = 1; ticks_a_frame <= 9; ticks_a_frame += 8) {
        Hearing hearing =
            hear("size 48\nput 1 militia 20.7 20 as=man\nput 2 house 22 20 as=house\nat 0 attack man house\n", 9.9,
                 ticks_a_frame);
        cr_expect_eq(hearing.counts[id_of(&hearing, "sword")], 5, "a blow every two seconds, not %u",
                     hearing.counts[id_of(&hearing, "sword")]);
        book_free(&hearing.book);
    }
}

Test(listener, work_has_the_sound_of_its_job_from_its_side_and_not_from_afar)
{
    Hearing hearing =
        hear("size 48\nput 1 villager 22.7 17.5 as=cutter\nput 0 349 23.5 17.5 as=tree\nat 0 gather cutter tree\n"
             "put 1 villager 40.7 40.5 as=miner\nput 0 gold-mine 41.5 40.5 as=mine\nat 0 gather miner mine\n",
             12, 2);
    const Call chop = hearing.last[id_of(&hearing, "chop")];
    // It is about 5.2 tiles across, which is 250 of the 480 pixels to the edge.
    cr_expect_float_eq(chop.pan, 0.7 * 0.52, 0.03);
    cr_expect_float_eq(chop.gain, 1 - 0.4 * 0.52, 0.03);
    cr_expect_eq(hearing.counts[id_of(&hearing, "pick")], 0);
    book_free(&hearing.book);
}

Test(listener, what_the_fog_hides_is_silent_but_the_player_s_own_news_carries)
{
    Hearing hearing = hear("size 48\nput 2 knight 20 20 as=rider\nput 2 house 18 22 as=house\nat 1 delete rider\n"
                           "put 1 town-center 42 42 as=home\nat 0 train home villager\n",
                           27, 4);
    cr_expect_eq(hearing.counts[id_of(&hearing, "horse-falls")], 0);
    cr_expect(hearing.counts[id_of(&hearing, "villager-ready")] == 1 &&
              hearing.last[id_of(&hearing, "villager-ready")].urgent);
    cr_expect_eq(hearing.scenes[ON_TOWN - ON_FIELD], 0);
    book_free(&hearing.book);
}

Test(listener, a_sheep_that_is_found_is_not_a_monk_s_convert)
{
    Hearing hearing = hear("size 48\nput 1 villager 20 20\nput 0 sheep 21 20\n", 5, 1);
    cr_expect_eq(hearing.counts[id_of(&hearing, "conversion")], 0);
    book_free(&hearing.book);
}

Test(listener, ambience_goes_by_the_share_of_the_view)
{
    Hearing hearing = hear("size 48\nterrain water 0 0 19 47\nput 1 house 30 20\n", 0.1, 1);
    cr_expect_float_eq(hearing.scenes[ON_WATER - ON_FIELD], sqrt(0.5), 0.05);
    cr_expect_float_eq(hearing.scenes[ON_FIELD - ON_FIELD], sqrt(0.5), 0.05);
    cr_expect_eq(hearing.scenes[ON_FOREST - ON_FIELD], 0);
    book_free(&hearing.book);
}

static int32_t ask(Voices *voices, const SoundBook *book, SoundId sound, Call call, uint64_t now_ms)
{
    const int32_t voice = voices_find(voices, book, sound, call, now_ms);
    if (voice != NO_VOICE) {
        voices_take(voices, book, voice, (Voice){sound, call, now_ms, now_ms + 1000});
    }
    return voice;
}

Test(voices, a_sound_keeps_its_gap_and_its_share)
{
    SoundBook book = sound_book("sound a gap=0.1 voices=2");
    Voices voices = {0};
    const uint64_t times_ms[] = {0, 99, 100, 200, 1000};
    const int32_t expected[] = {0, NO_VOICE, 1, NO_VOICE, 0};
    for (size_t i = 0; i < COUNT_OF(times_ms); i++) {
        cr_expect_eq(ask(&voices, &book, 0, (Call){.gain = 1}, times_ms[i]), expected[i], "at %zu", i);
    }
    book_free(&book);
}

Test(voices, when_all_24_are_busy_the_faintest_gives_way_to_what_matters_more)
{
    SoundBook book = sound_book("sound din gap=0 voices=24\nsound other gap=0");
    Voices voices = {0};
    for (int32_t i = 0; i < 24; i++) {
        cr_assert_eq(ask(&voices, &book, 0, (Call){.gain = i == 7 ? 0.5F : 0.9F}, 0), i);
    }
    cr_expect_float_eq(voices_headroom(&voices, 0), sqrt(4.0 / 24), 0.001);
    cr_expect_eq(ask(&voices, &book, 1, (Call){.gain = 0.4F}, 0), NO_VOICE);
    cr_expect_eq(ask(&voices, &book, 1, (Call){.gain = 0.1F, .urgent = true}, 0), 7);
    cr_expect_eq(ask(&voices, &book, 1, (Call){.gain = 1}, 0), 0);
    book_free(&book);
}
