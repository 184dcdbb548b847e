// What peers send, fed to a host. Each record of the input is something that happens on one of four lines.
// Reader: io/net/host.c io/net/host_door.c io/net/host_requests.c io/net/host_match.c io/net/host_keeping.c
// Reader: io/net/history.c
#include "io/net/host.h"
#include "io/file.h"
#include "io/revision.h"
#include "tests/fuzz/damage.h"
#include "tests/fuzz/play.h"
#include "tests/fuzz/records.h"
#include "tests/fuzz/stand_ins/fake_wire.h"

#include <string.h>

// The low bits of a record's kind are its line.
typedef enum Deed {
    DEED_SEND,     // the body is the message
    DEED_SAY,      // the body is the text
    DEED_JOIN,     // whether it spectates, its token, and its name; the greeting is signed properly
    DEED_OPEN,     // or, if the line is open, close it
    DEED_WAIT,     // so many tenths of a second
    DEED_EVIDENCE, // a tick, and damage to a state
    DEED_ROSTER,   // first of all: the roster of a match to be resumed
    DEED_COUNT
} Deed;

enum {
    MOST_RECORDS = 64
};

static const char SCENE[] = "size 16\nvictory conquest\nput 1 villager 3 3\nput 2 knight 12 12\nput 3 house 12 3\n";

// The linker puts this in the place of autosaving, which would wait for the disk after every input.
char *save_nothing(Host *host) __asm__("__wrap_host_keeping_save");

char *save_nothing(Host *host)
{
    (void)host;
    return NULL;
}

static void add(ByteWriter *input, Deed deed, uint32_t line, const char *body, size_t size)
{
    record_add(input, (uint8_t)(deed * FAKE_LINES + line), body, size);
}

static void sow_meeting(const char *const *words, bool plays)
{
    ByteWriter input = {0};
    add(&input, DEED_JOIN, 0, "\0\1Ann", 5);
    add(&input, DEED_JOIN, 1, "\0\2Ann", 5);
    add(&input, DEED_JOIN, 2, "\1\3Cy", 4);
    for (uint32_t line = 0; plays && line < 2; line++) {
        add(&input, DEED_SAY, line, "/ready", 6);
    }
    if (plays) {
        ByteWriter orders = message_begin(MESSAGE_ORDERS);
        play_write_orders(&orders, 1);
        record_add_written(&input, DEED_SEND, &orders);
        add(&input, DEED_WAIT, 0, "\2", 1);
        add(&input, DEED_SEND, 0, "\x0B\x08\0\0\0\1", 6);
        add(&input, DEED_EVIDENCE, 1, "\x08", 1);
    }
    add(&input, DEED_OPEN, 1, "", 0);
    for (; *words != NULL; words++) {
        add(&input, DEED_SAY, 0, *words, strlen(*words));
    }
    add(&input, DEED_WAIT, 0, "\x70", 1);
    add(&input, DEED_JOIN, 3, "\0\2Bo", 4);
    fuzz_seed_written(&input);
}

static void sow(void)
{
    sow_meeting((const char *const[]){"hi", "/civ celts", "/team 2", "/seat 2", "/to Cy hi", "/ready no", NULL}, false);
    sow_meeting((const char *const[]){"/set humans 3", "/set seed 4", "/give 2 Cy", "/kick 2", NULL}, false);
    sow_meeting((const char *const[]){"/pause", "/resume", "/allies hi", "/wait 0", "/give 2 Cy", "/kick Cy", NULL},
                true);
    sow_meeting((const char *const[]){"/wait 0", "a", "b", "c", "d", "e", "f", NULL}, true);
    ByteWriter input = {0};
    add(&input, DEED_ROSTER, 0, "\1\1\6a.save\3Ann0123456789abcdef0123456789abcdef", 45);
    add(&input, DEED_OPEN, 0, "", 0);
    add(&input, DEED_SEND, 0, "\x08\1\0\0\0\1x", 7);
    fuzz_seed_written(&input);
}

static void check_line(void *context, const char *line)
{
    (void)context;
    Error printed;
    (void)snprintf(printed.message, sizeof printed.message, "-%s", line);
    (void)fuzz_judge(strlen(line) >= sizeof printed.message - 1, &printed);
}

static bool set_seed(void *context, const char *name, const char *value, Error *error)
{
    LaunchOptions *setup = context;
    return (strcmp(name, "seed") == 0 && word_to_integer(word_from(value), &setup->seed)) ||
           error_at(error, name, 0, "cannot be '%s'", value);
}

static void write_body_as_text(ByteWriter *message, const ByteReader *body)
{
    write_varint(message, (uint32_t)reader_left(body));
    write_bytes(message, reader_rest(body).bytes, reader_left(body));
}

static ByteWriter greet(const Line *line, ByteReader *body)
{
    const bool spectates = read_u8(body) != 0;
    const Secret token = {{read_u8(body)}};
    const Secret proof = password_proof(&(Secret){{0}}, &line->nonce);
    const Secret key = token_public_key(&token);
    const Signature signature = token_sign(&token, &line->nonce);
    ByteWriter hello = message_begin(MESSAGE_HELLO);
    write_u32(&hello, PROTOCOL_VERSION);
    write_text(&hello, ENGINE_REVISION);
    write_u64(&hello, 0);
    write_body_as_text(&hello, body);
    write_u8(&hello, spectates);
    write_varint(&hello, 0);
    write_bytes(&hello, &proof, sizeof proof);
    write_bytes(&hello, &key, sizeof key);
    write_bytes(&hello, &signature, sizeof signature);
    return hello;
}

static ByteWriter forge(Deed deed, const Line *line, ByteReader *body)
{
    ByteWriter message = {0};
    if (deed == DEED_JOIN) {
        message = greet(line, body);
    } else if (deed == DEED_SAY) {
        message = message_begin(MESSAGE_SAY);
        write_body_as_text(&message, body);
    } else if (deed == DEED_EVIDENCE) {
        message = message_begin(MESSAGE_EVIDENCE);
        write_u32(&message, read_varint(body));
        ByteWriter state = damage_apply(play_busy_state(MOMENT_EARLY), reader_rest(body));
        write_bytes(&message, state.bytes, state.size);
        writer_free(&state);
    } else {
        write_bytes(&message, body->bytes, body->size);
    }
    return message;
}

static void act(Host *host, Record *record)
{
    const Deed deed = (Deed)(record->kind / FAKE_LINES % DEED_COUNT);
    Line *line = fake_line(record->kind);
    fake_clock_advance(deed == DEED_WAIT ? 100U * read_u8(&record->body) : 50);
    if (deed == DEED_OPEN || (deed == DEED_JOIN && !line->open)) {
        fake_wire_bring(line->open ? NEWS_CLOSED : NEWS_OPENED, line, NULL);
        (void)host_serve(host);
    }
    ByteWriter message = forge(deed, line, &record->body);
    if (deed != DEED_OPEN && deed != DEED_WAIT) {
        fake_wire_bring(NEWS_MESSAGE, line, &message);
    }
    (void)host_serve(host);
    writer_free(&message);
}

static bool lay_roster(Input input)
{
    ByteReader in = input_reader(input);
    Record first;
    Error error;
    if (!record_take(&in, &first) || first.kind / FAKE_LINES != DEED_ROSTER) {
        return false;
    }
    fuzz_require(folder_create(fuzz_path("muster/host-0").chars, &error), &error);
    (void)fuzz_file("muster/host-0/roster", reader_rest(&first.body));
    return true;
}

static void run(Input input)
{
    const FuzzPath scene = fuzz_file("host.scene", (Input){(const uint8_t *)SCENE, sizeof SCENE - 1});
    const FuzzPath nowhere = fuzz_path("missing/host.replay");
    LaunchOptions setup = launch_defaults();
    setup.scenario = scene.chars;
    for (PlayerId seat = 1; seat <= 3; seat++) {
        setup.ai[seat] = "random";
    }
    const HostOptions options = {.setup = &setup,
                                 .humans = 2,
                                 .speed = 1500,
                                 .length_ms = 700,
                                 .wait_seconds = 5,
                                 .resumes = lay_roster(input),
                                 .autosave_seconds = 3600,
                                 .record = nowhere.chars,
                                 .context = &setup,
                                 .log = check_line,
                                 .set = set_seed};
    Error error = {""};
    Host *host = host_open(&options, play_worker(), NULL, &error);
    if (!fuzz_judge(host != NULL, &error)) {
        return;
    }
    ByteReader in = input_reader(input);
    Record record;
    for (uint32_t i = 0; i < MOST_RECORDS && record_take(&in, &record); i++) {
        act(host, &record);
    }
    host_close(host);
}

const FuzzTarget FUZZ_TARGET = {sow, run, records_mutate, 2048};
