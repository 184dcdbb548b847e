// Model files, or index.txt if the input starts as that does. The last looks are posed, and the start of a frame and
// of an icon is rendered.
// Reader: gfx/art/model/*.c
#include "gfx/art/sprite_task.h"
#include "tests/fuzz/texts.h"

#include <string.h>

enum {
    LOOKS_DRAWN = 2,
    SLICES_DRAWN = 6,
    ICON_SIDE = 16
};

static const char *const SAMPLES[] = {
    "part p { mat stone 808080; box 0 0 0 9 8 7 1 1; gable 0 0 7 9 8 3; hip 0 0 1 4 4 4; arch 1 1 0 3 3 3\n"
    " roof 0 0 9 8 8 3 1; cut cyl 0 0 0 2 1 9; crop 0.9 }\n"
    "look a { model p; units 1 3-9; techs 2; icons x; classes 4; footprints 1; size 1; span x; is flat joined styled\n"
    " variants 2; fills 3; scale 1.5; portrait 30 0 0 5 20 }\n",
    "part q { mat team; ball 0 0 5 3~1; rock 0 0 2 3 2 1; rod 0 0 0 1 1 9 1 2; limb 0 0 0 5 0 5 1\n"
    " mat leaf 20a020; leaves 0 0 9 4 4 4 12 2 3 1 1 }\n"
    "look b { model q; is small trodden fiery explosive; directions 8 }\n",
    "part r { box 0 0 0 0.5L+W-8 W H }\n"
    "part s { wear coat; fit r 0 0 0 10 9 8 45; use r 1 1 1 90 0.5; slot hat 0 0 9\n"
    " at 1 2 3 10 20 30 1 { stretch 1 2 1 { rep 3 2 0 0 15 0.9 { ball 0 0 2 1 } } }\n"
    " ring 4 { mirror x { along 9 3 { pick { ball 2 0 1 1; cyl 2 0 0 1 1 3 } } } }\n"
    " joint arm 0 0 5 bob { when phase 0 0.9 { ball 0 0 1 2 } } }\n"
    "part t { mat glow; ball 0 0 0 2 }\n"
    "anim w { hold arm=40; key 0 arm=120,20 bob=0,0,1; key 0.5 arm=150,40 }\n"
    "kit k { set hat t; dye coat fur 706050; hold arm=5; clip walk 4 800 w w; clip die 2 100 w model=t once }\n"
    "look c { like k; model s }\n\flook d { like c }\n",
};

static void sow(void)
{
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        fuzz_seed_text(SAMPLES[i]);
    }
    fuzz_seed_text("include missiles.txt # of the pack\n");
    fuzz_seed_pack("models/mis");
}

static void draw(const Art *art, FrameKey key)
{
    SpriteTask *task = sprite_task_create(art, key);
    for (uint32_t i = 0; i < SLICES_DRAWN; i++) {
        if (sprite_task_step(task)) {
            Sprite sprite = sprite_task_finish(task);
            sprite_free(&sprite);
            return;
        }
    }
    sprite_task_cancel(task);
}

static bool read_model_file(void *context, const char *name, Text *text, Error *error)
{
    static const uint8_t INDEX[] = "include fuzz.txt\ninclude more.txt\n";
    const Texts *texts = context;
    const FileSource files = texts_source(texts);
    if (strcmp(name, "models/index.txt") != 0) {
        return source_read(&files, name, text, error);
    }
    const bool is_index = texts->input.size > 0 && texts->input.bytes[0] == INDEX[0];
    return is_index ? source_read(&files, texts->name, text, error)
                    : text_decode(text, name, INDEX, sizeof INDEX - 1, error);
}

static void run(Input input)
{
    const Texts texts = {.input = input, .name = "models/fuzz.txt"};
    const FileSource files = {read_model_file, (void *)&texts};
    Error error = {""};
    Art *art = art_load(&files, &error);
    if (!fuzz_judge(art != NULL, &error)) {
        return;
    }
    const uint32_t count = art_look_count(art);
    for (uint32_t look = count > LOOKS_DRAWN ? count - LOOKS_DRAWN : 0; look < count; look++) {
        const Pose pose = {.animation = (Animation)(input.size % ANIMATION_COUNT),
                           .phase = 0.3F,
                           .facing = 77,
                           .variant = 5,
                           .spent = 0.6F,
                           .joins = 0x11,
                           .style = STYLE_EASTERN};
        draw(art, art_frame(art, (LookId)look, pose));
    }
    draw(art, art_look_icon(art, art_find_look(art, (ArtSubject){4, 4, 1}), ICON_SIDE));
    (void)art_tech_icon(art, 2, ICON_SIDE);
    (void)art_named_icon(art, "x", ICON_SIDE);
    art_destroy(art);
}

const FuzzTarget FUZZ_TARGET = {sow, run, texts_mutate, 4096};
