#include "io/match/preview.h"

#include "io/picture/map_picture.h"

#include <pthread.h>
#include <stdatomic.h>

struct Preview {
    pthread_t thread;
    MatchForm form;
    LaunchOptions options;
    int32_t width;
    atomic_bool ready;
    Canvas picture;
    Error error;
};

static void *make_picture(void *context)
{
    Preview *preview = context;
    Launch launch = {0};
    if (launch_map(&launch, &preview->options, NULL, &preview->error)) {
        preview->picture = map_picture(&launch.layout, launch.rules,
                                       preview->form.is_scene != 0 ? 0 : launch.setup.seat_count, preview->width);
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

bool preview_finish(Preview *preview, Canvas *picture, Error *error)
{
    CHECK(pthread_join(preview->thread, NULL) == 0);
    *picture = preview->picture;
    *error = preview->error;
    memory_free(preview);
    return picture->rgba != NULL;
}
