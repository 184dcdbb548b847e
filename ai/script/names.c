#include "ai/script/names.h"

#include "ai/script/numbers.h"
#include "core/check.h"

#include <string.h>

typedef struct Name {
    const char *name;
    int16_t value;
} Name;

typedef struct CivNames {
    const char *name;
    int16_t unit, elite_unit, line, upgrade, research;
} CivNames;

static const Name ENUMERATIONS[] = {
    {"<", 0},
    {"<=", 1},
    {">", 2},
    {">=", 3},
    {"==", 4},
    {"!=", 5},
    {"less-than", 0},
    {"less-or-equal", 1},
    {"greater-than", 2},
    {"greater-or-equal", 3},
    {"equal", 4},
    {"not-equal", 5},
    {"dark-age", 0},
    {"feudal-age", 1},
    {"castle-age", 2},
    {"imperial-age", 3},
    {"post-imperial-age", 105},
    {"food", 0},
    {"wood", 1},
    {"stone", 2},
    {"gold", 3},
    {"hardest", 0},
    {"hard", 1},
    {"moderate", 2},
    {"easy", 3},
    {"easiest", 4},
    {"ability-to-maintain-distance", 0},
    {"ability-to-dodge-missiles", 1},
    {"ally", 0},
    {"neutral", 1},
    {"enemy", 3},
    {"tiny", 120},
    {"small", 144},
    {"medium", 168},
    {"normal", 200},
    {"large", 220},
    {"giant", 240},
    {"low-resources", 1},
    {"medium-resources", 2},
    {"high-resources", 3},
    {"standard", 0},
    {"conquest", 1},
    {"time-limit", 2},
    {"score", 3},
    {"custom", 4},
    {"trigger", 0},
    {"any-ally", -101},
    {"any-computer", -102},
    {"any-computer-ally", -103},
    {"any-computer-enemy", -104},
    {"any-computer-neutral", -105},
    {"any-enemy", -106},
    {"any-human", -107},
    {"any-human-ally", -108},
    {"any-human-enemy", -109},
    {"any-human-neutral", -110},
    {"any-neutral", -111},
    {"every-ally", -201},
    {"every-computer", -202},
    {"every-enemy", -203},
    {"every-human", -204},
    {"every-neutral", -205},
    {"this-any-ally", 101},
    {"this-any-computer", 102},
    {"this-any-computer-ally", 103},
    {"this-any-computer-enemy", 104},
    {"this-any-computer-neutral", 105},
    {"this-any-enemy", 106},
    {"this-any-human", 107},
    {"this-any-human-ally", 108},
    {"this-any-human-enemy", 109},
    {"this-any-human-neutral", 110},
    {"this-any-neutral", 111},
};

static const Name UNITS[] = {
    {"archer", 4},
    {"crossbowman", 24},
    {"arbalest", 492},
    {"skirmisher", 7},
    {"elite-skirmisher", 6},
    {"cavalry-archer", 39},
    {"heavy-cavalry-archer", 474},
    {"hand-cannoneer", 5},
    {"militiaman", 74},
    {"man-at-arms", 75},
    {"long-swordsman", 77},
    {"two-handed-swordsman", 473},
    {"champion", 567},
    {"spearman", 93},
    {"pikeman", 358},
    {"halberdier", 359},
    {"eagle-warrior", 751},
    {"elite-eagle-warrior", 752},
    {"trebuchet", 331},
    {"petard", 440},
    {"jaguar-man", 725},
    {"elite-jaguar-man", 726},
    {"longbowman", 8},
    {"elite-longbowman", 530},
    {"cataphract", 40},
    {"elite-cataphract", 553},
    {"woad-raider", 232},
    {"elite-woad-raider", 534},
    {"chu-ko-nu", 73},
    {"elite-chu-ko-nu", 559},
    {"throwing-axeman", 281},
    {"elite-throwing-axeman", 531},
    {"huskarl", 41},
    {"elite-huskarl", 555},
    {"tarkan", 755},
    {"elite-tarkan", 757},
    {"samurai", 291},
    {"elite-samurai", 560},
    {"war-wagon", 827},
    {"elite-war-wagon", 829},
    {"plumed-archer", 763},
    {"elite-plumed-archer", 765},
    {"mangudai", 11},
    {"elite-mangudai", 561},
    {"war-elephant", 239},
    {"elite-war-elephant", 558},
    {"mameluke", 282},
    {"elite-mameluke", 556},
    {"conquistador", 771},
    {"elite-conquistador", 773},
    {"teutonic-knight", 25},
    {"elite-teutonic-knight", 554},
    {"janissary", 46},
    {"elite-janissary", 557},
    {"berserk", 692},
    {"elite-berserk", 694},
    {"fishing-ship", 13},
    {"trade-cog", 17},
    {"transport-ship", 545},
    {"galley", 539},
    {"war-galley", 21},
    {"galleon", 442},
    {"fire-ship", 529},
    {"fast-fire-ship", 532},
    {"demolition-ship", 527},
    {"heavy-demolition-ship", 528},
    {"cannon-galleon", 420},
    {"elite-cannon-galleon", 691},
    {"turtle-ship", 831},
    {"elite-turtle-ship", 832},
    {"longboat", 250},
    {"elite-longboat", 533},
    {"trade-cart", 128},
    {"monk", 125},
    {"missionary", 775},
    {"battering-ram", 35},
    {"capped-ram", 422},
    {"siege-ram", 548},
    {"mangonel", 280},
    {"onager", 550},
    {"siege-onager", 588},
    {"scorpion", 279},
    {"heavy-scorpion", 542},
    {"bombard-cannon", 36},
    {"scout-cavalry", 448},
    {"light-cavalry", 546},
    {"hussar", 441},
    {"knight", 38},
    {"cavalier", 283},
    {"paladin", 569},
    {"camel", 329},
    {"heavy-camel", 330},
    {"villager", 83},
    {"jaguar-warrior", 725},
    {"elite-jaguar-warrior", 726},
    {"town-center", 109},
    {"house", 70},
    {"mill", 68},
    {"mining-camp", 584},
    {"lumber-camp", 562},
    {"dock", 45},
    {"fish-trap", 199},
    {"farm", 50},
    {"blacksmith", 103},
    {"market", 84},
    {"monastery", 104},
    {"university", 209},
    {"wonder", 276},
    {"barracks", 12},
    {"archery-range", 87},
    {"stable", 101},
    {"siege-workshop", 49},
    {"outpost", 598},
    {"palisade-wall", 72},
    {"stone-wall", 117},
    {"fortified-wall", 155},
    {"watch-tower", 79},
    {"guard-tower", 234},
    {"keep", 235},
    {"bombard-tower", 236},
    {"castle", 82},
    {"gate", 487},
    {"jaguar-warrior-line", -268},
};

static const Name TECHS[] = {
    {"ri-crossbow", 100},
    {"ri-elite-skirmisher", 98},
    {"ri-arbalest", 237},
    {"ri-heavy-cavalry-archer", 218},
    {"ri-thumb-ring", 437},
    {"ri-parthian-tactics", 436},
    {"ri-man-at-arms", 222},
    {"ri-long-swordsman", 207},
    {"ri-pikeman", 197},
    {"ri-two-handed-swordsman", 217},
    {"ri-champion", 264},
    {"ri-halberdier", 429},
    {"ri-elite-eagle-warrior", 434},
    {"ri-tracking", 90},
    {"ri-squires", 215},
    {"ri-forging", 67},
    {"ri-fletching", 199},
    {"ri-scale-mail", 74},
    {"ri-padded-archer-armor", 211},
    {"ri-scale-barding", 81},
    {"ri-iron-casting", 68},
    {"ri-bodkin-arrow", 200},
    {"ri-chain-mail", 76},
    {"ri-leather-archer-armor", 212},
    {"ri-chain-barding", 82},
    {"ri-blast-furnace", 75},
    {"ri-bracer", 201},
    {"ri-plate-mail", 77},
    {"ri-ring-archer-armor", 219},
    {"ri-plate-barding", 80},
    {"ri-conscription", 315},
    {"ri-hoardings", 379},
    {"ri-sappers", 321},
    {"ri-elite-jaguar-man", 432},
    {"ri-elite-longbowman", 360},
    {"ri-elite-cataphract", 361},
    {"ri-elite-woad-raider", 370},
    {"ri-elite-chu-ko-nu", 362},
    {"ri-elite-throwing-axeman", 363},
    {"ri-elite-huskarl", 365},
    {"ri-elite-tarkan", 2},
    {"ri-elite-samurai", 366},
    {"ri-elite-war-wagon", 450},
    {"ri-elite-plumed-archer", 27},
    {"ri-elite-mangudai", 371},
    {"ri-elite-war-elephant", 367},
    {"ri-elite-mameluke", 368},
    {"ri-elite-conquistador", 60},
    {"ri-elite-teutonic-knight", 364},
    {"ri-elite-janissary", 369},
    {"ri-elite-berserk", 398},
    {"ri-war-galley", 34},
    {"ri-galleon", 35},
    {"ri-fast-fire-ship", 246},
    {"ri-heavy-demolition-ship", 244},
    {"ri-cannon-galleon", 37},
    {"ri-deck-guns", 376},
    {"ri-elite-longboat", 372},
    {"ri-elite-turtle-ship", 448},
    {"ri-double-bit-axe", 202},
    {"ri-bow-saw", 203},
    {"ri-two-man-saw", 221},
    {"ri-cartography", 19},
    {"ri-coinage", 23},
    {"ri-caravan", 48},
    {"ri-banking", 17},
    {"ri-guilds", 15},
    {"ri-horse-collar", 14},
    {"ri-heavy-plow", 13},
    {"ri-crop-rotation", 12},
    {"ri-gold-mining", 55},
    {"ri-stone-mining", 278},
    {"ri-gold-shaft-mining", 182},
    {"ri-stone-shaft-mining", 279},
    {"ri-atonement", 319},
    {"ri-fervor", 252},
    {"ri-heresy", 439},
    {"ri-redemption", 316},
    {"ri-sanctity", 231},
    {"ri-block-printing", 230},
    {"ri-faith", 45},
    {"ri-illumination", 233},
    {"ri-theocracy", 438},
    {"ri-capped-ram", 96},
    {"ri-siege-ram", 255},
    {"ri-onager", 257},
    {"ri-siege-onager", 320},
    {"ri-heavy-scorpion", 239},
    {"ri-light-cavalry", 254},
    {"ri-hussar", 428},
    {"ri-cavalier", 209},
    {"ri-paladin", 265},
    {"ri-heavy-camel", 236},
    {"ri-bloodlines", 435},
    {"ri-husbandry", 39},
    {"ri-loom", 22},
    {"ri-town-watch", 8},
    {"ri-wheel-barrow", 213},
    {"ri-town-patrol", 280},
    {"ri-hand-cart", 249},
    {"ri-fortified-wall", 194},
    {"ri-guard-tower", 140},
    {"ri-keep", 63},
    {"ri-bombard-tower", 64},
    {"ri-ballistics", 93},
    {"ri-heated-shot", 380},
    {"ri-masonry", 50},
    {"ri-murder-holes", 322},
    {"ri-stonecutting", 54},
    {"ri-architecture", 51},
    {"ri-chemistry", 47},
    {"ri-siege-engineers", 377},
    {"ri-careening", 374},
    {"ri-dry-dock", 375},
    {"ri-shipwright", 373},
    {"ri-hand-cannon", 85},
    {"ri-bombard-cannon", 188},
    {"ri-scorpion", 94},
    {"ri-herbal-medicine", 441},
};

static const Name MAP_TYPES[] = {
    {"scenario-map", -1},
    {"arabia", 9},
    {"archipelago", 10},
    {"baltic", 11},
    {"black-forest", 12},
    {"coastal", 13},
    {"continental", 14},
    {"crater-lake", 15},
    {"fortress", 16},
    {"gold-rush", 17},
    {"highland", 18},
    {"islands", 19},
    {"mediterranean", 20},
    {"migration", 21},
    {"rivers", 22},
    {"team-islands", 23},
    {"scandanavia", 25},
    {"mongolia", 26},
    {"yucatan", 27},
    {"salt-marsh", 28},
    {"arena", 29},
    {"king-of-the-hill", 30},
    {"oasis", 31},
    {"ghost-lake", 32},
    {"nomad", 33},
    {"real-world-spain", 34},
    {"real-world-england", 35},
    {"real-world-mideast", 36},
    {"real-world-texas", 37},
    {"real-world-italy", 38},
    {"real-world-caribbean", 39},
    {"real-world-france", 40},
    {"real-world-jutland", 41},
    {"real-world-nippon", 42},
    {"real-world-byzantium", 43},
    {"custom_map", 44},
    {"scandinavia", 25},
};

// Two runs of consecutive ids: the buildings', then the units'.
static const Line LINES[] = {
    {"stone-wall-line", -399, {117, 155}},
    {"watch-tower-line", -398, {79, 234, 235}},
    {"archer-line", -299, {4, 24, 492}},
    {"cavalry-archer-line", -298, {39, 474}},
    {"skirmisher-line", -297, {7, 6}},
    {"militiaman-line", -296, {74, 75, 77, 473, 567}},
    {"spearman-line", -295, {93, 358, 359}},
    {"demolition-ship-line", -294, {527, 528}},
    {"fire-ship-line", -293, {529, 532}},
    {"galley-line", -292, {539, 21, 442}},
    {"battering-ram-line", -291, {35, 422, 548}},
    {"mangonel-line", -290, {280, 550, 588}},
    {"scorpion-line", -289, {279, 542}},
    {"camel-line", -288, {329, 330}},
    {"knight-line", -287, {38, 283, 569}},
    {"scout-cavalry-line", -286, {448, 546, 441}},
    {"cannon-galleon-line", -285, {420, 691}},
    {"longboat-line", -284, {250, 533}},
    {"turtle-ship-line", -283, {831, 832}},
    {"berserk-line", -282, {692, 694}},
    {"cataphract-line", -281, {40, 553}},
    {"chu-ko-nu-line", -280, {73, 559}},
    {"huskarl-line", -279, {41, 555}},
    {"janissary-line", -278, {46, 557}},
    {"longbowman-line", -277, {8, 530}},
    {"mameluke-line", -276, {282, 556}},
    {"mangudai-line", -275, {11, 561}},
    {"samurai-line", -274, {291, 560}},
    {"teutonic-knight-line", -273, {25, 554}},
    {"throwing-axeman-line", -272, {281, 531}},
    {"war-elephant-line", -271, {239, 558}},
    {"war-wagon-line", -270, {827, 829}},
    {"woad-raider-line", -269, {232, 534}},
    {"jaguar-man-line", -268, {725, 726}},
    {"eagle-warrior-line", -267, {751, 752}},
    {"plumed-archer-line", -266, {763, 765}},
    {"tarkan-line", -265, {755, 757}},
    {"conquistador-line", -264, {771, 773}},
};

enum {
    BUILDING_LINE_COUNT = 2
};

static const CivNames CIVS[] = {
    {"gaia", NO_ID, NO_ID, NO_ID, NO_ID, NO_ID},
    {"briton", 8, 530, -277, 360, 3},
    {"frankish", 281, 531, -272, 363, 83},
    {"gothic", 41, 555, -279, 365, 16},
    {"teutonic", 25, 554, -273, 364, 11},
    {"japanese", 291, 560, -274, 366, 59},
    {"chinese", 73, 559, -280, 362, 52},
    {"byzantine", 40, 553, -281, 361, 61},
    {"persian", 239, 558, -271, 367, 7},
    {"saracen", 282, 556, -276, 368, 9},
    {"turkish", 46, 557, -278, 369, 10},
    {"viking", 692, 694, -282, 398, 49},
    {"mongol", 11, 561, -275, 371, 6},
    {"celtic", 232, 534, -269, 370, 5},
    {"spanish", 771, 773, -264, 60, 440},
    {"aztec", 725, 726, -268, 432, 24},
    {"mayan", 763, 765, -266, 27, 4},
    {"hun", 755, 757, -265, 2, 21},
    {"korean", 827, 829, -270, 450, 445},
};

const Line *line_find(int32_t id)
{
    uint32_t first = id < LINES[BUILDING_LINE_COUNT].id ? 0 : BUILDING_LINE_COUNT;
    int64_t index = (int64_t)first + id - LINES[first].id;
    return index >= 0 && index < (int64_t)COUNT_OF(LINES) && LINES[index].id == id ? &LINES[index] : NULL;
}

const Line *line_of(int32_t type)
{
    for (uint32_t i = 0; i < COUNT_OF(LINES); i++) {
        for (uint32_t member = 0; member < MAX_LINE_MEMBERS && LINES[i].members[member] != 0; member++) {
            if (LINES[i].members[member] == type) {
                return &LINES[i];
            }
        }
    }
    return NULL;
}

const char *civ_script_name(uint32_t civ)
{
    return civ < COUNT_OF(CIVS) ? CIVS[civ].name : NULL;
}

const char *map_type_name(int32_t map_type)
{
    for (uint32_t i = 0; i < COUNT_OF(MAP_TYPES); i++) {
        if (MAP_TYPES[i].value == map_type) {
            return MAP_TYPES[i].name;
        }
    }
    return NULL;
}

int32_t map_type_find(const char *name)
{
    if (name == NULL) {
        return MAP_TYPE_SCENARIO;
    }
    char hyphenated[32] = "";
    (void)word_copy(word_from(name), hyphenated, sizeof hyphenated);
    for (char *gap = strpbrk(hyphenated, "_ "); gap != NULL; gap = strpbrk(gap, "_ ")) {
        *gap = '-';
    }
    for (uint32_t i = 0; i < COUNT_OF(MAP_TYPES); i++) {
        if (word_is(word_from(hyphenated), MAP_TYPES[i].name)) {
            return MAP_TYPES[i].value;
        }
    }
    return MAP_TYPE_CUSTOM;
}

static void visit_all(const Name *names, size_t count, NameVisitor visit, void *context)
{
    for (size_t i = 0; i < count; i++) {
        visit(context, names[i].name, names[i].value);
    }
}

void names_visit(uint32_t seat, uint32_t civ, NameVisitor visit, void *context)
{
    const CivNames *own = &CIVS[civ < COUNT_OF(CIVS) ? civ : 0];
    const Name own_names[] = {
        {"my-player-number", (int16_t)seat},
        {"my-civ", (int16_t)civ},
        {"my-unique-unit", own->unit},
        {"my-elite-unique-unit", own->elite_unit},
        {"my-unique-unit-line", own->line},
        {"my-unique-unit-upgrade", own->upgrade},
        {"ri-my-unique-elite-unit", own->upgrade},
        {"my-unique-research", own->research},
        {"ri-my-unique-research", own->research},
    };
    visit_all(own_names, COUNT_OF(own_names), visit, context);
    visit_all(ENUMERATIONS, COUNT_OF(ENUMERATIONS), visit, context);
    visit_all(UNITS, COUNT_OF(UNITS), visit, context);
    visit_all(TECHS, COUNT_OF(TECHS), visit, context);
    visit_all(MAP_TYPES, COUNT_OF(MAP_TYPES), visit, context);
    for (uint32_t i = 0; i < COUNT_OF(LINES); i++) {
        visit(context, LINES[i].name, LINES[i].id);
    }
    for (uint32_t i = 0; i < COUNT_OF(CIVS); i++) {
        visit(context, CIVS[i].name, (int32_t)i);
    }
    for (uint32_t i = 0; i < NUMBER_COUNT; i++) {
        visit(context, NUMBERS[i].name, NUMBERS[i].id);
    }
}
