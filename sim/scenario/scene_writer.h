// What the parts of the scene writer share. Private to sim/scenario/scene*.c.
#pragma once

#include "core/format.h"
#include "sim/scenario/scene.h"

// A name that the rules know it by, or else its id. It may have spaces.
Names scene_unit_name(const Rules *rules, UnitTypeId type);
Names scene_tech_name(const Rules *rules, TechId tech);

// After a space; between quotation marks if it needs them. A name has no escapes, and a text has.
void scene_write_name(ByteWriter *out, const char *key, const char *name);
void scene_write_text(ByteWriter *out, const char *key, Word text);

void scene_write_point(ByteWriter *out, Point point, char between);

// A whole `at` line.
void scene_write_order(const Scene *scene, const Rules *rules, const Cue *cue, ByteWriter *out);
