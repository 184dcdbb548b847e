// The tables of classic_names.h.
#include "sim/rules/classic_names.h"

static const char *const KINGS_UNITS[] = {
    "4 archer, 5 hand-cannoneer, 6 elite-skirmisher, 7 skirmisher, 8 longbowman, 10 archery-range-castle, 11 mangudai",
    "12 barracks, 13 fishing-ship, 14 archery-range-imperial, 17 trade-cog, 18 blacksmith-castle",
    "19 blacksmith-imperial, 20 barracks-imperial, 21 war-galley, 24 crossbowman, 25 teutonic-knight",
    "30 monastery-feudal, 31 monastery-castle, 32 monastery-imperial, 35 battering-ram, 36 bombard-cannon, 38 knight",
    "39 cavalry-archer, 40 cataphract, 41 huskarl, 42 trebuchet-unpacked, 43 dead-deer, 45 dock, 46 janissary",
    "47 dock-castle, 48 boar wild-boar, 49 siege-workshop, 50 farm, 51 dock-imperial, 53 perch fish, 54 town-arrow",
    "56 fisher, 57 fisher-female, 59 forage-bush forage berries, 63 fortified-gate-closed, 64 gate-closed, 65 deer",
    "66 gold-mine gold, 67 fortified-gate-open, 68 mill, 69 shore-fish, 70 house, 71 town-center-feudal",
    "72 palisade-wall, 73 chu-ko-nu, 74 militia militiaman, 75 man-at-arms, 77 long-swordsman, 78 gate-open",
    "79 watch-tower, 80 fortified-gate-post, 81 gate-post, 82 castle, 83 villager, 84 market",
    "85 fortified-gate-closed-2, 86 stable-castle, 87 archery-range, 88 gate-closed-2, 89 dire-wolf",
    "90 fortified-gate-open-2, 91 gate-open-2, 92 fortified-gate-post-2, 93 spearman, 95 gate-post-2, 96 hawk",
    "101 stable, 102 stone-mine stone, 103 blacksmith, 104 monastery, 105 blacksmith-feudal, 109 town-center",
    "116 market-castle, 117 stone-wall, 118 builder, 120 forager, 122 hunter, 123 lumberjack, 124 stone-miner",
    "125 monk, 126 wolf, 128 trade-cart, 129 mill-feudal, 130 mill-castle, 131 mill-imperial, 132 barracks-castle",
    "133 dock-feudal, 137 market-imperial, 141 town-center-castle, 142 town-center-imperial, 143 rubble, 144 rubble-2",
    "145 rubble-3, 146 rubble-4, 147 rubble-5, 148 rubble-6, 150 siege-workshop-imperial, 153 stable-imperial",
    "155 fortified-wall, 156 repairer, 199 fish-trap, 202 rabid-wolf, 204 trade-cart-full, 209 university",
    "210 university-imperial, 212 builder-female, 214 farmer-female, 216 hunter-female, 218 lumberjack-female",
    "220 stone-miner-female, 222 repairer-female, 232 woad-raider, 234 guard-tower, 235 keep, 236 bombard-tower",
    "237 dead-wolf, 239 war-elephant, 241 cracks, 250 longboat, 259 farmer, 264 cliff, 265 cliff-2, 266 cliff-3",
    "267 cliff-4, 268 cliff-5, 269 cliff-6, 270 cliff-7, 271 cliff-8, 272 cliff-9, 273 cliff-10, 274 flare",
    "276 wonder, 278 dead-fish-trap, 279 scorpion, 280 mangonel, 281 throwing-axeman, 282 mameluke, 283 cavalier",
    "284 tree-m, 285 relic, 286 monk-with-relic, 291 samurai, 293 villager-female, 310 mountain, 311 mountain-2",
    "329 camel, 330 heavy-camel, 331 trebuchet, 334 flowers, 335 flowers-2, 336 flowers-3, 337 flowers-4, 338 path",
    "339 path-2, 340 path-3, 341 path-4, 345 ruins, 348 bamboo-tree, 349 oak-tree tree oaktree",
    "350 pine-tree pinetree, 351 palm-tree palmtree, 354 forager-female, 356 dead-boar, 357 dead-farm, 358 pikeman",
    "363 arrow, 364 crossbow-bolt, 365 javelin, 366 elite-javelin, 367 scorpion-bolt, 368 cannonball, 369 small-stone",
    "371 trebuchet-stone, 372 war-galley-arrow, 373 galleon-arrow, 374 ship-cannonball, 380 bullet, 399 tree-a",
    "400 tree-b, 401 tree-c, 402 tree-d, 403 tree-e, 404 tree-f, 405 tree-g, 406 tree-h, 407 tree-i, 408 tree-j",
    "409 tree-k, 410 tree-l, 411 forest-tree, 415 stump, 420 cannon-galleon, 422 capped-ram, 434 king, 442 galleon",
    "448 scout-cavalry scout, 450 marlin, 451 marlin-2, 455 dorado, 456 salmon, 457 tuna, 458 snapper",
    "463 house-feudal, 464 house-castle, 465 house-imperial, 473 two-handed-swordsman, 474 heavy-cavalry-archer",
    "477 horse-arrow, 478 heavy-horse-arrow, 484 town-center-foundation-castle, 487 gate, 488 fortified-gate",
    "490 gate-2, 491 fortified-gate-2, 492 arbalest, 498 barracks-feudal, 499 torch, 504 tower-arrow",
    "505 tower-garrison-arrow, 506 tower-cannonball, 507 arbalest-bolt, 509 hunting-arrow, 510 repeater-bolt",
    "511 longbow-arrow, 512 longboat-arrow, 515 throwing-axe, 527 demolition-ship, 528 heavy-demolition-ship",
    "529 fire-ship, 530 elite-longbowman, 531 elite-throwing-axeman, 532 fast-fire-ship, 533 elite-longboat",
    "534 elite-woad-raider, 539 galley, 540 galley-arrow, 542 heavy-scorpion, 545 transport-ship, 546 light-cavalry",
    "548 siege-ram, 550 onager, 553 elite-cataphract, 554 elite-teutonic-knight, 555 elite-huskarl",
    "556 elite-mameluke, 557 elite-janissary, 558 elite-war-elephant, 559 elite-chu-ko-nu, 560 elite-samurai",
    "561 elite-mangudai, 562 lumber-camp, 563 lumber-camp-feudal, 564 lumber-camp-castle, 565 lumber-camp-imperial",
    "567 champion, 569 paladin, 579 gold-miner, 581 gold-miner-female, 584 mining-camp, 585 mining-camp-feudal",
    "586 mining-camp-castle, 587 mining-camp-imperial, 588 siege-onager, 590 shepherd-female, 592 shepherd, 594 sheep",
    "595 dead-sheep, 597 town-center-foundation-imperial, 598 outpost, 600 flag, 601 flag-2, 602 flag-3, 603 flag-4",
    "604 flag-5, 617 town-center-foundation-feudal, 621 town-center-foundation, 623 rock, 627 heavy-scorpion-bolt",
    "656 mangonel-stone, 659 gate-closed-3, 660 fortified-gate-closed-3, 661 gate-open-3, 662 fortified-gate-open-3",
    "663 gate-post-3, 664 fortified-gate-post-3, 665 gate-3, 666 fortified-gate-3, 667 gate-closed-4",
    "668 fortified-gate-closed-4, 669 gate-open-4, 670 fortified-gate-open-4, 671 gate-post-4",
    "672 fortified-gate-post-4, 673 gate-4, 674 fortified-gate-4, 676 flame, 691 elite-cannon-galleon, 692 berserk",
    "694 elite-berserk, 709 cactus, 710 skeleton, 711 rugs, 736 scimitar, 737 bamboo-stump, 746 castle-arrow",
    NULL,
};

static const char *const CONQUERORS_UNITS[] = {
    "359 halberdier, 413 snow-pine-tree, 414 jungle-tree, 440 petard, 441 hussar, 725 jaguar-warrior jaguar-man",
    "726 elite-jaguar-warrior elite-jaguar-man, 751 eagle-warrior, 752 elite-eagle-warrior, 755 tarkan",
    "757 elite-tarkan, 763 plumed-archer, 765 elite-plumed-archer, 771 conquistador, 773 elite-conquistador",
    "775 missionary, 812 jaguar, 814 horse, 816 macaw, 818 plants, 822 javelina, 826 monument, 827 war-wagon",
    "829 elite-war-wagon, 831 turtle-ship, 832 elite-turtle-ship, 833 turkey, 835 wild-horse, 837 map-revealer",
    NULL,
};

static const char *const KINGS_TECHS[] = {
    "8 town-watch, 12 crop-rotation, 13 heavy-plow, 14 horse-collar, 15 guilds, 17 banking, 19 cartography, 22 loom",
    "23 coinage, 34 war-galley, 35 galleon, 37 cannon-galleon, 39 husbandry, 45 faith, 47 chemistry, 50 masonry",
    "51 architecture, 54 treadmill-crane stonecutting, 55 gold-mining, 63 keep, 64 bombard-tower, 67 forging",
    "68 iron-casting, 74 scale-mail scale-mail-armor, 75 blast-furnace, 76 chain-mail chain-mail-armor",
    "77 plate-mail plate-mail-armor, 80 plate-barding plate-barding-armor, 81 scale-barding scale-barding-armor",
    "82 chain-barding chain-barding-armor, 85 hand-cannon, 90 tracking, 93 ballistics, 94 scorpion, 96 capped-ram",
    "98 elite-skirmisher, 100 crossbowman crossbow, 101 feudal-age, 102 castle-age, 103 imperial-age, 104 dark-age",
    "140 guard-tower, 182 gold-shaft-mining, 188 bombard-cannon, 194 fortified-wall, 197 pikeman, 199 fletching",
    "200 bodkin-arrow, 201 bracer, 202 double-bit-axe, 203 bow-saw, 207 long-swordsman, 209 cavalier",
    "211 padded-archer-armor, 212 leather-archer-armor, 213 wheelbarrow wheel-barrow, 215 squires",
    "217 two-handed-swordsman, 218 heavy-cavalry-archer, 219 ring-archer-armor, 221 two-man-saw, 222 man-at-arms",
    "230 block-printing, 231 sanctity, 233 illumination, 236 heavy-camel, 237 arbalest, 239 heavy-scorpion",
    "244 heavy-demolition-ship, 246 fast-fire-ship, 249 hand-cart, 252 fervor, 254 light-cavalry, 255 siege-ram",
    "257 onager, 264 champion, 265 paladin, 278 stone-mining, 279 stone-shaft-mining, 280 town-patrol",
    "315 conscription, 316 redemption, 319 atonement, 320 siege-onager, 321 sappers, 322 murder-holes",
    "360 elite-longbowman, 361 elite-cataphract, 362 elite-chu-ko-nu, 363 elite-throwing-axeman",
    "364 elite-teutonic-knight, 365 elite-huskarl, 366 elite-samurai, 367 elite-war-elephant, 368 elite-mameluke",
    "369 elite-janissary, 370 elite-woad-raider, 371 elite-mangudai, 372 elite-longboat, 373 shipwright",
    "374 careening, 375 dry-dock, 376 elite-cannon-galleon deck-guns, 377 siege-engineers, 379 hoardings",
    "380 heated-shot, 398 elite-berserk, 408 spies treason",
    NULL,
};

static const char *const CONQUERORS_TECHS[] = {
    "2 elite-tarkan, 3 yeomen, 4 el-dorado, 5 furor-celtica, 6 drill, 7 mahouts, 9 zealotry, 10 artillery",
    "11 crenellations, 16 anarchy, 21 atheism, 24 garland-wars, 27 elite-plumed-archer, 48 caravan, 49 berserkergang",
    "52 rocketry, 59 kataparuto, 60 elite-conquistador, 61 logistica, 83 bearded-axe, 428 hussar, 429 halberdier",
    "432 elite-jaguar-warrior elite-jaguar-man, 434 elite-eagle-warrior, 435 bloodlines, 436 parthian-tactics",
    "437 thumb-ring, 438 theocracy, 439 heresy, 440 supremacy, 441 herbal-medicine, 445 shinkichon",
    "448 elite-turtle-ship, 450 elite-war-wagon, 457 perfusion",
    NULL,
};

static const char *const KINGS_CIVS[] = {
    "0 gaia, 1 britons briton british, 2 franks frankish french, 3 goths gothic, 4 teutons teutonic, 5 japanese",
    "6 chinese, 7 byzantines byzantine, 8 persians persian, 9 saracens saracen, 10 turks turkish, 11 vikings viking",
    "12 mongols mongol, 13 celts celtic",
    NULL,
};

static const char *const CONQUERORS_CIVS[] = {
    "14 spanish, 15 aztecs aztec, 16 mayans mayan, 17 huns hun, 18 koreans korean",
    NULL,
};

static const char *const KINGS_TERRAINS[] = {
    "0 grass, 1 water, 2 beach, 3 dirt3, 4 shallows shallow, 5 leaves, 6 dirt, 7 farm, 8 dead-farm, 9 grass3",
    "10 forest, 11 dirt2, 12 grass2, 13 palm-desert, 14 desert, 15 old-water, 16 cliff-grass, 18 bamboo",
    "19 pine-forest, 20 oak-forest, 22 deep-water, 23 medium-water med-water, 24 road, 25 broken-road road2",
    "26 sea-ice, 27 foundation, 28 bridge, 29 ploughed-farm, 30 sown-farm, 31 growing-farm",
    NULL,
};

static const char *const CONQUERORS_TERRAINS[] = {
    "17 jungle, 21 snow-forest, 32 snow, 33 dirt-snow, 34 grass-snow, 35 ice, 36 snow-foundation, 37 ice-beach",
    "38 snow-road, 39 grass-road, 40 paved-ground",
    NULL,
};

const ClassicNames CLASSIC_UNITS = {KINGS_UNITS, CONQUERORS_UNITS};
const ClassicNames CLASSIC_TECHS = {KINGS_TECHS, CONQUERORS_TECHS};
const ClassicNames CLASSIC_CIVS = {KINGS_CIVS, CONQUERORS_CIVS};
const ClassicNames CLASSIC_TERRAINS = {KINGS_TERRAINS, CONQUERORS_TERRAINS};
