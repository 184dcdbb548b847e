// A host's autosaves, and the roster beside them that says whose token had which seat. The roster goes when the match
// ends, so that only an unfinished one is resumed.
#include "io/file.h"
#include "io/net/host_parts.h"
#include "io/path_name.h"
#include "io/replay/shelf.h"
#include "io/save.h"

#include <stdio.h>
#include <string.h>

#define ROSTER_NAME "roster"

enum {
    ROSTER_VERSION = 1,
    MAX_ROSTER_BYTES = 4096
};

static bool read_roster(Host *host, const ByteWriter *file)
{
    ByteReader in = {.bytes = file->bytes, .size = file->size};
    char save[256];
    const uint8_t version = read_u8(&in);
    const uint8_t humans = read_u8(&in);
    read_text(&in, save, sizeof save);
    Member members[MAX_SEATS] = {0};
    in.failed = in.failed || version != ROSTER_VERSION || humans < 1 || humans > MAX_SEATS || !path_stays_inside(save);
    for (PlayerId seat = 1; seat <= humans && !in.failed; seat++) {
        Member *member = &members[seat - 1];
        read_text(&in, member->guest.name, sizeof member->guest.name);
        text_make_printable(member->guest.name);
        const uint8_t *key = read_bytes(&in, SECRET_BYTES);
        if (key != NULL && member->guest.name[0] != '\0') {
            memcpy(member->key.bytes, key, SECRET_BYTES);
            member->exists = true;
            member->guest.seat = seat;
            member->arrival = ++host->arrivals;
        }
    }
    if (!in.failed) {
        memcpy(host->members, members, sizeof members);
        host->options.humans = humans;
        host->resumed = path_join(host->folder, save);
    }
    return !in.failed;
}

void host_keeping_open(Host *host, Warnings *warnings)
{
    char name[32];
    (void)snprintf(name, sizeof name, "host-%u", host_port(host));
    char *state = path_user_folder(USER_STATE);
    host->folder = state != NULL ? path_join(state, name) : NULL;
    memory_free(state);
    if (host->folder == NULL || !host->options.resumes) {
        return;
    }
    char *path = path_join(host->folder, ROSTER_NAME);
    ByteWriter file = {0};
    Error error;
    if (file_read(path, MAX_ROSTER_BYTES, &file, &error)) {
        if (read_roster(host, &file)) {
            host_log(host, "the match goes on from %s once its players are back", host->resumed);
        } else {
            warn_at(warnings, path, 0,
                    "damaged, so a new match is set up; the autosaves beside it can be hosted with --load");
        }
    }
    writer_free(&file);
    memory_free(path);
}

static bool write_roster(Host *host, const char *save, Error *error)
{
    ByteWriter roster = {0};
    write_u8(&roster, ROSTER_VERSION);
    write_u8(&roster, (uint8_t)host->options.humans);
    write_text(&roster, strrchr(save, '/') + 1);
    for (PlayerId seat = 1; seat <= host->options.humans; seat++) {
        const Member *member = host_member_at(host, seat);
        write_text(&roster, member != NULL ? member->guest.name : "");
        write_bytes(&roster, member != NULL ? &member->key : &(Secret){{0}}, SECRET_BYTES);
    }
    char *path = path_join(host->folder, ROSTER_NAME);
    const bool written = file_write(path, roster.bytes, roster.size, error);
    memory_free(path);
    writer_free(&roster);
    return written;
}

char *host_keeping_save(Host *host)
{
    if (host->folder == NULL) {
        return NULL;
    }
    Error error;
    ByteWriter contents = save_capture(host->launch.world);
    char *path = shelf_autosave(host->folder, &contents, &error);
    writer_free(&contents);
    if (path != NULL && write_roster(host, path, &error)) {
        host_log(host, "saved tick %u as %s", host->launch.world->tick, path);
    } else {
        host_log(host, "not saved: %s", error.message);
    }
    return path;
}

void host_keeping_note_end(const Host *host)
{
    if (host->folder != NULL) {
        char *path = path_join(host->folder, ROSTER_NAME);
        (void)remove(path);
        memory_free(path);
    }
}
