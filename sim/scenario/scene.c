#include "sim/scenario/scene_parser.h"

#include <string.h>

enum {
    DEFAULT_SEATS = 2,
    DEFAULT_SEED = 1,
    DEFAULT_POPULATION = 200,
    BRITONS = 1
};

void scene_init(Scene *scene)
{
    *scene = (Scene){.setup = {.seed = DEFAULT_SEED,
                               .population_limit = DEFAULT_POPULATION,
                               .seat_count = DEFAULT_SEATS,
                               .victory = VICTORY_NONE,
                               .free_diplomacy = true,
                               .reveal = REVEAL_EXPLORED}};
    for (PlayerId player = 1; player <= MAX_SEATS; player++) {
        scene->setup.civ[player] = BRITONS;
        scene->setup.difficulty[player] = DIFFICULTY_MODERATE;
        scene->seats[player] = (SceneSeat){.ai = "none"};
        for (uint32_t stock = 0; stock < STOCK_COUNT; stock++) {
            scene->seats[player].stock[stock] = SCENE_STANDARD_STOCK;
        }
    }
}

Scene scene_copy(const Scene *scene)
{
    Scene copy = *scene;
    const MapLayout *layout = &scene->layout;
    const size_t tiles = (size_t)layout->side * (size_t)layout->side;
    if (tiles > 0) {
        copy.layout.terrain = memory_duplicate(layout->terrain, tiles, 1);
        copy.layout.elevation = memory_duplicate(layout->elevation, tiles, 1);
    }
    LIST_COPY(&copy.layout.placements, &layout->placements);
    LIST_COPY(&copy.labels, &scene->labels);
    LIST_COPY(&copy.cues, &scene->cues);
    LIST_COPY(&copy.bans, &scene->bans);
    LIST_COPY(&copy.files, &scene->files);
    for (uint32_t i = 0; i < copy.files.count; i++) {
        LIST_COPY(&copy.files.items[i].text, &scene->files.items[i].text);
    }
    copy.story = story_copy(&scene->story);
    return copy;
}

void scene_free(Scene *scene)
{
    layout_free(&scene->layout);
    LIST_FREE(&scene->labels);
    LIST_FREE(&scene->cues);
    LIST_FREE(&scene->bans);
    for (uint32_t i = 0; i < scene->files.count; i++) {
        LIST_FREE(&scene->files.items[i].text);
    }
    LIST_FREE(&scene->files);
    story_free(&scene->story);
}

uint16_t scene_find_label(const Scene *scene, Word name)
{
    for (uint32_t i = 0; i < scene->labels.count; i++) {
        if (word_is(name, scene->labels.items[i].name)) {
            return (uint16_t)(i + 1);
        }
    }
    return 0;
}

bool scene_add_label(Scene *scene, Word name, uint16_t *number, const char *file, uint32_t line, Error *error)
{
    *number = scene_find_label(scene, name);
    if (*number != 0) {
        return true;
    }
    Label label = {{0}};
    Milli as_number = 0;
    if (name.length == 0 || word_to_milli(name, &as_number) || word_is(name, "queued")) {
        return error_at(error, file, line, "'%.*s' cannot be a label, as orders would misread it", WORD_ARGS(name));
    }
    if (!word_copy(name, label.name, sizeof label.name)) {
        return error_at(error, file, line, "the label '%.*s' is longer than %d bytes", WORD_ARGS(name), NAME_BYTES - 1);
    }
    if (scene->labels.count == MAX_SCENE_LABELS) {
        return error_at(error, file, line, "a scene has at most %d labels", MAX_SCENE_LABELS);
    }
    LIST_PUSH(&scene->labels, label);
    *number = (uint16_t)scene->labels.count;
    return true;
}

SceneFile *scene_find_file(const Scene *scene, Word name)
{
    for (uint32_t i = 0; i < scene->files.count; i++) {
        if (word_is(name, scene->files.items[i].name)) {
            return &scene->files.items[i];
        }
    }
    return NULL;
}

uint32_t *scene_first_placed(const Scene *scene)
{
    uint32_t *first = memory_alloc(scene->labels.count + 1, sizeof *first);
    memset(first, UINT8_MAX, (scene->labels.count + 1) * sizeof *first);
    for (uint32_t i = scene->layout.placements.count; i-- > 0;) {
        const Placement *placement = &scene->layout.placements.items[i];
        first[placement->owner <= scene->setup.seat_count ? placement->label : 0] = i;
    }
    return first;
}

ClauseLimits scene_limits(const Scene *scene, const Rules *rules)
{
    return (ClauseLimits){.side = scene->layout.side,
                          .units = rules->unit_count,
                          .techs = rules->tech_count,
                          .labels = scene->labels.count,
                          .listed_labels = scene->story.labels.count,
                          .triggers = scene->story.triggers.count,
                          .text_bytes = scene->story.texts.count};
}
