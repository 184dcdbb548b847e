// What a host and its peers say to each other. docs/network.md describes it, and lists these limits.
#pragma once

#include "core/bytes.h"
#include "sim/setup.h"

enum {
    DEFAULT_PORT = 21999,
    PROTOCOL_VERSION = 1,
    MAX_SPECTATORS = 16,
    MAX_MEMBERS = MAX_SEATS + MAX_SPECTATORS,
    MEMBER_NAME_BYTES = 32,
    CHAT_BYTES = 256,
    NOTICE_BYTES = 512,
    MAX_GREETING_BYTES = 1024,   // of a message from a peer who has not been admitted
    MAX_STATE_BYTES = 128 << 20, // and of any other
    NS_PER_MS = 1000000
};

// A message is its kind in a byte, and then what the comment says.
typedef enum MessageType {
    // From the host.
    MESSAGE_CHALLENGE = 1, // protocol version, nonce, salt
    MESSAGE_FAREWELL,      // why the link is about to be closed
    MESSAGE_ROOM,          // a Room
    MESSAGE_NOTICE,        // the speaker's seat, its name (empty for the host), the text
    MESSAGE_STATE,         // whether rules are among them; the columns of a state to go on from
    MESSAGE_TURN,          // when it was sealed, in the host's milliseconds; a turn
    MESSAGE_END,           // the last tick, and its hash
    // From a peer.
    MESSAGE_HELLO,    // see host_door.c
    MESSAGE_SAY,      // chat; a leading slash makes it a request to the host
    MESSAGE_ORDERS,   // commands
    MESSAGE_PROGRESS, // the tick that it has reached, and whether it has seen the end
    MESSAGE_EVIDENCE  // the tick at which its hash differed, and its state then
} MessageType;

static inline ByteWriter message_begin(MessageType type)
{
    ByteWriter message = {0};
    write_u8(&message, (uint8_t)type);
    return message;
}
