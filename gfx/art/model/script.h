// The parts and animations of the model files, compiled: every name resolved and every number read.
// docs/art.md describes the language. For gfx/art/ alone; never changes once compiled.
#pragma once

#include "gfx/art/model/name_table.h"
#include "gfx/art/model/outline.h"
#include "gfx/art/model/solids.h"

enum {
    MAX_CHANNELS = 128,
    MAX_SLOTS = 128,
    MAX_STATEMENT_NUMBERS = 11,
    MAX_MODEL_NUMBER = 10000
};

// The channels that the engine sets; joints and conditions declare the others.
typedef enum FixedChannel {
    CHANNEL_NONE,
    CHANNEL_PHASE,
    CHANNEL_VARIANT,
    CHANNEL_SPENT,
    CHANNEL_STYLE,
    CHANNEL_STRAIGHT,
    CHANNEL_JOIN0 // and seven more
} FixedChannel;

enum {
    SLOT_MODEL = 0
};

typedef enum Operation {
    OPERATION_NONE, // a definition, or a line of a look
    OPERATION_SHAPE,
    OPERATION_MATERIAL,
    OPERATION_WEAR,
    OPERATION_DYE,
    OPERATION_SET,
    OPERATION_SLOT,
    OPERATION_USE,
    OPERATION_FIT,
    OPERATION_AT,
    OPERATION_STRETCH,
    OPERATION_REPEAT,
    OPERATION_ALONG,
    OPERATION_RING,
    OPERATION_MIRROR,
    OPERATION_JOINT,
    OPERATION_WHEN,
    OPERATION_PICK,
    OPERATION_CROP,
    OPERATION_HOLD,
    OPERATION_KEY
} Operation;

typedef struct Number {
    float value, spread;
    Vec shares; // of the length, width and height that the part is being fitted to
} Number;

typedef struct Setting {
    uint32_t channel;
    Vec value;
} Setting;

// Statement n is line n of the outline.
typedef struct Statement {
    Operation operation;
    Shape shape;
    bool cuts;
    uint32_t end;
    uint32_t first_number, number_count;
    uint32_t first_setting, setting_count;
    uint32_t subject; // the slot, channel or axis that it names first
    uint32_t object;  // the statement that defines the part that it names, or a joint's second channel
    Finish finish;
} Statement;

typedef struct Script {
    Outline outline;
    Statement *statements;
    LIST(Number) numbers;
    LIST(Setting) settings;
    NameTable parts, animations; // to the statements that define them
    NameTable channels, slots;   // to their numbers
} Script;

// Fills a zeroed script. Of looks and kits it compiles only `set`, `dye` and `hold`. Free it whatever the result.
bool script_compile(Script *script, const FileSource *source, Error *error);
void script_free(Script *script);

// The value of a name that `line` uses. The error calls it a `kind`, and suggests a near one.
bool script_resolve(const Script *script, uint32_t line, const NameTable *table, const char *kind, Word name,
                    uint32_t *value, Error *error);

bool script_read_number(const Script *script, uint32_t line, Word word, float *value, Error *error);

// Adds to `channels` a `hold` or `key`, times `weight`.
void script_add_settings(const Script *script, uint32_t statement, float weight, Vec *channels);

// Adds to `channels` an animation at `time`, from 0 to 1.
void script_add_animation(const Script *script, uint32_t animation, float time, Vec *channels);
