// How the simulation reaches computer players without knowing them.
#pragma once

#include "jobs/jobs.h"
#include "sim/command.h"

typedef struct World World;

typedef struct Controller {
    // Called once a game second for each undefeated seat whose Player.computer is set, 125 ms after the seat before,
    // so never for two at once. It runs beside the decide phase: it may read all of the world but the units' private
    // columns, and write only its own tables (see world_register). Its commands are carried out in the next tick.
    void (*think)(void *context, const World *world, PlayerId seat, CommandList *commands, Worker *worker);
    // Called by world_destroy, after it has freed the rows of every registered table.
    void (*destroy)(void *context);
    void *context;
} Controller;
