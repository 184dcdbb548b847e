#include "gfx/ui/controls.h"

#include "gfx/ui/card.h"

#define FLASH_SECONDS 0.9F

enum {
    SHIFT_AMOUNT = 5
};

void controls_cancel(Game *game)
{
    game->aim = (Control){0};
    game->page = PAGE_ORDERS;
    if (game->pointer.drag == DRAG_WALL) {
        game->pointer.drag = DRAG_NONE;
    }
}

void controls_command(Game *game, Command command)
{
    const Selection *selection = &game->selection;
    const bool leader_only = command.kind == COMMAND_CANCEL || (command.kind == COMMAND_DELETE && !game_shift(game));
    if (!game_commands_selection(game)) {
        return;
    }
    if (leader_only) {
        match_command(game->match, command, &selection->leader, 1);
    } else {
        match_command(game->match, command, selection->members.items, selection->members.count);
    }
}

static bool is_hostile(const Game *game, Entity target)
{
    const UnitView *unit = snapshot_find(game->snapshot, target);
    const PlayerMask allies = game->snapshot->players[game->snapshot->viewer].allies;
    return unit != NULL && unit->owner != GAIA && (allies & player_bit(unit->owner)) == 0;
}

static void order_at(Game *game, CommandKind kind, Point at, Entity target)
{
    if (game_commands_selection(game)) {
        controls_command(game,
                         (Command){.kind = (uint8_t)kind, .queued = game_shift(game), .target = target, .at = at});
        const bool warlike = kind == COMMAND_ATTACK_MOVE || kind == COMMAND_PATROL || is_hostile(game, target);
        game->flash = (Flash){at, target, warlike ? ALARM : (Rgba){130, 255, 110, 255}, FLASH_SECONDS};
    }
}

void controls_interact(Game *game, Point at, Entity target)
{
    const UnitView *leader = snapshot_find(game->snapshot, game->selection.leader);
    if (leader != NULL && figure_is_fixed(leader->figure)) {
        const bool shoots = figure_has(leader->figure, TRAIT_ARMED) && is_hostile(game, target);
        order_at(game, shoots ? COMMAND_ATTACK : COMMAND_RALLY, at, target);
    } else if (target == NO_ENTITY || target == game->selection.leader) {
        order_at(game, COMMAND_MOVE, at, NO_ENTITY);
    } else {
        order_at(game, (game->modifiers & KMOD_ALT) != 0 ? COMMAND_GARRISON : COMMAND_INTERACT, at, target);
    }
}

void controls_aim(Game *game, Point at, Entity target)
{
    const CommandKind kind = game->aim.command;
    if (kind == COMMAND_ATTACK_MOVE && is_hostile(game, target)) {
        order_at(game, COMMAND_ATTACK, at, target);
    } else {
        order_at(game, kind, at, kind == COMMAND_ATTACK_MOVE || kind == COMMAND_PATROL ? NO_ENTITY : target);
    }
    if (!game_shift(game)) {
        controls_cancel(game);
    }
}

static void begin_selecting(Game *game)
{
    if (!game_shift(game) && !game_control(game)) {
        selection_clear(&game->selection);
    }
}

void controls_select_clicked(Game *game, Entity entity, bool double_click)
{
    const Stage *stage = &game->stage;
    const UnitView *clicked = snapshot_find(game->snapshot, entity);
    begin_selecting(game);
    if (double_click && clicked != NULL) {
        for (uint32_t i = 0; i < stage->props.list.count; i++) {
            const Prop *prop = &stage->props.list.items[i];
            const UnitView *unit = snapshot_find(game->snapshot, prop->entity);
            if (unit != NULL && unit->owner == clicked->owner && figures_alike(unit->figure, clicked->figure)) {
                selection_add(&game->selection, unit->id);
            }
        }
    } else if (entity != NO_ENTITY) {
        selection_toggle(&game->selection, entity);
    }
    game_selected(game);
}

// Gives how many it added.
static uint32_t add_within(Game *game, Box box, uint32_t wanted_traits, uint32_t unwanted_traits)
{
    const Snapshot *snapshot = game->snapshot;
    uint32_t added = 0;
    for (uint32_t i = 0; i < snapshot->units.count; i++) {
        const UnitView *unit = &snapshot->units.items[i];
        if (unit->id == NO_ENTITY || unit->owner == GAIA ||
            (unit->owner != snapshot->viewer && snapshot->viewer != GAIA) || unit->status == STATUS_CARCASS ||
            !figure_has(unit->figure, wanted_traits) || figure_has(unit->figure, unwanted_traits)) {
            continue;
        }
        // From its foot up to its chest.
        const PixelPoint foot = stage_project(&game->stage, unit->at);
        if (box_overlaps(box, (Box){foot.x - 4, foot.y - TILE_PIXELS_HIGH / 2.0F, 8, TILE_PIXELS_HIGH / 2.0F})) {
            selection_add(&game->selection, unit->id);
            added++;
        }
    }
    return added;
}

void controls_select_within(Game *game, Box box)
{
    begin_selecting(game);
    if (add_within(game, box, TRAIT_MOBILE, TRAIT_ANIMAL) == 0 && add_within(game, box, TRAIT_ANIMAL, 0) == 0) {
        add_within(game, box, TRAIT_BUILDING, TRAIT_FARM);
    }
    game_selected(game);
}

static bool is_visited(const Game *game, const UnitView *unit, Visit visit, SDL_Keycode key)
{
    const PlayerId seat = game_shown_seat(game);
    if (unit->id == NO_ENTITY || unit->owner != seat || unit->status != STATUS_ACTIVE) {
        return false;
    }
    switch (visit) {
    case VISIT_IDLE_WORKER:
        return unit_is_idle_worker(unit, seat);
    case VISIT_IDLE_SOLDIER:
        return unit->idle && figure_has(unit->figure, TRAIT_SOLDIER);
    default:
        return figure_is_fixed(unit->figure) && building_key(game->options.rules, unit->figure) == key;
    }
}

void controls_visit(Game *game, Visit visit, SDL_Keycode key)
{
    const UnitView *next = NULL;
    for (uint32_t i = 0; i < game->snapshot->units.count; i++) {
        const UnitView *unit = &game->snapshot->units.items[i];
        if (!is_visited(game, unit, visit, key)) {
            continue;
        }
        if (next == NULL) {
            selection_clear(&game->selection);
        }
        if (game_shift(game)) {
            selection_add(&game->selection, unit->id);
        }
        // The differences wrap, so the lowest id follows the highest.
        if (next == NULL || unit->id - game->last_visited - 1 < next->id - game->last_visited - 1) {
            next = unit;
        }
    }
    if (next != NULL) {
        game->last_visited = next->id;
        selection_add(&game->selection, next->id);
        game_selected(game);
        if (!game_shift(game)) {
            game_look_at(game, next->at);
        }
    }
}

void controls_look_at_selection(Game *game)
{
    const UnitView *leader = snapshot_find(game->snapshot, game->selection.leader);
    if (leader != NULL) {
        game_look_at(game, leader->at);
    }
}

void controls_change_speed(Game *game, int32_t direction)
{
    static const double SPEEDS[] = {0.25, 0.5, 1, NORMAL_SPEED, 2, 3, 4, 8, 16};
    const double old_speed = game->speed;
    for (size_t i = 0; i < COUNT_OF(SPEEDS); i++) {
        const double speed = SPEEDS[direction > 0 ? COUNT_OF(SPEEDS) - 1 - i : i];
        game->speed = (direction > 0 ? speed > old_speed : speed < old_speed) ? speed : game->speed;
    }
    game_send_pace(game);
    notices_say(&game->notices, CREAM, "Speed %g", game->speed);
}

static void begin_placing(Game *game, Control control)
{
    const Inspection *leader = &game->snapshot->inspection;
    const int64_t *stock = game->snapshot->players[game->snapshot->viewer].stock;
    for (const Offer *offer = leader->offers; offer < leader->offers + leader->offer_count; offer++) {
        if (offer->subject != control.subject) {
            continue;
        }
        for (uint32_t i = 0; i < STOCK_COUNT; i++) {
            if (stock[i] < offer->price[i]) {
                notices_say(&game->notices, ALARM, "%s", refusal_text((Refusal)(REFUSED_FOOD + i)));
                return;
            }
        }
        game->aim = control;
        game->placing = *offer;
    }
}

// A click on a portrait keeps it, or those like it; with Shift or Ctrl it drops them instead.
static void narrow_selection(Game *game, Entity entity, bool by_kind)
{
    const UnitView *chosen = snapshot_find(game->snapshot, entity);
    Members *members = &game->selection.members;
    uint32_t kept = 0;
    for (uint32_t i = 0; chosen != NULL && i < members->count; i++) {
        const UnitView *unit = snapshot_find(game->snapshot, members->items[i]);
        const bool meant = unit == chosen || (by_kind && unit != NULL && figures_alike(unit->figure, chosen->figure));
        if (meant != (game_shift(game) || game_control(game))) {
            members->items[kept++] = members->items[i];
        }
    }
    members->count = chosen != NULL ? kept : members->count;
    game_selected(game);
}

static void open_dialog(Game *game, Dialog dialog)
{
    if (dialog == DIALOG_LOAD) {
        save_list_free(&game->saves);
        game->saves = save_folder_list();
        game->first_save_shown = 0;
    }
    game->dialog = dialog == DIALOG_NONE && game->options.backdrop ? DIALOG_TITLE : dialog;
    game->dialog_choice = 0;
    game->pointer.drag = DRAG_NONE;
    game->hotspots.count = 0;
    game_send_pace(game);
}

static void perform_on_match(Game *game, Control control)
{
    switch (control.kind) {
    case CONTROL_PAUSE:
        game->paused = !game->paused;
        game_send_pace(game);
        break;
    case CONTROL_SAVE:
        if (!game->saving) {
            game->saving = true;
            match_request_save(game->match);
        }
        open_dialog(game, DIALOG_NONE);
        break;
    case CONTROL_RESIGN:
        match_command(game->match, (Command){.kind = COMMAND_RESIGN}, NULL, 0);
        game->paused = false;
        open_dialog(game, DIALOG_NONE);
        break;
    case CONTROL_LOAD:
        game->chosen_save = game->saves.items[control.subject].path;
        game->exit = EXIT_TO_LOAD;
        break;
    case CONTROL_TURN_PAGE:
        game->first_save_shown = (uint32_t)control.subject;
        break;
    case CONTROL_LEAVE:
        game->exit = (Exit)control.subject;
        break;
    default:
        break;
    }
}

void controls_perform(Game *game, Control control)
{
    switch (control.kind) {
    case CONTROL_COMMAND:
        controls_command(game, (Command){.kind = (uint8_t)control.command,
                                         .subject = control.subject,
                                         .amount = game_shift(game) ? SHIFT_AMOUNT : 1});
        break;
    case CONTROL_AIM:
        game->aim = control;
        break;
    case CONTROL_PLACE:
        begin_placing(game, control);
        break;
    case CONTROL_PAGE:
        controls_cancel(game);
        game->page = (CardPage)control.subject;
        break;
    case CONTROL_SELECT:
    case CONTROL_SELECT_KIND:
        narrow_selection(game, (Entity)control.subject, control.kind == CONTROL_SELECT_KIND);
        break;
    case CONTROL_IDLE_WORKER:
        controls_visit(game, VISIT_IDLE_WORKER, 0);
        break;
    case CONTROL_DIALOG:
        open_dialog(game, (Dialog)control.subject);
        break;
    default:
        perform_on_match(game, control);
        break;
    }
}
