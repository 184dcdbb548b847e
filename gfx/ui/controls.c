#include "gfx/ui/controls.h"

#include "gfx/ui/keeping.h"
#include "gfx/ui/menus/menu.h"
#include "gfx/ui/picking.h"
#include "gfx/ui/placing.h"
#include "gfx/ui/screen.h"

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

void controls_finish_aim(Game *game)
{
    if (!game_shift(game) && !subgroups_active(&game->subgroups)) {
        controls_cancel(game);
    }
}

void controls_command(Game *game, Command command)
{
    const Selection *selection = &game->selection;
    const bool leader_only = command.kind == COMMAND_CANCEL || (command.kind == COMMAND_DELETE && !game_shift(game));
    if (!command_names_units(command.kind)) {
        match_command(game->match, command, NULL, 0);
    } else if (game_commands_selection(game)) {
        match_command(game->match, command, leader_only ? &selection->leader : selection->members.items,
                      leader_only ? 1 : selection->members.count);
    } else {
        return;
    }
    game->has_unsaved_orders = true;
    notices_log(&game->notices, "command: %s", command_kind_name(command.kind));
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
        audio_cue_unit(game->shell->audio, AUDIO_ORDER, snapshot_find(game->snapshot, game->selection.leader)->figure);
        const bool warlike = kind == COMMAND_ATTACK_MOVE || kind == COMMAND_PATROL || kind == COMMAND_ATTACK_GROUND ||
                             is_hostile(game, target);
        game->flash = (Flash){at, target, warlike ? ALARM : (Rgba){130, 255, 110, 255}, FLASH_SECONDS};
    }
}

void controls_interact(Game *game, Point at, Entity target)
{
    const UnitView *leader = snapshot_find(game->snapshot, game->selection.leader);
    if (leader != NULL && figure_is_building(leader->figure)) {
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
    const bool at_place = kind == COMMAND_ATTACK_MOVE || kind == COMMAND_PATROL || kind == COMMAND_ATTACK_GROUND ||
                          kind == COMMAND_UNLOAD;
    if (kind == COMMAND_SPAWN) {
        controls_command(game, (Command){.kind = COMMAND_SPAWN,
                                         .other = game->spawn.other,
                                         .subject = game->aim.subject,
                                         .amount = game->spawn.amount,
                                         .at = at});
        return;
    }
    if (kind == COMMAND_FLARE) {
        controls_command(game, (Command){.kind = COMMAND_FLARE, .at = at});
    } else if (kind == COMMAND_ATTACK_MOVE && is_hostile(game, target)) {
        order_at(game, COMMAND_ATTACK, at, target);
    } else {
        order_at(game, kind, at, at_place ? NO_ENTITY : target);
    }
    controls_finish_aim(game);
}

static void change_speed(Game *game, int32_t direction)
{
    static const double SPEEDS[] = {0.25, 0.5, 1, NORMAL_SPEED, 2, 3, 4, 8, 16};
    const double old_speed = game->speed;
    if (game->options.liaison != NULL) {
        notices_say(&game->notices, CREAM, game_text(game, "notice.hosts-speed"));
        return;
    }
    for (size_t i = 0; i < COUNT_OF(SPEEDS); i++) {
        const double speed = SPEEDS[direction > 0 ? COUNT_OF(SPEEDS) - 1 - i : i];
        game->speed = (direction > 0 ? speed > old_speed : speed < old_speed) ? speed : game->speed;
    }
    game_send_pace(game);
    notices_say(&game->notices, CREAM, GAME_TEXT(game, "notice.speed", phrase_format("%g", game->speed).chars));
}

static void flip(Game *game, Switch which)
{
    int32_t *values = game->shell->settings.values;
    switch (which) {
    case SWITCH_PAUSE:
        if (game->options.liaison != NULL) {
            company_say(game, game->paused ? "/resume" : "/pause");
            break;
        }
        game->paused = !game->paused;
        game_send_pace(game);
        notices_log(&game->notices, game->paused ? "paused" : "resumed");
        break;
    case SWITCH_SCORES:
        game->shows_scores = !game->shows_scores;
        break;
    case SWITCH_MINIMAP:
        game->minimap.mode = (game->minimap.mode + 1) % MINIMAP_MODE_COUNT;
        notices_say(&game->notices, CREAM, game_item(game, "notice.minimap", game->minimap.mode).chars);
        break;
    case SWITCH_TIMINGS:
        game->shows_overlay = !game->shows_overlay;
        (game->shows_overlay ? trace_start : trace_stop)(jobs_trace(game->studio->jobs));
        break;
    case SWITCH_RANGE_RINGS:
        values[PREFER_RANGE_RINGS] = !values[PREFER_RANGE_RINGS];
        keeping_save_settings(game);
        break;
    case SWITCH_FULL_SCREEN:
        values[PREFER_FULL_SCREEN] = !display_is_full_screen(&game->studio->display);
        display_set_full_screen(&game->studio->display, values[PREFER_FULL_SCREEN] != 0);
        keeping_save_settings(game);
        break;
    }
}

static void look_at_alert(Game *game, int32_t line)
{
    Point at;
    if (line >= 0) {
        game_look_at(game, game->notices.lines[line].at);
    } else if (notices_next_alert(&game->notices, &at)) {
        game_look_at(game, at);
    }
}

static void reload_scripts(Game *game)
{
    uint32_t count = 0;
    Error error;
    if (game->options.liaison != NULL || game->options.replay.watched) {
        notices_say(&game->notices, CREAM, game_text(game, "notice.not-reloaded"));
    } else if (launch_reload_scripts(game->options.launch, &count, NULL, &error)) {
        notices_say(&game->notices, CREAM, GAME_TEXT(game, "notice.reloaded", NUMBER(count)));
    } else {
        notices_say(&game->notices, ALARM, error.message)->left = COMPLAINT_SECONDS;
    }
}

static void perform_on_view(Game *game, Control control)
{
    const UnitView *leader = snapshot_find(game->snapshot, game->selection.leader);
    Camera *camera = &game->stage.camera;
    if (control.kind == CONTROL_LOOK && leader != NULL) {
        game_look_at(game, leader->at);
    } else if (control.kind == CONTROL_ALERT) {
        look_at_alert(game, control.subject);
    } else if (control.kind == CONTROL_ZOOM) {
        camera_zoom_at(camera, camera_next_zoom(camera, control.subject), box_centre(game->layout.field));
    }
}

static void perform_on_replay(Game *game, Control control)
{
    if (control.kind == CONTROL_SEEK) {
        game->handover.tick = control.subject >= 0 ? (Tick)control.subject : timeline_pointed_tick(game);
    } else {
        game->handover.seat = (PlayerId)control.subject;
    }
    game->exit = control.kind == CONTROL_TAKE_OVER ? EXIT_TO_SEAT : EXIT_TO_SAME;
}

static void perform_on_match(Game *game, Control control)
{
    switch (control.kind) {
    case CONTROL_SPEED:
        change_speed(game, control.subject);
        break;
    case CONTROL_SWITCH:
        flip(game, (Switch)control.subject);
        break;
    case CONTROL_DIALOG:
        menu_open(game, (Dialog)control.subject);
        break;
    case CONTROL_SAVE:
        keeping_save_match(game, game->options.title);
        break;
    case CONTROL_SEEK:
    case CONTROL_VIEWPOINT:
    case CONTROL_TAKE_OVER:
        perform_on_replay(game, control);
        break;
    case CONTROL_WAIT:
        company_say(game, phrase_format("/wait %d", control.subject).chars);
        break;
    case CONTROL_RELOAD_AI:
        reload_scripts(game);
        break;
    case CONTROL_TRACE:
        if (game->options.recorder != NULL) {
            trace_recorder_capture(game->options.recorder);
            notices_say(&game->notices, CREAM,
                        GAME_TEXT(game, "notice.trace", trace_recorder_path(game->options.recorder)));
        }
        break;
    default:
        perform_on_view(game, control);
        break;
    }
}

static void perform_on_selection(Game *game, Control control)
{
    switch (control.kind) {
    case CONTROL_SELECT:
    case CONTROL_SELECT_KIND:
        pick_among(game, (Entity)control.subject, control.kind == CONTROL_SELECT_KIND);
        break;
    case CONTROL_GO_TO:
        pick_and_look(game, (Entity)control.subject);
        break;
    case CONTROL_VISIT:
        pick_next(game, control.subject);
        break;
    case CONTROL_SPLIT:
        pick_split(game, (Split)control.subject);
        break;
    case CONTROL_STEP:
        pick_subgroup(game, control.subject);
        break;
    default:
        perform_on_match(game, control);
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
        game->aim = game_is_playing(game) ? control : game->aim;
        break;
    case CONTROL_PLACE:
    case CONTROL_RING:
        placing_begin(game, control);
        break;
    case CONTROL_TURN:
        placing_turn(game);
        break;
    case CONTROL_PAGE:
        controls_cancel(game);
        game->page = (CardPage)control.subject;
        break;
    default:
        perform_on_selection(game, control);
        break;
    }
}
