#include "gfx/art/sprite_task.h"
#include "io/pack/embedded.h"
#include "tests/gfx/original/test_original.h"

#include "gfx/art/projection.h"
#include "tests/support/installation.h"
#include "tests/support/original_files.h"
#include <criterion/criterion.h>
#include <string.h>

enum {
    SIDE = 600,
    MIDDLE = SIDE / 2,
    DOWN = 32 // the facing
};

typedef struct Bench {
    Assets *assets;
    Art *art;
} Bench;

static LookId look_of(const Bench *bench, int32_t unit)
{
    return art_find_look(bench->art, (ArtSubject){unit, CLASS_OTHER, 1});
}

static FrameKey key_of(const Bench *bench, int32_t unit, Pose pose)
{
    pose.civ = pose.civ != 0 ? pose.civ : BRITONS;
    return art_frame(bench->art, look_of(bench, unit), pose);
}

static Sprite make(const Bench *bench, FrameKey key)
{
    return sprite_task_finish(sprite_task_create(bench->art, key));
}

static Image picture_of(const Bench *bench, FrameKey key)
{
    Image image = image_create(SIDE, SIDE);
    Sprite sprite = make(bench, key);
    sprite_draw_body(&sprite, &image, MIDDLE, MIDDLE, (Rgba){0});
    sprite_free(&sprite);
    return image;
}

static void expect_frame(const Bench *bench, FrameKey key, int32_t slp, uint32_t index, uint32_t base, bool flipped)
{
    Image image = picture_of(bench, key);
    expect_frame_at(bench->assets, &image, slp, index, base, flipped, MIDDLE, MIDDLE);
    image_free(&image);
}

static void check_angles_and_colours(const Bench *bench)
{
    static const uint32_t BASES[] = {16, 32, 48, 64, 96, 112, 128, 80};
    for (uint32_t turn = 0; turn < 8; turn++) {
        const Pose falling = {.animation = ANIMATION_DIE,
                              .phase = 0.35F,
                              .facing = (Angle)(DOWN + 32 * turn - 10),
                              .colour = (uint8_t)(turn + 1)};
        expect_frame(bench, key_of(bench, MONK, falling), 771, (turn <= 4 ? turn : 8 - turn) * 10 + 3, BASES[turn],
                     turn > 4);
    }
    Sprite grey = make(bench, key_of(bench, MONK, (Pose){0}));
    Sprite red = make(bench, key_of(bench, MONK, (Pose){.colour = 2}));
    cr_expect(grey.player != NULL && red.player == NULL && red.outline != NULL);
    sprite_free(&grey);
    sprite_free(&red);
    // The data promises more frames than the sprite has.
    expect_frame(bench, key_of(bench, MONK, (Pose){.animation = ANIMATION_ATTACK, .facing = DOWN + 128}), 768, 24, 0,
                 false);
    expect_frame(bench, key_of(bench, MONK, (Pose){.animation = ANIMATION_ATTACK, .facing = DOWN, .phase = 0.5F}), 768,
                 5, 0, false);
}

static void check_the_life_of_a_house(const Bench *bench)
{
    const LookId house = look_of(bench, HOUSE);
    for (uint32_t i = 0; i < 3; i++) {
        expect_frame(bench, key_of(bench, HOUSE, (Pose){.animation = ANIMATION_BUILD, .phase = 0.4F * (float)i}), 237,
                     i, 0, false);
        expect_frame(bench, key_of(bench, HOUSE, (Pose){.variant = i}), 2223, i, 0, false);
    }
    Sprite whole = make(bench, key_of(bench, HOUSE, (Pose){0}));
    cr_expect(whole.shadow_box.width == 24 + 2 && whole.shadow[26 + 1] > 0, "its shadow is a part of its own");
    sprite_free(&whole);
    cr_expect_eq(art_overlay(bench->art, house, (Pose){.civ = BRITONS, .damage = 24}), 0);
    Image burning =
        picture_of(bench, art_overlay(bench->art, house, (Pose){.civ = BRITONS, .damage = 25, .phase = 0.1F}));
    expect_frame_at(bench->assets, &burning, 424, 2, 0, false, MIDDLE + 71, MIDDLE + 13);
    image_free(&burning);
    expect_frame(bench,
                 art_overlay(bench->art, house, (Pose){.civ = BRITONS, .animation = ANIMATION_DIE, .phase = 0.95F}), 73,
                 9, 0, false);
    expect_frame(bench, key_of(bench, HOUSE, (Pose){.animation = ANIMATION_DEAD}), 929, 0, 0, false);
}

static void check_walls_and_composites(const Bench *bench)
{
    // Along our y, along our x, round a corner, and along both diagonals.
    static const WallJoins JOINS[] = {0x44, 0x11, 0x05, 0x88, 0x22};
    for (uint32_t i = 0; i < COUNT_OF(JOINS); i++) {
        expect_frame(bench, key_of(bench, FORTIFIED_WALL, (Pose){.civ = TEUTONS, .colour = 1, .joins = JOINS[i]}), 2110,
                     i, 16, false);
    }
    expect_frame(bench, key_of(bench, STONE_WALL, (Pose){.joins = 0x11, .damage = 30}), 4172, 1, 0, false);
    Image centre = picture_of(bench, key_of(bench, TOWN_CENTER, (Pose){0}));
    expect_frame_at(bench->assets, &centre, 3596, 0, 0, false, MIDDLE, MIDDLE);
    expect_frame_at(bench->assets, &centre, 3594, 0, 0, false, MIDDLE, MIDDLE + 48);
    image_free(&centre);
    expect_frame(bench, key_of(bench, GALLEY, (Pose){.facing = DOWN + 256 - 48}), 4300, 3, 0, true);
    Sprite farm = make(bench, key_of(bench, FARM, (Pose){0}));
    cr_expect(farm.box.left == -3 * 48 - 1 && farm.box.top == -3 * 24 - 1 && farm.box.width == 3 * 96 + 3);
    sprite_free(&farm);
}

static void check_fallbacks(const Bench *bench)
{
    cr_expect_not(art_is_original(key_of(bench, KNIGHT, (Pose){0})));
    cr_expect_not(art_is_original(key_of(bench, MONK, (Pose){.animation = ANIMATION_WALK})));
    cr_expect_not(art_is_original(key_of(bench, FORTIFIED_WALL, (Pose){.civ = BRITONS})), "another architecture");
    Error fault;
    cr_expect_not(assets_take_fault(bench->assets, &fault));
    const Pose pose = {.facing = DOWN};
    Sprite damaged = make(bench, key_of(bench, ARCHER, pose));
    Sprite ours = make(bench, art_frame(bench->art, art_built_in_look(bench->art, look_of(bench, ARCHER)), pose));
    cr_assert(ours.box.width > 0 && memcmp(&damaged.box, &ours.box, sizeof ours.box) == 0);
    cr_expect_arr_eq(damaged.body, ours.body, sprite_box_area(ours.box) * sizeof(Rgba));
    cr_expect(assets_take_fault(bench->assets, &fault) &&
              strstr(fault.message, "sprite 8: row 7 of frame 0 is cut short") != NULL);
    cr_expect_not(assets_take_fault(bench->assets, &fault));
    sprite_free(&damaged);
    sprite_free(&ours);
}

static void check_icons_and_names(const Bench *bench)
{
    enum {
        LOOM = 22 // whose icon is the seventh
    };
    Sprite loom = make(bench, art_tech_icon(bench->art, LOOM, 50));
    cr_expect(loom.box.width == 50 && same_colour(loom.body[50 * 50 - 1], test_colour(bench->assets, FIRST_MARK + 6)));
    sprite_free(&loom);
    cr_expect(art_is_original(art_look_icon(bench->art, look_of(bench, KNIGHT), 40)));
    cr_expect_not(art_is_original(art_look_icon(bench->art, look_of(bench, HOUSE), 40)));

    Rules *rules = bench->assets->rules;
    cr_expect_str_eq(assets_unit_name(bench->assets, rules, ARCHER), "Bogenschütze");
    cr_expect_str_eq(assets_unit_name(bench->assets, rules, KNIGHT), "Knight");
    cr_expect_str_eq(assets_tech_name(bench->assets, rules, LOOM), "Webstuhl");
    cr_expect_str_eq(assets_civ_name(bench->assets, rules, BRITONS), "Briten");
    Names names[ARCHER + 1] = {[ARCHER] = {.shown = "Poacher"}};
    cr_expect_str_eq(assets_unit_name(bench->assets, &(Rules){.unit_names = names}, ARCHER), "Poacher");
}

static Bench bench_open(void)
{
    const FileSource pack = pack_source();
    Error error;
    Bench bench = {test_original_open(), art_load(&pack, &error)};
    art_use_original(bench.art, bench.assets);
    return bench;
}

static void bench_close(Bench *bench)
{
    art_destroy(bench->art);
    assets_close(bench->assets);
}

// One test, as opening the installation is most of the work.
Test(original_sprites, each_pose_shows_its_frame_of_the_original_or_else_ours)
{
    Bench bench = bench_open();
    check_angles_and_colours(&bench);
    check_the_life_of_a_house(&bench);
    check_walls_and_composites(&bench);
    check_fallbacks(&bench);
    check_icons_and_names(&bench);
    bench_close(&bench);
}

// Has a dot for every sprite that the data file could name.
static Assets *open_full_installation(Edition edition)
{
    enum {
        LAST_SPRITE = 5400
    };
    TestInstallation installation = {0};
    ByteWriter dot = test_slp_of_blocks(&(TestBlock){1, 1, 0, 0, SLP_PLAYER, 3}, 1);
    for (uint32_t id = 0; id <= LAST_SPRITE; id++) {
        test_archive_add(&installation.graphics, RESOURCE_SLP, id, dot.bytes, dot.size);
    }
    writer_free(&dot);
    test_archive_add_data(&installation.interface, RESOURCE_BINA, MAIN_PALETTE_ID, "genie/pal/50500.pal");
    test_installation_write(&installation, edition_title(edition), edition);
    Warnings warnings = {0};
    Error error;
    Install *install = install_open(edition_title(edition), NULL, &error);
    Assets *assets = assets_open(install, &warnings, &error);
    cr_expect(warnings.count == 3 && strstr(warnings.items[0].message, "has no Data/blendomatic.dat") != NULL);
    LIST_FREE(&warnings);
    install_close(install);
    return assets;
}

static void check_every_pose(const Bench *bench, uint8_t civ, UnitTypeId id)
{
    const UnitType *type = &bench->assets->rules->civs[civ].units[id];
    const bool is_made = type->kind >= UNIT_KIND_TRAINABLE && type->kind != UNIT_KIND_TREE && type->train_at != NO_ID &&
                         bench->assets->rules->unit_names[id].script[0] != '\0';
    for (Animation animation = 0; type->kind != UNIT_KIND_ABSENT && animation < ANIMATION_COUNT; animation++) {
        const Pose pose = {.animation = animation,
                           .phase = 0.99F,
                           .facing = (Angle)id,
                           .civ = civ,
                           .colour = 8,
                           .damage = (uint8_t)(id % 2 * 80),
                           .variant = UINT32_MAX};
        const FrameKey key = key_of(bench, id, pose);
        const bool is_shown = animation != ANIMATION_BUILD || type->kind == UNIT_KIND_BUILDING;
        if (is_made && is_shown && type->unit_class != CLASS_FARM && !art_is_original(key)) {
            cr_expect_fail("unit %d of civilisation %d has no picture for animation %d", id, civ, animation);
        }
        Sprite sprite = art_is_original(key) ? make(bench, key) : (Sprite){0};
        sprite_free(&sprite);
    }
}

// Whether it is finished or only being placed, its posts are drawn where the rules have them in our axes.
static void check_gates(const Bench *bench)
{
    const UnitType *types = bench->assets->rules->civs[BRITONS].units;
    uint32_t gates = 0;
    for (uint32_t id = 0; id < bench->assets->rules->unit_count; id++) {
        const UnitType *gate = types[id].stack_unit != NO_ID ? &types[types[id].stack_unit] : &types[id];
        if (gate->unit_class != CLASS_GATE || gate->annexes[0].unit == NO_ID) {
            continue;
        }
        const Distance *end = gate->annexes[0].offset;
        const PixelPoint post =
            project((MapPoint){(float)end[0].tiles / MILLI_ONE, (float)end[1].tiles / MILLI_ONE}, 0);
        Image image = picture_of(bench, key_of(bench, (int32_t)id, (Pose){.colour = 1}));
        cr_expect_gt(image.pixels[(MIDDLE + (int32_t)post.y) * SIDE + MIDDLE + (int32_t)post.x].a, 0, "gate %u", id);
        image_free(&image);
        gates++;
    }
    cr_expect_geq(gates, 24);
}

Test(long_original_sprites, a_whole_installation_has_a_picture_of_all_that_a_player_can_make)
{
    static const Edition EDITIONS[] = {EDITION_KINGS, EDITION_CONQUERORS_PATCHED};
    const FileSource pack = pack_source();
    for (size_t i = 0; i < COUNT_OF(EDITIONS); i++) {
        Error error;
        Bench bench = {open_full_installation(EDITIONS[i]), art_load(&pack, &error)};
        art_use_original(bench.art, bench.assets);
        for (uint32_t civ = 0; civ < bench.assets->rules->civ_count; civ++) {
            for (uint32_t id = 0; id < bench.assets->rules->unit_count; id++) {
                check_every_pose(&bench, (uint8_t)civ, (UnitTypeId)id);
            }
        }
        check_gates(&bench);
        cr_expect_not(assets_take_fault(bench.assets, &error));
        bench_close(&bench);
    }
}
