// What the two halves of scenario_to_scene share. For io/genie/scenario_*.c alone.
#pragma once

#include "core/sort.h"
#include "io/genie/scenario_scene.h"
#include "sim/mapgen/catalogue.h"

typedef struct Conversion {
    const Scenario *scenario;
    const ScenarioSetting *setting;
    Scene *scene;
    Catalogue catalogue;
    KeyList labelled;             // the objects' ids that have labels, ascending: label n is entry n - 1
    UnitTypeId units[OBJECT_IDS]; // 2 more than what each id has become; 0 until it is asked for
    Warnings *warnings;
} Conversion;

#define conversion_warn(conversion, ...) warn_at((conversion)->warnings, (conversion)->setting->name, 0, __VA_ARGS__)

// The type or its stand-in, turned with the map; or NO_ID.
UnitTypeId conversion_unit(Conversion *conversion, int32_t id);

// From thousandths of a tile.
Point conversion_point(const Conversion *conversion, Milli x, Milli y);
TextId conversion_text(Conversion *conversion, ScenarioText text);

// 0 for an object that nothing names.
uint16_t conversion_label(const Conversion *conversion, int32_t id);

// Gives a label to each object that a trigger names, or that something is inside.
bool conversion_label_objects(Conversion *conversion, Error *error);
void conversion_add_triggers(Conversion *conversion);
