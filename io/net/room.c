#include "io/net/room.h"

#include "core/text.h"

// They come last, and only if there are any.
static void write_mods(ByteWriter *out, const ModTags *mods)
{
    for (const ModTag *mod = mods->items; mod < mods->items + mods->count; mod++) {
        write_text(out, mod->name);
        write_text(out, mod->version);
    }
}

static void read_mods(ByteReader *in, ModTags *mods)
{
    while (reader_left(in) > 0 && mods->count < MAX_MODS) {
        ModTag *mod = &mods->items[mods->count++];
        read_text(in, mod->name, sizeof mod->name);
        read_text(in, mod->version, sizeof mod->version);
        text_make_printable(mod->name);
        text_make_printable(mod->version);
    }
}

void room_write(ByteWriter *out, const Room *room)
{
    const uint8_t bytes[] = {room->phase, room->paused, room->humans, (uint8_t)room->guest_count, (uint8_t)room->you};
    write_bytes(out, bytes, sizeof bytes);
    write_varint(out, room->speed);
    write_varint(out, room->wait_seconds_left);
    write_varint(out, room->desyncs);
    write_text(out, room->settings);
    for (const Guest *guest = room->guests; guest < room->guests + room->guest_count; guest++) {
        const uint8_t marks[] = {guest->seat, guest->team, guest->ready, guest->admin, guest->present, guest->lagging};
        write_text(out, guest->name);
        write_text(out, guest->civ);
        write_bytes(out, marks, sizeof marks);
        write_varint(out, guest->ping_ms);
        write_varint(out, guest->rating);
    }
    write_mods(out, &room->mods);
}

static void read_guest(ByteReader *in, Guest *guest)
{
    read_text(in, guest->name, sizeof guest->name);
    read_text(in, guest->civ, sizeof guest->civ);
    text_make_printable(guest->name);
    text_make_printable(guest->civ);
    guest->seat = read_u8(in);
    guest->team = read_u8(in);
    guest->ready = read_u8(in) != 0;
    guest->admin = read_u8(in) != 0;
    guest->present = read_u8(in) != 0;
    guest->lagging = read_u8(in) != 0;
    guest->ping_ms = read_varint(in);
    guest->rating = read_varint(in);
    in->failed = in->failed || guest->seat > MAX_SEATS;
}

bool room_read(ByteReader *in, Room *room)
{
    Room read = {0};
    read.phase = read_u8(in);
    read.paused = read_u8(in) != 0;
    read.humans = read_u8(in);
    read.guest_count = read_u8(in);
    read.you = read_u8(in);
    read.speed = read_varint(in);
    read.wait_seconds_left = read_varint(in);
    read.desyncs = read_varint(in);
    read_text(in, read.settings, sizeof read.settings);
    text_make_printable(read.settings);
    if (read.phase > ROOM_ENDING || read.humans > MAX_SEATS || read.guest_count > MAX_MEMBERS ||
        read.you >= read.guest_count || read.speed == 0) {
        return false;
    }
    for (uint32_t i = 0; i < read.guest_count; i++) {
        read_guest(in, &read.guests[i]);
    }
    read_mods(in, &read.mods);
    if (!in->failed) {
        *room = read;
    }
    return !in->failed;
}
