#include "io/net/wire.h"

#include "core/words.h"
#include "io/net/protocol.h"

#include <enet/enet.h>
#include <errno.h>
#include <string.h>
#include <zstd.h>

enum {
    PIECE_BYTES = 16 << 10, // of the stream, in one ENet packet
    MAX_BACKLOG_BYTES = 4 << 20,
    WINDOW_LOG = 18,
    LENGTH_BYTES = 4,
    LEAST_SILENCE_MS = 10000, // before a line counts as lost
    MOST_SILENCE_MS = 15000,
    DIALLING_MS = 8000,
    GOODBYE_MS = 600,
    POLL_MS = 10
};

struct Line {
    ENetPeer *peer;
    void *owner;
    ZSTD_CCtx *packer;
    ZSTD_DCtx *unpacker;
    ByteWriter inbox; // the message that is arriving, with its length
    size_t limit;
    bool deaf;
};

struct Wire {
    ENetHost *host;
    uint64_t traffic;
    // The packet that is being read.
    ENetPacket *packet;
    ZSTD_inBuffer unread;
    Line *reading;
    Line *closed;
    bool delivered; // the inbox of `reading` has been given out
};

static Line *line_create(ENetPeer *peer)
{
    Line *line = memory_alloc(1, sizeof *line);
    *line =
        (Line){.peer = peer, .packer = ZSTD_createCCtx(), .unpacker = ZSTD_createDCtx(), .limit = MAX_GREETING_BYTES};
    CHECK(line->packer != NULL && line->unpacker != NULL);
    (void)ZSTD_CCtx_setParameter(line->packer, ZSTD_c_windowLog, WINDOW_LOG);
    (void)ZSTD_DCtx_setParameter(line->unpacker, ZSTD_d_windowLogMax, WINDOW_LOG);
    peer->data = line;
    return line;
}

static void line_destroy(Line *line)
{
    if (line != NULL) {
        ZSTD_freeCCtx(line->packer);
        ZSTD_freeDCtx(line->unpacker);
        writer_free(&line->inbox);
        memory_free(line);
    }
}

static bool resolve(ENetAddress *address, const char *name)
{
    if (enet_initialize() != 0) {
        return false;
    }
    const bool found = enet_address_set_host(address, name) == 0;
    enet_deinitialize();
    return found;
}

// On failure errno says why.
static Wire *wire_create(const ENetAddress *address, uint32_t most_lines)
{
    if (enet_initialize() != 0) {
        return NULL;
    }
    ENetHost *host = enet_host_create(address, most_lines, 1, 0, 0);
    if (host == NULL) {
        const int cause = errno;
        enet_deinitialize();
        errno = cause;
        return NULL;
    }
    host->maximumPacketSize = PIECE_BYTES;
    host->maximumWaitingData = MAX_BACKLOG_BYTES;
    Wire *wire = memory_alloc(1, sizeof *wire);
    wire->host = host;
    return wire;
}

Wire *wire_listen(const char *address, uint16_t port, uint32_t most_lines, Error *error)
{
    ENetAddress own = {ENET_HOST_ANY, port};
    if (address != NULL && !resolve(&own, address)) {
        error_format(error, "--bind", 0, "'%s' is no IPv4 address or name of one", address);
        return NULL;
    }
    Wire *wire = wire_create(&own, most_lines);
    if (wire == NULL) {
        error_format(error, "--port", 0, "cannot listen on UDP port %u: %s", port, strerror(errno));
    }
    return wire;
}

Wire *wire_dial(const char *host, Error *error)
{
    Word port = word_from(host);
    char name[256];
    int64_t number = DEFAULT_PORT;
    ENetAddress address = {0};
    if (!word_copy(word_take_until(&port, ':'), name, sizeof name) || name[0] == '\0' ||
        (strchr(host, ':') != NULL && (!word_to_integer(port, &number) || number < 1 || number > UINT16_MAX))) {
        error_format(error, host, 0, "expected HOST or HOST:PORT, with a port from 1 to %d", UINT16_MAX);
        return NULL;
    }
    if (!resolve(&address, name)) {
        error_format(error, host, 0, "no such host");
        return NULL;
    }
    address.port = (uint16_t)number;
    Wire *wire = wire_create(NULL, 1);
    if (wire == NULL) {
        error_format(error, host, 0, "cannot open a socket: %s", strerror(errno));
        return NULL;
    }
    ENetPeer *peer = enet_host_connect(wire->host, &address, 1, 0);
    CHECK(peer != NULL);
    enet_peer_timeout(peer, 0, DIALLING_MS / 2, DIALLING_MS);
    line_create(peer);
    return wire;
}

static void finish_packet(Wire *wire)
{
    if (wire->packet != NULL) {
        enet_packet_destroy(wire->packet);
    }
    wire->packet = NULL;
    wire->reading = NULL;
}

static bool has_open_lines(const Wire *wire)
{
    for (size_t i = 0; i < wire->host->peerCount; i++) {
        if (wire->host->peers[i].data != NULL && wire->host->peers[i].state != ENET_PEER_STATE_DISCONNECTED) {
            return true;
        }
    }
    return false;
}

void wire_close(Wire *wire)
{
    if (wire == NULL) {
        return;
    }
    for (size_t i = 0; i < wire->host->peerCount; i++) {
        if (wire->host->peers[i].data != NULL) {
            line_hang_up(wire->host->peers[i].data);
        }
    }
    for (const uint32_t began = enet_time_get(); has_open_lines(wire) && enet_time_get() - began < GOODBYE_MS;) {
        (void)wire_poll(wire, POLL_MS);
    }
    finish_packet(wire);
    line_destroy(wire->closed);
    for (size_t i = 0; i < wire->host->peerCount; i++) {
        line_destroy(wire->host->peers[i].data);
        enet_peer_disconnect_now(&wire->host->peers[i], 0);
    }
    enet_host_destroy(wire->host);
    enet_deinitialize();
    memory_free(wire);
}

uint16_t wire_port(const Wire *wire)
{
    return wire->host->address.port;
}

uint64_t wire_traffic(const Wire *wire)
{
    return wire->traffic;
}

static size_t inbox_goal(const Line *line)
{
    ByteReader length = {.bytes = line->inbox.bytes, .size = line->inbox.size};
    return LENGTH_BYTES + (size_t)read_u32(&length);
}

// Unpacks no more than the next message, so that a small packet cannot ask for much memory.
static News read_packet(Wire *wire)
{
    Line *line = wire->reading;
    line->inbox.size = wire->delivered ? 0 : line->inbox.size;
    wire->delivered = false;
    while (!line->deaf) {
        const size_t goal = inbox_goal(line);
        if (goal == line->inbox.size) {
            wire->delivered = true;
            return (News){NEWS_MESSAGE, line, {line->inbox.bytes, goal, LENGTH_BYTES, false}};
        }
        const size_t room = goal - line->inbox.size < PIECE_BYTES ? goal - line->inbox.size : PIECE_BYTES;
        const size_t read_before = wire->unread.pos;
        ZSTD_outBuffer out = {write_space(&line->inbox, room), room, 0};
        const bool garbled = goal - LENGTH_BYTES > line->limit ||
                             ZSTD_isError(ZSTD_decompressStream(line->unpacker, &out, &wire->unread));
        line->inbox.size -= room - out.pos;
        if (garbled) {
            line->deaf = true;
            return (News){.kind = NEWS_GARBLED, .line = line};
        }
        if (out.pos == 0 && wire->unread.pos == read_before) {
            break;
        }
    }
    finish_packet(wire);
    return (News){0};
}

static News take_event(Wire *wire, const ENetEvent *event)
{
    Line *line = event->peer->data;
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        enet_peer_timeout(event->peer, 0, LEAST_SILENCE_MS, MOST_SILENCE_MS);
        // ENet takes jitter for congestion, and would shrink its window to a packet or two.
        enet_peer_throttle_configure(event->peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, ENET_PEER_PACKET_THROTTLE_SCALE,
                                     0);
        return (News){.kind = NEWS_OPENED, .line = line != NULL ? line : line_create(event->peer)};
    }
    if (event->type == ENET_EVENT_TYPE_DISCONNECT) {
        event->peer->data = NULL;
        wire->closed = line;
        return (News){.kind = line != NULL ? NEWS_CLOSED : NEWS_NONE, .line = line};
    }
    wire->packet = event->packet;
    wire->reading = line;
    wire->unread = (ZSTD_inBuffer){event->packet->data, event->packet->dataLength, 0};
    if (line == NULL) {
        finish_packet(wire);
        return (News){0};
    }
    return read_packet(wire);
}

News wire_poll(Wire *wire, uint32_t patience_ms)
{
    line_destroy(wire->closed);
    wire->closed = NULL;
    News news = wire->reading != NULL ? read_packet(wire) : (News){0};
    for (ENetEvent event; news.kind == NEWS_NONE && enet_host_service(wire->host, &event, patience_ms) > 0;
         patience_ms = 0) {
        news = take_event(wire, &event);
    }
    wire->traffic += (uint64_t)wire->host->totalSentData + wire->host->totalReceivedData;
    wire->host->totalSentData = wire->host->totalReceivedData = 0;
    return news;
}

static void send_piece(Line *line, ZSTD_outBuffer *out)
{
    ENetPacket *packet = enet_packet_create(out->dst, out->pos, ENET_PACKET_FLAG_RELIABLE);
    CHECK(packet != NULL);
    if (enet_peer_send(line->peer, 0, packet) != 0) {
        enet_packet_destroy(packet); // the line is closing
    }
    out->pos = 0;
}

void line_send(Line *line, const ByteWriter *message)
{
    uint8_t length[LENGTH_BYTES];
    for (uint32_t i = 0; i < LENGTH_BYTES; i++) {
        length[i] = (uint8_t)(message->size >> (8 * i));
    }
    uint8_t piece[PIECE_BYTES];
    ZSTD_outBuffer out = {piece, sizeof piece, 0};
    ZSTD_inBuffer parts[] = {{length, sizeof length, 0}, {message->bytes, message->size, 0}};
    CHECK(!ZSTD_isError(ZSTD_compressStream2(line->packer, &out, &parts[0], ZSTD_e_continue)));
    for (size_t left = 1; left > 0;) {
        left = ZSTD_compressStream2(line->packer, &out, &parts[1], ZSTD_e_flush);
        CHECK(!ZSTD_isError(left));
        send_piece(line, &out);
    }
}

void line_hang_up(Line *line)
{
    line->deaf = true;
    enet_peer_disconnect_later(line->peer, 0);
}

void line_set_limit(Line *line, size_t bytes)
{
    line->limit = bytes;
}

uint32_t line_ping_ms(const Line *line)
{
    return line->peer->roundTripTime;
}

void **line_owner(Line *line)
{
    return &line->owner;
}
