#include "tests/ai/executor/trial.h"

Thought *trial_think(TestMatch *match)
{
    Ai *ai = ai_of(match->world);
    thought_begin(&ai->thought, match->world, &ai->state, 1, &match->commands);
    return &ai->thought;
}

Work trial_work(const TestMatch *match)
{
    return ai_of(match->world)->thought.work;
}

double trial_run_until_gone(TestMatch *match, const char *label)
{
    double start = scene_seconds(match);
    while (scene_count(match, label) > 0) {
        if (scene_seconds(match) - start >= SCENE_PATIENCE_SECONDS) {
            cr_assert_fail("'%s' is still there after %d game seconds", label, SCENE_PATIENCE_SECONDS);
        }
        scene_run(match, 1);
    }
    return scene_seconds(match) - start;
}

double trial_distance(const TestMatch *match, const char *label, double x, double y)
{
    return hypot(scene_x(match, label) - x, scene_y(match, label) - y);
}
