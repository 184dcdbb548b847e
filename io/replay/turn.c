#include "io/replay/turn.h"

#include "sim/state/world.h"

static void write_point(ByteWriter *out, Point point)
{
    write_signed_varint(out, point.x);
    write_signed_varint(out, point.y);
}

static Point read_point(ByteReader *in)
{
    Point point;
    point.x = read_signed_varint(in);
    point.y = read_signed_varint(in);
    return point;
}

// Units go as steps from one to the next, which in a selection are small and alike.
void commands_write(ByteWriter *out, const CommandList *commands)
{
    write_varint(out, commands->commands.count);
    for (uint32_t i = 0; i < commands->commands.count; i++) {
        const Command *command = &commands->commands.items[i];
        const uint8_t bytes[] = {command->kind, command->player, command->other, command->queued};
        write_bytes(out, bytes, sizeof bytes);
        write_signed_varint(out, command->subject);
        write_signed_varint(out, command->amount);
        write_varint(out, command->target);
        write_point(out, command->at);
        write_point(out, command->to);
        write_varint(out, command->unit_count);
        Entity previous = NO_ENTITY;
        for (uint32_t k = 0; k < command->unit_count; k++) {
            const Entity unit = commands->units.items[command->first_unit + k];
            write_signed_varint(out, (int32_t)(unit - previous));
            previous = unit;
        }
    }
}

void commands_read(ByteReader *in, CommandList *commands)
{
    const uint32_t count = read_varint(in);
    in->failed = in->failed || count > MAX_TURN_COMMANDS - commands->commands.count;
    for (uint32_t i = 0; i < count && !in->failed; i++) {
        Command command = {.first_unit = commands->units.count};
        command.kind = read_u8(in);
        command.player = read_u8(in);
        command.other = read_u8(in);
        command.queued = read_u8(in) != 0;
        command.subject = read_signed_varint(in);
        command.amount = read_signed_varint(in);
        command.target = read_varint(in);
        command.at = read_point(in);
        command.to = read_point(in);
        command.unit_count = read_varint(in);
        if (command.unit_count > reader_left(in) || command.unit_count > MAX_TURN_UNITS - commands->units.count) {
            in->failed = true;
            return;
        }
        Entity unit = NO_ENTITY;
        for (uint32_t k = 0; k < command.unit_count; k++) {
            unit += (Entity)read_signed_varint(in);
            LIST_PUSH(&commands->units, unit);
        }
        LIST_PUSH(&commands->commands, command);
    }
}

void turn_write(ByteWriter *out, const TurnRecord *turn)
{
    write_u32(out, turn->tick);
    write_u8(out, (uint8_t)turn->ticks);
    write_u64(out, turn->hash);
    write_u16(out, turn->computers);
    commands_write(out, &turn->commands);
}

bool turn_read(ByteReader *in, TurnRecord *turn)
{
    turn->tick = read_u32(in);
    turn->ticks = read_u8(in);
    turn->hash = read_u64(in);
    turn->computers = read_u16(in);
    command_list_clear(&turn->commands);
    commands_read(in, &turn->commands);
    in->failed = in->failed || turn->ticks == 0 || turn->tick % TICKS_PER_TURN + turn->ticks > TICKS_PER_TURN;
    return !in->failed;
}

PlayerMask world_computers(const World *world)
{
    PlayerMask computers = 0;
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        computers |= world->players[seat].computer ? player_bit(seat) : 0;
    }
    return computers;
}

void turn_run_tick(const TurnRecord *turn, World *world, const Publisher *publisher, Worker *worker)
{
    CHECK(turn_holds(turn, world->tick));
    for (PlayerId seat = 1; seat <= world->setup.seat_count; seat++) {
        world->players[seat].computer = (turn->computers & player_bit(seat)) != 0;
    }
    world_tick(world, world->tick == turn->tick ? &turn->commands : NULL, publisher, worker);
}
