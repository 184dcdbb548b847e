#include "ai/executor/queries.h"

#include "ai/executor/walls.h"

enum {
    STARTING_PIECES = 5 // that can-build-wall wants the price of
};

int32_t query_wall_completed_percent(Thought *thought, int32_t perimeter)
{
    const Perimeter *ring = perimeter_survey(thought, perimeter);
    if (ring == NULL) {
        return 0;
    }
    int32_t counted = ring->length - ring->counts[PIECE_NEEDLESS];
    return counted > 0 ? 100 * (ring->counts[PIECE_BARRIER] + ring->counts[PIECE_WALL]) / counted : 100;
}

int32_t query_wall_invisible_percent(Thought *thought, int32_t perimeter)
{
    const Perimeter *ring = perimeter_survey(thought, perimeter);
    return ring != NULL ? (100 * ring->counts[PIECE_UNEXPLORED] + ring->length - 1) / ring->length : 0;
}

int32_t query_gate_count(Thought *thought, int32_t perimeter)
{
    const Perimeter *ring = perimeter_survey(thought, perimeter);
    return ring != NULL ? ring->gates : 0;
}

bool query_can_build_wall(Thought *thought, int32_t perimeter, int32_t wall, Funds funds)
{
    const Perimeter *ring = perimeter_survey(thought, perimeter);
    return ring != NULL && ring->counts[PIECE_OPEN] > 0 &&
           walls_affordable(thought, ledger_type(thought, wall), STARTING_PIECES, funds);
}

bool query_can_afford_complete_wall(Thought *thought, int32_t perimeter, int32_t wall)
{
    const Perimeter *ring = perimeter_survey(thought, perimeter);
    return ring != NULL && walls_affordable(thought, ledger_type(thought, wall),
                                            ring->counts[PIECE_OPEN] + ring->counts[PIECE_UNEXPLORED], FUNDS_FREE);
}

bool query_can_build_gate(Thought *thought, int32_t perimeter, Funds funds)
{
    const Perimeter *ring = perimeter_survey(thought, perimeter);
    UnitTypeId gate = walls_gate_type(thought);
    return ring != NULL && gate != NO_ID && ledger_can_build(thought, gate, funds) &&
           walls_gate_place(thought, ring) != NO_PLACE;
}

uint32_t query_warboat_count(const Thought *thought)
{
    return thought->census.warships.count;
}

uint32_t query_attack_warboat_count(const Thought *thought)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < thought->census.warships.count; i++) {
        count += thought->census.warships.items[i].duty.role == ROLE_GROUP;
    }
    return count;
}

bool query_can_spy(Thought *thought, Funds funds)
{
    TechId treason = ledger_treason(thought);
    return treason != NO_ID && ledger_researcher(thought, treason, funds) != NULL;
}
