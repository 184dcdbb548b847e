#include "ai/script/actions.h"

#include "ai/executor/builders.h"
#include "ai/executor/ledger.h"
#include "ai/executor/walls.h"
#include "ai/script/names.h"

enum {
    LONGEST_TIMER_SECONDS = 1000000
};

static void remember(Thought *thought, Keyword keyword, const int32_t *arguments, PlayerMask players)
{
    Mind *mind = thought->mind;
    if (keyword == DO_SET_GOAL) {
        mind->goals[arguments[0]] = arguments[1];
    } else if (keyword == DO_SET_SHARED_GOAL && (uint32_t)arguments[0] < SHARED_GOAL_LIMIT) {
        thought->state->common.rows->shared_goals[arguments[0]] = arguments[1];
    } else if (keyword == DO_SET_DOCTRINE) {
        mind->doctrine = arguments[0];
    } else if (keyword == DO_SET_STRATEGIC_NUMBER) {
        numbers_set(mind->numbers, arguments[0], arguments[1], thought->world->setup.difficulty[thought->seat]);
    } else if (keyword == DO_GENERATE_RANDOM_NUMBER) {
        mind->random_number = random_between(&thought->random, 1, max_i32(1, arguments[0]));
    } else if (keyword == DO_ENABLE_TIMER) {
        // Rounded down, since thoughts are 62 or 63 ticks apart.
        Tick wait = (Tick)(clamp_i32(arguments[1], 0, LONGEST_TIMER_SECONDS) * 1000 / TICK_MS);
        mind->timers[arguments[0]] = thought->world->tick + wait;
    } else if (keyword == DO_DISABLE_TIMER) {
        mind->timers[arguments[0]] = TICK_NEVER;
    } else if (keyword == DO_CLEAR_TRIBUTE_MEMORY) {
        for (uint32_t rest = players; rest != 0; rest &= rest - 1) {
            int32_t sender = __builtin_ctz(rest);
            mind->tribute_forgotten[sender][arguments[1]] =
                thought->world->players[thought->seat].tribute_from[sender][arguments[1]];
        }
    } else if (keyword == DO_SET_SIGNAL && thought->world->plot.head.table.count > 0) {
        thought_command_one(thought, NO_ENTITY, (Command){.kind = COMMAND_SIGNAL, .subject = arguments[0]});
    } else if (keyword == DO_ACKNOWLEDGE_EVENT && thought->world->plot.head.table.count > 0) {
        thought_command_one(thought, NO_ENTITY,
                            (Command){.kind = COMMAND_SIGNAL, .subject = arguments[1], .amount = 1});
    } else if (keyword == DO_ACKNOWLEDGE_TAUNT && (uint32_t)arguments[1] < TAUNT_LIMIT) {
        mind->taunts[arguments[1]] &= (PlayerMask)~players;
    }
}

static void produce(Thought *thought, Keyword keyword, const int32_t *arguments)
{
    Resource stock = (Resource)arguments[0];
    switch (keyword) {
    case DO_TRAIN:
        ledger_train(thought, ledger_type(thought, arguments[0]));
        break;
    case DO_RESEARCH:
        ledger_research(thought, arguments[0]);
        break;
    case DO_BUILD:
    case DO_BUILD_FORWARD:
        builders_start(thought, ledger_type(thought, arguments[0]), keyword == DO_BUILD_FORWARD);
        break;
    case DO_DELETE_UNIT:
    case DO_DELETE_BUILDING:
        ledger_delete(thought, arguments[0]);
        break;
    case DO_BUY_COMMODITY:
    case DO_SELL_COMMODITY:
        ledger_trade(thought, stock, keyword == DO_BUY_COMMODITY);
        break;
    case DO_SET_ESCROW_PERCENTAGE:
        thought->mind->escrow_percent[stock] = clamp_i32(arguments[1], 0, 100);
        break;
    case DO_RELEASE_ESCROW:
        thought->mind->escrow[stock] = 0;
        break;
    default: // cc-add-resource
        ledger_conjure(thought, stock, arguments[1]);
    }
}

static void taunt(Thought *thought, PlayerMask listeners, int64_t number)
{
    for (PlayerId player = 1; number > 0 && number < TAUNT_LIMIT && player < MAX_PLAYERS; player++) {
        Mind *listener = &thought->state->minds.rows[player];
        if ((listeners & player_bit(player)) != 0 && listener->brain == BRAIN_SCRIPT) {
            listener->taunts[number] |= player_bit(thought->seat);
        }
    }
}

// Only the taunt that a line starts with is heard, and only by scripts.
static void speak(Thought *thought, Keyword keyword, const int32_t *arguments, PlayerMask players)
{
    PlayerMask others = (PlayerMask)~player_bit(thought->seat);
    PlayerMask allies = thought->world->players[thought->seat].allies & others;
    if (keyword == DO_CHAT_TO_PLAYER) {
        taunt(thought, players, arguments[1]);
    } else if (keyword == DO_CHAT_TO_ALL || keyword == DO_CHAT_TO_ENEMIES) {
        taunt(thought, keyword == DO_CHAT_TO_ALL ? others : thought->enemies, arguments[0]);
    } else if (keyword == DO_CHAT_TO_ALLIES || keyword == DO_TAUNT) {
        taunt(thought, allies, arguments[0]);
    } else if (keyword == DO_TAUNT_USING_RANGE) {
        uint32_t offset = random_below(&thought->random, (uint32_t)max_i32(1, arguments[1]));
        taunt(thought, allies, (int64_t)arguments[0] + offset);
    }
}

static void deal_with(Thought *thought, const Node *action, PlayerId other)
{
    const World *world = thought->world;
    const int32_t *arguments = action->arguments;
    if (action->keyword == DO_TRIBUTE_TO_PLAYER) {
        ledger_tribute(thought, other, (Resource)arguments[1], arguments[2]);
        return;
    }
    Regard regard = arguments[1] == SCRIPT_STANCE_ALLY    ? REGARD_ALLY
                    : arguments[1] == SCRIPT_STANCE_ENEMY ? REGARD_ENEMY
                                                          : REGARD_NEUTRAL;
    if (world->setup.free_diplomacy && player_regard(world, thought->seat, other) != regard) {
        thought_command_one(thought, NO_ENTITY,
                            (Command){.kind = COMMAND_DIPLOMACY, .other = other, .subject = (int32_t)regard});
    }
}

static void wage_war(Thought *thought, const Node *action, PlayerMask players)
{
    const World *world = thought->world;
    switch (action->keyword) {
    case DO_ATTACK_NOW:
        thought->attack_now = true;
        break;
    case DO_ENABLE_WALL_PLACEMENT:
        perimeter_plan(thought, action->arguments[0]);
        break;
    case DO_BUILD_WALL:
        walls_build(thought, action->arguments[0], ledger_type(thought, action->arguments[1]));
        break;
    case DO_BUILD_GATE:
        walls_build_gate(thought, action->arguments[0]);
        break;
    case DO_SET_STANCE:
    case DO_TRIBUTE_TO_PLAYER:
        for (PlayerId other = 1; other <= world->setup.seat_count; other++) {
            if ((players & player_bit(other)) != 0 && other != thought->seat && !world->players[other].defeated) {
                deal_with(thought, action, other);
            }
        }
        break;
    case DO_SPY:
        ledger_research(thought, ledger_treason(thought));
        break;
    case DO_RESIGN:
        thought_command_one(thought, NO_ENTITY, (Command){.kind = COMMAND_RESIGN});
        break;
    default:
        break;
    }
}

void action_perform(Thought *thought, const Node *action, PlayerMask players)
{
    Keyword keyword = action->keyword;
    Topic topic = KEYWORDS[keyword].topic;
    if (topic == TOPIC_REMEMBER) {
        remember(thought, keyword, action->arguments, players);
    } else if (topic == TOPIC_PRODUCE) {
        produce(thought, keyword, action->arguments);
    } else if (topic == TOPIC_SPEAK) {
        speak(thought, keyword, action->arguments, players);
    } else {
        wage_war(thought, action, players);
    }
}
