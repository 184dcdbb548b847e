#include "gfx/ui/notices.h"

#include "core/text.h"
#include "gfx/ui/layout.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

enum {
    ALARM_REACH = 14 * COORD_ONE
};

void notices_init(Notices *notices, const Snapshot *snapshot, FILE *log)
{
    *notices = (Notices){.log = log};
    memcpy(notices->players, snapshot->players, sizeof notices->players);
}

const char *age_title(uint32_t age)
{
    static const char *const TITLES[AGE_COUNT] = {"Dark Age", "Feudal Age", "Castle Age", "Imperial Age"};
    return TITLES[min_u32(age, AGE_COUNT - 1)];
}

void notices_log(const Notices *notices, const char *format, ...)
{
    if (notices->log != NULL) {
        va_list arguments;
        va_start(arguments, format);
        (void)vfprintf(notices->log, format, arguments);
        va_end(arguments);
        (void)fputc('\n', notices->log);
        (void)fflush(notices->log);
    }
}

static void remove_line(Notices *notices, uint32_t index)
{
    notices->count--;
    memmove(&notices->lines[index], &notices->lines[index + 1], (notices->count - index) * sizeof(Notice));
}

void notices_say(Notices *notices, Rgba colour, const char *format, ...)
{
    Notice notice = {.colour = colour, .left = NOTICE_SECONDS};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(notice.text.message, sizeof notice.text.message, format, arguments);
    va_end(arguments);
    text_make_printable(notice.text.message);
    notices_log(notices, "notice: %s", notice.text.message);
    for (uint32_t i = notices->count; i-- > 0;) {
        if (strcmp(notices->lines[i].text.message, notice.text.message) == 0) {
            remove_line(notices, i);
        }
    }
    if (notices->count == MAX_NOTICES) {
        remove_line(notices, 0);
    }
    notices->lines[notices->count++] = notice;
}

// True if no alarm was on near there.
static bool raise_alarm(Notices *notices, Point at)
{
    Alarm *stalest = &notices->alarms[0];
    for (Alarm *alarm = notices->alarms; alarm < notices->alarms + MAX_ALARMS; alarm++) {
        if (alarm->left > 0 && point_distance_squared(alarm->at, at) < square(ALARM_REACH)) {
            alarm->left = ALARM_QUIET_SECONDS;
            return false;
        }
        stalest = alarm->left < stalest->left ? alarm : stalest;
    }
    *stalest = (Alarm){at, ALARM_QUIET_SECONDS};
    return true;
}

// True if it is worth a look.
static bool tell(Notices *notices, const Rules *rules, const EventView *entry)
{
    const Event *event = &entry->event;
    const char *name = rules->unit_names[entry->figure.shown_as].shown;
    switch (event->kind) {
    case EVENT_ATTACKED:
        if (!raise_alarm(notices, event->at)) {
            return false;
        }
        notices_say(notices, ALARM, "You are under attack");
        return true;
    case EVENT_TRAINED:
        notices_say(notices, CREAM, "%s trained", name);
        return true;
    case EVENT_BUILT:
        notices_say(notices, CREAM, "%s built", name);
        return true;
    case EVENT_RESEARCHED:
        if (rules->techs[event->subject].location != NO_ID) {
            notices_say(notices, GOLD, "%s researched", rules->tech_names[event->subject].shown);
        }
        return false;
    case EVENT_CONVERTED:
        notices_say(notices, GOLD, "A unit has been converted");
        return true;
    case EVENT_HOUSED:
        notices_say(notices, ALARM, "There is no room for more people");
        return false;
    case EVENT_REFUSED:
        notices_say(notices, ALARM, "%s", refusal_text((Refusal)event->detail));
        return false;
    case EVENT_DEFEATED:
        notices_say(notices, GOLD, "Player %u has been defeated", event->player);
        return false;
    default:
        return false;
    }
}

static void compare_players(Notices *notices, const Snapshot *snapshot)
{
    for (PlayerId seat = 1; seat <= snapshot->seat_count; seat++) {
        const PlayerView *now = &snapshot->players[seat];
        if (seat != snapshot->viewer && now->age > notices->players[seat].age) {
            notices_say(notices, GOLD, "Player %u has reached the %s", seat, age_title(now->age));
        }
        if (seat == snapshot->viewer && memcmp(now->stock, notices->players[seat].stock, sizeof now->stock) != 0) {
            notices_log(notices, "stock: wood %" PRId64 " food %" PRId64 " gold %" PRId64 " stone %" PRId64,
                        now->stock[RESOURCE_WOOD], now->stock[RESOURCE_FOOD], now->stock[RESOURCE_GOLD],
                        now->stock[RESOURCE_STONE]);
        }
        notices->players[seat] = *now;
    }
}

void notices_update(Notices *notices, const Snapshot *snapshot, const Rules *rules, float seconds)
{
    for (uint32_t i = notices->count; i-- > 0;) {
        notices->lines[i].left -= seconds;
        if (notices->lines[i].left <= 0) {
            remove_line(notices, i);
        }
    }
    for (uint32_t i = 0; i < MAX_ALARMS; i++) {
        notices->alarms[i].left -= seconds;
    }
    const EventView *entry = NULL;
    while ((entry = change_log_next(&snapshot->events, &notices->events_read)) != NULL) {
        if (tell(notices, rules, entry)) {
            notices->has_latest = true;
            notices->latest = entry->event.at;
        }
    }
    compare_players(notices, snapshot);
}
