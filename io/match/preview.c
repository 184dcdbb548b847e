#include "io/match/preview.h"

#include "io/launch/scene.h"
#include "io/picture/map_picture.h"

#include <pthread.h>
#include <stdatomic.h>

struct Preview {
    pthread_t thread;
    MatchForm form;
    LaunchOptions options;
    int32_t width;
    atomic_bool ready;
    Outlook outlook;
    Error error;
};

static void *make_picture(void *context)
{
    Preview *preview = context;
    Outlook *outlook = &preview->outlook;
    Launch launch = {0};
    Scene scene;
    if (launch_scene(&launch, &preview->options, &scene, &outlook->warnings, &preview->error)) {
        outlook->picture = map_picture(&scene.layout, launch.rules,
                                       preview->form.is_scene != 0 ? 0 : scene.setup.seat_count, preview->width);
        outlook->side = scene.layout.side;
        outlook->setup = scene.setup;
        outlook->story = scene.story;
        scene.story = (Story){0};
        scene_free(&scene);
        launch_close(&launch);
    }
    atomic_store(&preview->ready, true);
    return NULL;
}

Preview *preview_start(const MatchForm *form, const LaunchOptions *base, const Rules *rules, int32_t width)
{
    Preview *preview = memory_alloc(1, sizeof *preview);
    preview->form = *form;
    preview->options = match_form_options(&preview->form, base, rules);
    preview->width = width;
    CHECK(pthread_create(&preview->thread, NULL, make_picture, preview) == 0);
    return preview;
}

bool preview_is_ready(const Preview *preview)
{
    return atomic_load(&preview->ready);
}

bool preview_finish(Preview *preview, Outlook *outlook, Error *error)
{
    CHECK(pthread_join(preview->thread, NULL) == 0);
    *outlook = preview->outlook;
    *error = preview->error;
    memory_free(preview);
    return outlook->picture.rgba != NULL;
}

void outlook_free(Outlook *outlook)
{
    canvas_free(&outlook->picture);
    story_free(&outlook->story);
    LIST_FREE(&outlook->warnings);
    *outlook = (Outlook){0};
}
