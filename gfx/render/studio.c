#include "gfx/render/studio.h"
#include "gfx/art/model/mod_looks.h"
#include "io/path_name.h"
#include <string.h>

enum {
    SMALL_PAGE = 1024,
    MEDIUM_PAGE = 2048,
    LARGE_PAGE = 4096,
    GLOW_SIDE = 126,
    SPRITE_BUDGET_BYTES = 128 << 20
};

static void paint_glow(Studio *studio)
{
    Image image = image_create(GLOW_SIDE, GLOW_SIDE);
    for (int32_t y = 0; y < GLOW_SIDE; y++) {
        for (int32_t x = 0; x < GLOW_SIDE; x++) {
            const float left =
                fmaxf(1 - hypotf((float)(2 * x + 1 - GLOW_SIDE), (float)(2 * y + 1 - GLOW_SIDE)) / GLOW_SIDE, 0);
            image.pixels[y * GLOW_SIDE + x] = colour_faded(WHITE, left * left * (3 - 2 * left) * (0.5F + 0.5F * left));
        }
    }
    texture_reserve(&studio->glow, &studio->display, GLOW_SIDE + 2 * GUTTER, GLOW_SIDE + 2 * GUTTER, false);
    SDL_SetTextureBlendMode(studio->glow.handle, SDL_BLENDMODE_ADD);
    studio->glow_patch = texture_write(&studio->glow, 0, 0, &image, EDGE_CLEAR);
    image_free(&image);
}

static void open_frames(Studio *studio)
{
    char *cache = path_user_folder(USER_CACHE);
    char *folder = cache != NULL ? path_join(cache, "sprites") : NULL;
    frames_init(&studio->frames, studio->art, studio->jobs, folder, SPRITE_BUDGET_BYTES);
    memory_free(folder);
    memory_free(cache);
}

void studio_change_art(Studio *studio, Art *art, const Assets *assets)
{
    frames_free(&studio->frames);
    if (art != studio->art) {
        art_destroy(studio->art);
        studio->art = art;
    }
    art_use_original(art, assets);
    open_frames(studio);
    ground_use_original(studio->ground, assets);
    fog_edges_free(&studio->fog_edges);
    fog_edges_init(&studio->fog_edges, &studio->display, assets);
}

void studio_adopt_rules(Studio *studio, const Rules *rules)
{
    art_follow_rules(studio->art, rules, NULL);
    for (uint32_t civ = 0; civ < MAX_CIVS; civ++) {
        studio->civ_styles[civ] = art_style(civ < rules->civ_count ? rules->civs[civ].architecture : 0);
    }
}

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
    open_frames(studio);
    paint_glow(studio);
    atlas_init(&studio->bodies, &studio->display, MEDIUM_PAGE, LARGE_PAGE);
    atlas_init(&studio->shadows, &studio->display, SMALL_PAGE, LARGE_PAGE);
    atlas_init(&studio->outlines, &studio->display, SMALL_PAGE, MEDIUM_PAGE);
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
    atlas_free(&studio->outlines);
    atlas_free(&studio->interface);
    texture_free(&studio->glow);
    fog_edges_free(&studio->fog_edges);
    ground_textures_destroy(studio->ground);
    art_destroy(studio->art);
    font_close(studio->font);
    display_close(&studio->display);
}

void studio_begin_frame(Studio *studio)
{
    const uint64_t ended_ns = studio->batch.submitted_ns;
    studio->busy_ms = ended_ns > studio->frame_began_ns ? (float)(ended_ns - studio->frame_began_ns) / 1e6F : 0;
    studio->frame_began_ns = jobs_now_ns();
    display_measure(&studio->display);
    atlas_begin_frame(&studio->outlines);
    atlas_begin_frame(&studio->bodies);
    atlas_begin_frame(&studio->shadows);
    atlas_begin_frame(&studio->interface);
}

static void mix_colours(Studio *studio)
{
    for (PlayerId player = 0; player < MAX_PLAYERS; player++) {
        const PlayerId livery = studio_livery(studio, player);
        studio->colours[player] =
            (studio->preferences.colour_blind ? sprite_distinct_colour : sprite_player_colour)(livery);
    }
}

void studio_set_preferences(Studio *studio, Preferences preferences)
{
    CHECK(preferences.quality < QUALITY_COUNT);
    studio->preferences = preferences;
    mix_colours(studio);
}

void studio_set_liveries(Studio *studio, const uint8_t liveries[MAX_PLAYERS])
{
    memcpy(studio->liveries, liveries, sizeof studio->liveries);
    mix_colours(studio);
}

Quality studio_quality(const Studio *studio)
{
    return studio->preferences.quality != QUALITY_AUTOMATIC ? studio->preferences.quality : studio->ladder.level;
}
