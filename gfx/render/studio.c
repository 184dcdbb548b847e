#include "gfx/render/studio.h"

enum {
    SMALL_PAGE = 1024,
    MEDIUM_PAGE = 2048,
    LARGE_PAGE = 4096
};

bool studio_open(Studio *studio, Jobs *jobs, const FileSource *files, DisplayOptions options, bool *bad_input,
                 Error *error)
{
    *studio = (Studio){.jobs = jobs, .font = font_open(error)};
    if (studio->font == NULL) {
        return false;
    }
    studio->art = art_load(files, error);
    *bad_input = studio->art == NULL;
    if (studio->art == NULL || !display_open(&studio->display, options, error)) {
        if (studio->art != NULL) {
            art_destroy(studio->art);
        }
        font_close(studio->font);
        return false;
    }
    studio->ground = ground_textures_create();
    frames_init(&studio->frames, studio->art, jobs);
    atlas_init(&studio->bodies, &studio->display, MEDIUM_PAGE, LARGE_PAGE);
    atlas_init(&studio->shadows, &studio->display, SMALL_PAGE, LARGE_PAGE);
    atlas_init(&studio->interface, &studio->display, studio->display.width < MEDIUM_PAGE ? MEDIUM_PAGE : LARGE_PAGE,
               LARGE_PAGE);
    studio->ladder = ladder_start();
    studio_set_preferences(studio, (Preferences){0});
    return true;
}

void studio_close(Studio *studio)
{
    frames_free(&studio->frames);
    batch_free(&studio->batch);
    key_table_free(&studio->stamps);
    atlas_free(&studio->bodies);
    atlas_free(&studio->shadows);
    atlas_free(&studio->interface);
    ground_textures_destroy(studio->ground);
    art_destroy(studio->art);
    font_close(studio->font);
    display_close(&studio->display);
}

void studio_begin_frame(Studio *studio)
{
    display_measure(&studio->display);
    atlas_begin_frame(&studio->bodies);
    atlas_begin_frame(&studio->shadows);
    atlas_begin_frame(&studio->interface);
}

void studio_set_preferences(Studio *studio, Preferences preferences)
{
    CHECK(preferences.quality < QUALITY_COUNT);
    studio->preferences = preferences;
    for (PlayerId player = 0; player < MAX_PLAYERS; player++) {
        studio->colours[player] = (preferences.colour_blind ? sprite_distinct_colour : sprite_player_colour)(player);
    }
}

Quality studio_quality(const Studio *studio)
{
    return studio->preferences.quality != QUALITY_AUTOMATIC ? studio->preferences.quality : studio->ladder.level;
}
