// The stream of messages inside ENet's packets, over the loopback. Each record of the input is a packet: as it is, or
// compressed as a good peer would.
// Reader: io/net/wire.c
#include "io/net/wire.h"
#include "tests/fuzz/records.h"

#include <enet/enet.h>
#include <zstd.h>

enum {
    RECORD_COMPRESSED = 1, // a bit of its kind, like the next
    RECORD_WITH_LENGTH = 2,
    WINDOW_LOG = 18,
    MESSAGE_LIMIT = 1 << 16,
    MOST_RECORDS = 16
};

static void sow(void)
{
    ByteWriter input = {0};
    record_add(&input, RECORD_COMPRESSED | RECORD_WITH_LENGTH, "hello", 5);
    record_add(&input, RECORD_COMPRESSED, "\3\0\0\0a", 5);
    record_add(&input, RECORD_COMPRESSED, "bc\0\0\0\0\0\x50\0\0", 10);
    record_add(&input, 0, "\x02\x80\x02x", 4); // a block of zstd's that repeats one byte
    fuzz_seed_written(&input);
    record_add(&input, 0, "\x28\xB5\x2F\xFD\0\0\x28\0\0\1\0\0\0x", 14);
    fuzz_seed_written(&input);
}

static void send_record(ENetPeer *peer, ZSTD_CCtx *packer, const Record *record)
{
    ByteWriter plain = {0};
    if ((record->kind & RECORD_WITH_LENGTH) != 0) {
        write_u32(&plain, (uint32_t)record->body.size);
    }
    write_bytes(&plain, record->body.bytes, record->body.size);
    uint8_t packed[4096];
    ZSTD_outBuffer out = {packed, sizeof packed, 0};
    if ((record->kind & RECORD_COMPRESSED) != 0) {
        CHECK(ZSTD_compressStream2(packer, &out, &(ZSTD_inBuffer){plain.bytes, plain.size, 0}, ZSTD_e_flush) == 0);
    }
    ENetPacket *packet = out.pos > 0 ? enet_packet_create(packed, out.pos, ENET_PACKET_FLAG_RELIABLE)
                                     : enet_packet_create(plain.bytes, plain.size, ENET_PACKET_FLAG_RELIABLE);
    CHECK(enet_peer_send(peer, 0, packet) == 0);
    writer_free(&plain);
}

static void send_all(ENetPeer *peer, Input input)
{
    ZSTD_CCtx *packer = ZSTD_createCCtx();
    (void)ZSTD_CCtx_setParameter(packer, ZSTD_c_windowLog, WINDOW_LOG);
    ByteReader in = input_reader(input);
    Record record;
    for (uint32_t i = 0; i < MOST_RECORDS && record_take(&in, &record); i++) {
        send_record(peer, packer, &record);
    }
    ZSTD_freeCCtx(packer);
    enet_host_flush(peer->host);
}

// True once the line has closed.
static bool listen_to(Wire *wire)
{
    for (News news; (news = wire_poll(wire, 0)).kind != NEWS_NONE;) {
        if (news.kind == NEWS_MESSAGE) {
            CHECK(reader_left(&news.message) <= MESSAGE_LIMIT);
            line_set_limit(news.line, MESSAGE_LIMIT);
            memory_free(memory_duplicate(news.message.bytes, news.message.size, 1)); // so that all of it is read
        } else if (news.kind == NEWS_CLOSED) {
            return true;
        }
    }
    return false;
}

static void run(Input input)
{
    Error error;
    Wire *wire = wire_listen("127.0.0.1", 0, 1, &error);
    fuzz_require(wire != NULL, &error);
    ENetAddress address = {0};
    CHECK(enet_address_set_host_ip(&address, "127.0.0.1") == 0);
    ENetHost *sender = enet_host_create(&address, 1, 1, 0, 0);
    address.port = wire_port(wire);
    CHECK(sender != NULL && enet_host_connect(sender, &address, 1, 0) != NULL);
    for (bool sent = false; !listen_to(wire);) {
        ENetEvent event;
        if (enet_host_service(sender, &event, 0) > 0 && event.type == ENET_EVENT_TYPE_CONNECT) {
            send_all(event.peer, input);
            sent = true;
        } else if (sent && sender->peers->reliableDataInTransit == 0) {
            enet_peer_disconnect_now(sender->peers, 0);
        }
    }
    enet_host_destroy(sender);
    wire_close(wire);
}

const FuzzTarget FUZZ_TARGET = {sow, run, records_mutate, 2048};
