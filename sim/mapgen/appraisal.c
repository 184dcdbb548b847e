#include "sim/mapgen/appraisal.h"

#include "core/hash.h"

const char *const BOUNTY_NAMES[BOUNTY_COUNT] = {"forage", "herd", "hunt", "fish", "trees", "gold", "stone"};

const UnitType *appraise_type(const Rules *rules, UnitTypeId id)
{
    uint32_t civ = 0;
    while (civ + 1 < rules->civ_count && rules->civs[civ].units[id].kind == UNIT_KIND_ABSENT) {
        civ++;
    }
    return &rules->civs[civ].units[id];
}

Bounty appraise_bounty(const UnitType *type)
{
    switch (type->unit_class) {
    case CLASS_BUSH:
        return BOUNTY_FORAGE;
    case CLASS_LIVESTOCK:
        return BOUNTY_HERD;
    case CLASS_PREY:
    case CLASS_PREDATOR:
        return type->storage[0].resource != NO_ID && type->storage[0].amount > 0 ? BOUNTY_HUNT : BOUNTY_NONE;
    case CLASS_SEA_FISH:
    case CLASS_DEEP_FISH:
    case CLASS_SHORE_FISH:
        return BOUNTY_FISH;
    case CLASS_TREE:
        return BOUNTY_TREES;
    case CLASS_GOLD_MINE:
        return BOUNTY_GOLD;
    case CLASS_STONE_MINE:
        return BOUNTY_STONE;
    default:
        return BOUNTY_NONE;
    }
}

Appraisal appraise_layout(const MapLayout *layout, const Rules *rules, uint32_t seat_count)
{
    Appraisal appraisal = {.seat_count = seat_count};
    for (uint32_t i = 0; i < layout->placements.count; i++) {
        const Placement *placement = &layout->placements.items[i];
        Bounty bounty = appraise_bounty(appraise_type(rules, placement->type));
        int64_t least = square(HOME_TILES * COORD_ONE) + 1;
        SeatBounty *home = NULL;
        for (uint32_t seat = 1; seat <= seat_count && bounty != BOUNTY_NONE; seat++) {
            int64_t distance = point_distance_squared(placement->at, tile_centre(layout->starts[seat]));
            if (distance < least) {
                least = distance;
                home = &appraisal.seats[seat];
            }
        }
        if (home != NULL) {
            int32_t tiles = coord_tile((Coord)square_root((uint64_t)least) + COORD_HALF);
            home->nearest[bounty] = home->count[bounty] == 0 ? tiles : min_i32(tiles, home->nearest[bounty]);
            home->count[bounty]++;
        }
    }
    return appraisal;
}

uint64_t appraise_hash(const MapLayout *layout)
{
    size_t tiles = (size_t)layout->side * (size_t)layout->side;
    ByteWriter bytes = {0};
    write_bytes(&bytes, layout->terrain, tiles);
    write_bytes(&bytes, layout->elevation, tiles);
    for (uint32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        write_u16(&bytes, (uint16_t)layout->starts[seat].x);
        write_u16(&bytes, (uint16_t)layout->starts[seat].y);
    }
    for (uint32_t i = 0; i < layout->placements.count; i++) {
        const Placement *placement = &layout->placements.items[i];
        write_u16(&bytes, (uint16_t)placement->type);
        write_u8(&bytes, placement->owner);
        write_u8(&bytes, placement->variant);
        write_u32(&bytes, (uint32_t)placement->at.x);
        write_u32(&bytes, (uint32_t)placement->at.y);
    }
    uint64_t hash = hash_bytes(bytes.bytes, bytes.size, 0);
    writer_free(&bytes);
    return hash;
}
