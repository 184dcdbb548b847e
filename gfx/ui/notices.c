#include "gfx/ui/notices.h"

#include "core/text.h"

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

Notice *notices_say(Notices *notices, Rgba colour, const char *text)
{
    Notice notice = {.colour = colour, .left = NOTICE_SECONDS};
    error_format(&notice.text, NULL, 0, "%s", text);
    notices_log(notices, "notice: %s", notice.text.message);
    for (uint32_t i = notices->count; i-- > 0;) {
        if (strcmp(notices->lines[i].text.message, notice.text.message) == 0) {
            remove_line(notices, i);
        }
    }
    if (notices->count == MAX_NOTICES) {
        remove_line(notices, 0);
    }
    notices->lines[notices->count] = notice;
    return &notices->lines[notices->count++];
}

static bool is_near(Point a, Point b)
{
    return point_distance_squared(a, b) < square(ALARM_REACH);
}

void notices_say_at(Notices *notices, Rgba colour, Point at, const char *text)
{
    Notice *notice = notices_say(notices, colour, text);
    notice->has_place = true;
    notice->at = at;
    // A busy town would otherwise push every other place off the list.
    if (notices->alert_count == 0 || !is_near(notices->alerts[0], at)) {
        memmove(&notices->alerts[1], &notices->alerts[0], (MAX_ALERTS - 1) * sizeof(Point));
        notices->alert_count = min_u32(notices->alert_count + 1, MAX_ALERTS);
    }
    notices->alerts[0] = at;
    notices->next_alert = 0;
}

bool notices_next_alert(Notices *notices, Point *at)
{
    if (notices->alert_count > 0) {
        *at = notices->alerts[notices->next_alert++ % notices->alert_count];
    }
    return notices->alert_count > 0;
}

static Beacon *stalest(Beacon *beacons)
{
    Beacon *found = beacons;
    for (Beacon *beacon = beacons; beacon < beacons + MAX_BEACONS; beacon++) {
        found = beacon->left < found->left ? beacon : found;
    }
    return found;
}

bool notices_raise_alarm(Notices *notices, Point at)
{
    for (Beacon *alarm = notices->alarms; alarm < notices->alarms + MAX_BEACONS; alarm++) {
        if (alarm->left > 0 && is_near(alarm->at, at)) {
            alarm->left = ALARM_QUIET_SECONDS;
            return false;
        }
    }
    *stalest(notices->alarms) = (Beacon){at, GAIA, ALARM_QUIET_SECONDS};
    return true;
}

void notices_light_flare(Notices *notices, Point at, PlayerId owner)
{
    *stalest(notices->flares) = (Beacon){at, owner, FLARE_SECONDS};
}

void notices_age(Notices *notices, float seconds)
{
    for (uint32_t i = notices->count; i-- > 0;) {
        notices->lines[i].left -= seconds;
        if (notices->lines[i].left <= 0) {
            remove_line(notices, i);
        }
    }
    for (uint32_t i = 0; i < MAX_BEACONS; i++) {
        notices->alarms[i].left -= seconds;
        notices->flares[i].left -= seconds;
    }
}
