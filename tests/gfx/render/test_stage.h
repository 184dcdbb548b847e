// A scene on a stage, drawn into memory by the software renderer. Whatever goes wrong fails the running test.
#pragma once

#include "gfx/render/stage.h"
#include "sim/snapshot/observer.h"
#include "tests/support/scene.h"

typedef struct TestStage {
    TestMatch *match;
    Observer *observer;
    Snapshot snapshot;
    Studio studio;
    Stage stage;
    uint32_t draw_calls; // of the last frame
} TestStage;

// Seen by seat 1, in a window of 640 by 360 unless a size is given.
TestStage *test_stage_open(const char *scene, SceneOptions options, DisplayOptions size);
void test_stage_close(TestStage *test);

void test_stage_look(TestStage *test, float x, float y, float zoom);
void test_stage_run(TestStage *test, double seconds);

// One frame, with whatever art there is so far. It stays in the batch until the next.
void test_stage_build(TestStage *test);

// Builds frames, and runs the jobs between them, until nothing is missing.
void test_stage_settle(TestStage *test);

// Draws the frame that was built last. The caller frees the image.
Image test_stage_picture(TestStage *test);

// Of the frame once it has settled.
uint64_t test_stage_picture_hash(TestStage *test);

// In the frame that was built last.
uint32_t test_stage_count_puffs(TestStage *test, Puff puff);
