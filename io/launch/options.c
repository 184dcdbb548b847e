#include "io/launch.h"

LaunchOptions launch_defaults(void)
{
    LaunchOptions options = {.stress = NOT_GIVEN,
                             .seed = NOT_GIVEN,
                             .side = NOT_GIVEN,
                             .seat_count = NOT_GIVEN,
                             .population_limit = NOT_GIVEN,
                             .age = NOT_GIVEN,
                             .stock = NOT_GIVEN,
                             .mode = NOT_GIVEN,
                             .victory = NOT_GIVEN,
                             .free_diplomacy = NOT_GIVEN,
                             .reveal = NOT_GIVEN};
    for (uint32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        options.difficulty[seat] = NOT_GIVEN;
        options.team[seat] = NOT_GIVEN;
    }
    return options;
}
