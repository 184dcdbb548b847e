#include "gfx/ui/effect_words.h"

#include <math.h>
#include <string.h>

enum {
    MAX_CHANGES = 5,
    MAX_TARGETS = 4
};

typedef struct Change {
    Phrase what, targets;
    uint32_t target_count;
} Change;

typedef struct Wording {
    const Strings *strings;
    const Assets *assets;
    const Rules *rules;
    Change changes[MAX_CHANGES];
    uint32_t count;
} Wording;

static Phrase amount_in_words(bool sets, bool multiplies, double amount)
{
    return multiplies ? phrase_format("%+.0f%%", (amount - 1) * 100)
           : sets     ? phrase_format("= %g", amount)
                      : phrase_format("%+g", amount);
}

// The string table has a key for each attribute, armour class and resource that is worth a mention.
static Phrase change_in_words(const Wording *wording, const EffectCommand *command)
{
    const bool multiplies = command->type == EFFECT_MULTIPLY_ATTRIBUTE || command->type == EFFECT_MULTIPLY_RESOURCE;
    const bool of_resource = command->type == EFFECT_CHANGE_RESOURCE || command->type == EFFECT_MULTIPLY_RESOURCE;
    double amount = (double)command->d / MILLI_ONE;
    Phrase key = of_resource ? phrase_format("effect.resource-%d", command->a)
                             : phrase_format("effect.attribute-%d", command->c);
    if (!of_resource && (command->c == ATTRIBUTE_ARMOUR || command->c == ATTRIBUTE_ATTACK)) {
        const int32_t packed = abs_i32(command->d / MILLI_ONE);
        amount = copysign(packed % PACKED_CLASS, amount) / (multiplies ? 100 : 1);
        key = phrase_format("%s-%d", key.chars, packed / PACKED_CLASS);
    }
    if (strings_find(wording->strings, key.chars) == NULL) {
        return (Phrase){""};
    }
    const bool sets = of_resource ? command->b == 0 : command->type == EFFECT_SET_ATTRIBUTE;
    return phrase_format("%s", FILLED(wording->strings, key.chars, amount_in_words(sets, multiplies, amount).chars));
}

static void note(Wording *wording, const char *what, const char *target)
{
    Change *change = wording->changes;
    while (change < wording->changes + wording->count && strcmp(change->what.chars, what) != 0) {
        change++;
    }
    if (what[0] == '\0' || change == wording->changes + MAX_CHANGES) {
        return;
    }
    if (change == wording->changes + wording->count) {
        wording->count++;
        change->what = phrase_format("%s", what);
    }
    if (target != NULL && target[0] != '\0' && strstr(change->targets.chars, target) == NULL &&
        change->target_count++ <= MAX_TARGETS) {
        change->targets = phrase_format("%s%s%s", change->targets.chars, change->target_count == 1 ? ": " : ", ",
                                        change->target_count > MAX_TARGETS ? "…" : target);
    }
}

static const char *unit_name(const Wording *wording, int16_t unit)
{
    return rules_has_unit(wording->rules, unit) ? assets_unit_name(wording->assets, wording->rules, unit) : NULL;
}

static void note_command(Wording *wording, const EffectCommand *command)
{
    const char *of_class = strings_find(wording->strings, phrase_format("effect.class-%d", command->b).chars);
    switch (command->type) {
    case EFFECT_SET_ATTRIBUTE:
    case EFFECT_ADD_ATTRIBUTE:
    case EFFECT_MULTIPLY_ATTRIBUTE:
        note(wording, change_in_words(wording, command).chars,
             command->a != NO_ID ? unit_name(wording, command->a) : of_class);
        break;
    case EFFECT_CHANGE_RESOURCE:
    case EFFECT_MULTIPLY_RESOURCE:
        note(wording, change_in_words(wording, command).chars, NULL);
        break;
    case EFFECT_UPGRADE_UNIT:
        note(wording, strings_get(wording->strings, "effect.upgrade"), unit_name(wording, command->a));
        break;
    default:
        break;
    }
}

Phrase effect_in_words(const Strings *strings, const Assets *assets, const Rules *rules, EffectId effect)
{
    Wording wording = {.strings = strings, .assets = assets, .rules = rules};
    for (uint32_t i = 0; effect != NO_ID && i < rules->effects[effect].command_count; i++) {
        note_command(&wording, &rules->effect_commands[rules->effects[effect].first_command + i]);
    }
    Phrase words = {""};
    for (uint32_t i = 0; i < wording.count; i++) {
        words = phrase_format("%s%s%s%s", words.chars, i > 0 ? "\n" : "", wording.changes[i].what.chars,
                              wording.changes[i].targets.chars);
    }
    return words;
}
