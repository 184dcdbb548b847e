#include "ai/script/evaluator.h"

#include "ai/script/actions.h"
#include "ai/script/facts.h"
#include "ai/script/names.h"
#include "ai/thought.h"

#include "ai/script/witness.h"
#include <string.h>

// Bits.
typedef enum Verdict {
    VERDICT_HOLDS = 1,
    VERDICT_LASTS = 2 // it will be the same in every later pass
} Verdict;

typedef struct Pass {
    Thought *thought;
    const Node *nodes;
    uint8_t *latches;
    Witness *witness;                   // NULL while nobody listens
    PlayerId matched[ANY_PLAYER_COUNT]; // the this-any- variables of the current rule; GAIA while unset
} Pass;

void evaluator_adopt(Evaluator *evaluator, const Program *program)
{
    AiLog log = evaluator->log;
    evaluator_free(evaluator);
    evaluator->log = log;
    evaluator->program = *program;
    evaluator->latches = memory_alloc(program->nodes.count, 1);
    evaluator_forget_latches(evaluator);
}

void evaluator_forget_latches(Evaluator *evaluator)
{
    evaluator->live.count = 0;
    for (uint32_t rule = 0; rule < evaluator->program.rules.count; rule++) {
        LIST_PUSH(&evaluator->live, rule);
    }
    if (evaluator->latches != NULL) {
        memset(evaluator->latches, 0, evaluator->program.nodes.count);
    }
}

void evaluator_free(Evaluator *evaluator)
{
    program_free(&evaluator->program);
    memory_free(evaluator->latches);
    LIST_FREE(&evaluator->live);
    *evaluator = (Evaluator){0};
}

typedef enum PlayerKind {
    KIND_ALLY = 1,
    KIND_ENEMY = 2,
    KIND_NEUTRAL = 4,
    KIND_COMPUTER = 8,
    KIND_HUMAN = 16
} PlayerKind;

// The other seats that are of all those kinds.
static PlayerMask players_of_kinds(const Thought *thought, uint32_t kinds)
{
    const World *world = thought->world;
    const Player *self = &world->players[thought->seat];
    PlayerMask players = 0;
    for (PlayerId player = 1; player <= world->setup.seat_count; player++) {
        uint32_t own = (self->allies & player_bit(player)) != 0    ? KIND_ALLY
                       : (self->enemies & player_bit(player)) != 0 ? KIND_ENEMY
                                                                   : KIND_NEUTRAL;
        own |= world->players[player].computer ? KIND_COMPUTER : KIND_HUMAN;
        players |= player != thought->seat && (own & kinds) == kinds ? player_bit(player) : 0;
    }
    return players;
}

// The place of `argument` in a run of `count` values that goes down from `first`, or -1.
static int32_t place_below(int32_t argument, int32_t first, int32_t count)
{
    return argument <= first && argument > first - count ? first - argument : -1;
}

static PlayerMask players_named(const Pass *pass, int32_t argument)
{
    static const uint8_t ANY[ANY_PLAYER_COUNT] = {
        KIND_ALLY,
        KIND_COMPUTER,
        KIND_COMPUTER | KIND_ALLY,
        KIND_COMPUTER | KIND_ENEMY,
        KIND_COMPUTER | KIND_NEUTRAL,
        KIND_ENEMY,
        KIND_HUMAN,
        KIND_HUMAN | KIND_ALLY,
        KIND_HUMAN | KIND_ENEMY,
        KIND_HUMAN | KIND_NEUTRAL,
        KIND_NEUTRAL,
    };
    static const uint8_t EVERY[EVERY_PLAYER_COUNT] = {KIND_ALLY, KIND_COMPUTER, KIND_ENEMY, KIND_HUMAN, KIND_NEUTRAL};
    int32_t any = place_below(argument, FIRST_ANY_PLAYER, ANY_PLAYER_COUNT);
    int32_t every = place_below(argument, FIRST_EVERY_PLAYER, EVERY_PLAYER_COUNT);
    if (any >= 0 || every >= 0) {
        return players_of_kinds(pass->thought, any >= 0 ? ANY[any] : EVERY[every]);
    }
    if (argument >= FIRST_THIS_PLAYER && argument < FIRST_THIS_PLAYER + ANY_PLAYER_COUNT) {
        PlayerId matched = pass->matched[argument - FIRST_THIS_PLAYER];
        return matched != GAIA ? player_bit(matched) : 0;
    }
    return argument >= 0 && argument <= pass->thought->world->setup.seat_count ? player_bit((PlayerId)argument) : 0;
}

// A fact with no comparison holds when what it measures is above 0.
static uint32_t test(Pass *pass, const Node *node, PlayerId player)
{
    // A bit for each of: below, equal, above.
    static const uint8_t ACCEPTS[COMPARISON_COUNT] = {1, 3, 4, 6, 2, 5, 0};
    bool compares = node->comparison < MAX_ARGUMENTS;
    uint32_t accepts = ACCEPTS[compares ? node->arguments[node->comparison] : COMPARE_GREATER];
    int64_t bound = compares ? node->arguments[node->comparison + 1] : 0;
    int64_t value = fact_measure(pass->thought, node, player);
    uint32_t side = value < bound ? 0 : value == bound ? 1 : 2;
    uint32_t holds = accepts >> side & 1U;
    // A rising value can only move to the sides from this one up.
    bool settled = accepts >> side == (holds != 0 ? 7U >> side : 0);
    Span span = KEYWORDS[node->keyword].span;
    pass->thought->work.facts++;
    return holds | (span == SPAN_FIXED || (span == SPAN_RISING && settled) ? VERDICT_LASTS : 0);
}

static bool test_players(Pass *pass, const Node *node)
{
    int32_t any = place_below(node->arguments[0], FIRST_ANY_PLAYER, ANY_PLAYER_COUNT);
    bool every = place_below(node->arguments[0], FIRST_EVERY_PLAYER, EVERY_PLAYER_COUNT) >= 0;
    PlayerMask players = players_named(pass, node->arguments[0]);
    for (PlayerId player = 0; players >> player != 0; player++) {
        if ((players & player_bit(player)) != 0 && ((test(pass, node, player) & VERDICT_HOLDS) != 0) != every) {
            if (any >= 0) {
                pass->matched[any] = player;
            }
            return !every;
        }
    }
    return every;
}

static uint32_t evaluate(Pass *pass, uint32_t index);

// It lasts only if every operand that was looked at does, since any other may set a rule variable.
static uint32_t combine(Pass *pass, uint32_t index)
{
    Keyword keyword = pass->nodes[index].keyword;
    bool negates = keyword == LOGIC_NOT || keyword == LOGIC_NAND || keyword == LOGIC_NOR || keyword == LOGIC_XNOR;
    uint32_t verdict = evaluate(pass, index + 1);
    bool holds = (verdict & VERDICT_HOLDS) != 0;
    bool exclusive = keyword == LOGIC_XOR || keyword == LOGIC_XNOR;
    if (exclusive || (keyword != LOGIC_NOT && holds == (keyword == LOGIC_AND || keyword == LOGIC_NAND))) {
        uint32_t second = evaluate(pass, index + 1 + pass->nodes[index + 1].size);
        verdict = (verdict & second & VERDICT_LASTS) | ((exclusive ? verdict ^ second : second) & VERDICT_HOLDS);
    }
    return verdict ^ (negates ? VERDICT_HOLDS : 0);
}

static uint32_t evaluate(Pass *pass, uint32_t index)
{
    if (pass->latches[index] != 0) {
        return pass->latches[index];
    }
    const Node *node = &pass->nodes[index];
    uint32_t verdict = keyword_is_logic(node->keyword) ? combine(pass, index)
                       : node->names_player            ? test_players(pass, node)
                                                       : test(pass, node, pass->thought->seat);
    pass->latches[index] = (uint8_t)((verdict & VERDICT_LASTS) != 0 ? verdict : 0);
    return verdict;
}

static void perform(Pass *pass, const Node *node)
{
    PlayerMask players = node->names_player ? players_named(pass, node->arguments[0]) : 0;
    if (place_below(node->arguments[0], FIRST_ANY_PLAYER, ANY_PLAYER_COUNT) >= 0) {
        players &= (PlayerMask)-players; // the first
    }
    if (pass->witness != NULL) {
        witness_perform(pass->witness, node, players);
    } else {
        action_perform(pass->thought, node, players);
    }
}

// False when the rule can never fire again.
static bool run_rule(Pass *pass, const Rule *rule, uint32_t number)
{
    uint8_t *disabled = pass->thought->mind->disabled_rules;
    if (bit_test(disabled, number)) {
        return false;
    }
    memset(pass->matched, GAIA, sizeof pass->matched);
    for (uint32_t index = rule->first_condition; index < rule->first_action; index += pass->nodes[index].size) {
        uint32_t verdict = evaluate(pass, index);
        if ((verdict & VERDICT_HOLDS) == 0) {
            return (verdict & VERDICT_LASTS) == 0;
        }
    }
    if (pass->witness != NULL) {
        pass->witness->rule = rule;
        witness_tell(pass->witness, AI_NOTE_RULE);
    }
    for (uint32_t index = rule->first_action; index < rule->end; index++) {
        if (pass->nodes[index].keyword == DO_DISABLE_SELF) {
            bit_set(disabled, number);
        }
        perform(pass, &pass->nodes[index]);
    }
    return true;
}

void evaluator_run(Evaluator *evaluator, Thought *thought)
{
    Pass pass = {.thought = thought, .nodes = evaluator->program.nodes.items, .latches = evaluator->latches};
    Witness witness = {.log = evaluator->log, .thought = thought, .program = &evaluator->program};
    pass.witness = evaluator->log.write != NULL ? &witness : NULL;
    if (pass.witness != NULL && evaluator->is_new) {
        witness_tell(&witness, AI_NOTE_RELOAD);
    }
    evaluator->is_new = false;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < evaluator->live.count; i++) {
        uint32_t number = evaluator->live.items[i];
        if (run_rule(&pass, &evaluator->program.rules.items[number], number)) {
            evaluator->live.items[kept++] = number;
        }
    }
    evaluator->live.count = kept;
    if (pass.witness != NULL) {
        witness_tell(&witness, AI_NOTE_PASS_END);
    }
}
