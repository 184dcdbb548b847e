// What a button or a key stands for. gfx/ui/controls.h carries it out.
#pragma once

#include "gfx/render/box.h"
#include "sim/command.h"
#include "sim/rules/ids.h"

// The comments say what `subject` is.
typedef enum ControlKind {
    CONTROL_NONE,
    CONTROL_COMMAND,     // gives `command`, with that subject
    CONTROL_AIM,         // the same, once a place or a target has been clicked
    CONTROL_PLACE,       // the type of a building on offer
    CONTROL_RING,        // the same, to be laid round another
    CONTROL_TURN,        // the gate that is being placed
    CONTROL_PAGE,        // a CardPage
    CONTROL_SELECT,      // an entity of the selection: keeps it
    CONTROL_SELECT_KIND, // likewise: keeps those like it
    CONTROL_GO_TO,       // an entity
    CONTROL_VISIT,       // a Visit
    CONTROL_SPLIT,       // a Split
    CONTROL_STEP,        // through the subgroups: 1 or -1, or 0 to rejoin them
    CONTROL_LOOK,        // at the selection
    CONTROL_ALERT,       // a line of the notices, or -1 for the alerts in turn
    CONTROL_ZOOM,        // 1 or -1
    CONTROL_SPEED,       // likewise
    CONTROL_SWITCH,      // a Switch
    CONTROL_DIALOG,      // a Dialog
    CONTROL_SEEK,        // a tick of the replay, or -1 for the one under the pointer
    CONTROL_VIEWPOINT,   // the seat to watch the replay as
    CONTROL_TAKE_OVER,   // the seat to play on as
    CONTROL_WAIT,        // the seconds that the host is to wait for those who lag
    CONTROL_SAVE,
    CONTROL_TRACE,
    CONTROL_RELOAD_AI
} ControlKind;

typedef struct Control {
    ControlKind kind;
    int32_t subject;
    CommandKind command;
} Control;

static inline Control control_of(ControlKind kind, int32_t subject)
{
    return (Control){.kind = kind, .subject = subject};
}

typedef enum CardPage {
    PAGE_ORDERS,
    PAGE_ECONOMIC,
    PAGE_MILITARY,
    PAGE_SPLIT
} CardPage;

// Those of the viewer's own that a key goes through.
typedef enum Visit {
    VISIT_IDLE_WORKER,
    VISIT_IDLE_SOLDIER,
    VISIT_IDLE_SCOUT,
    VISIT_GATHERER,                               // plus a stock
    VISIT_BUILDING = VISIT_GATHERER + STOCK_COUNT // plus the hotkey that goes to it
} Visit;

typedef enum Switch {
    SWITCH_PAUSE,
    SWITCH_SCORES,
    SWITCH_MINIMAP, // to its next mode
    SWITCH_TIMINGS,
    SWITCH_RANGE_RINGS,
    SWITCH_FULL_SCREEN
} Switch;

// Something that was drawn in the last frame and can be clicked.
typedef struct Hotspot {
    Box box;
    Control control; // none in a dialog, whose widgets act for themselves
    char name[48];   // for the log; may be empty
} Hotspot;
