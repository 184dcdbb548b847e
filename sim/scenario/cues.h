// A scene's labels and timed orders, as the state holds them.
#pragma once

#include "sim/command.h"
#include "sim/rules/rules.h"

typedef struct World World;

// Label n, counting from 1, is row n - 1.
typedef struct Label {
    char name[NAME_BYTES];
} Label;

// A command whose units and target are looked up by label when its tick comes.
typedef struct Cue {
    Tick tick;
    uint16_t label; // the living units with it get the command, each from its owner; 0: `command.player` gives it
    uint16_t target_label; // its first living member, or 0
    Command command;
} Cue;

// Before the first tick. Labels take the next number. Cues of one tick are given in the order of adding.
void cues_add_label(World *world, const Label *label);
void cues_add(World *world, const Cue *cue);

// NULL for 0.
const char *cues_label_name(const World *world, uint16_t label);

// Appends this tick's commands.
void cues_issue(World *world, CommandList *commands);
