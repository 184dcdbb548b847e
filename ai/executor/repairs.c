#include "ai/executor/repairs.h"

#include "ai/executor/builders.h"
#include "ai/executor/caution.h"
#include "ai/executor/ledger.h"

enum {
    HURT_PERCENT = 75,
    CREW = 2,
    QUIET_TICKS = SECONDS(10),
    PRICE_SHARE = 4 // it begins only with this fraction of the building's price in hand
};

static bool can_pay_for(const Thought *thought, const Building *building)
{
    Price price = economy_unit_price(thought->world, thought->seat, thought->world->units.type[building->row]);
    for (uint32_t stock = 0; stock < STOCK_COUNT; stock++) {
        price.amounts[stock] /= PRICE_SHARE;
    }
    return ledger_affords(thought, price, FUNDS_FREE);
}

void repairs_direct(Thought *thought)
{
    const World *world = thought->world;
    for (uint32_t i = 0; i < thought->census.buildings.count; i++) {
        const Building *building = &thought->census.buildings.items[i];
        Row row = building->row;
        if (building->finished && unit_has(world, row, TRAIT_ARMED | TRAIT_WONDER) &&
            world->units.hp[row] < unit_full_hp(world, row) / 100 * HURT_PERCENT &&
            world->tick - world->units.hit_tick[row] > QUIET_TICKS && thought_crowd(thought, building->entity) < CREW &&
            !caution_fears(thought, building->at) && !caution_shuns(thought, building->entity) &&
            can_pay_for(thought, building) && builders_add(thought, building)) {
            return;
        }
    }
}
