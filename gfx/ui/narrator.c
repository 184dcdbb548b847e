#include "gfx/ui/narrator.h"

#include "core/hash.h"
#include "gfx/ui/keys.h"
#include "gfx/ui/menus/menu.h"
#include "gfx/ui/widgets.h"
#include "gfx/ui/wording.h"
#include "io/match/progress.h"

#define GLIDE_SECONDS 0.6F
#define SECONDS_PER_LETTER 0.05F // that a long line of chat stays, beyond the usual

static void append(TextPool *pool, Word text)
{
    for (size_t i = 0; i < text.length; i++) {
        LIST_PUSH(pool, text.chars[i]);
    }
}

// GAIA if none does.
static PlayerId seat_wearing(const Studio *studio, PlayerId livery)
{
    PlayerId seat = MAX_SEATS;
    while (seat != GAIA && studio_livery(studio, seat) != livery) {
        seat--;
    }
    return seat;
}

Telling narrator_word(Game *game, const char *text)
{
    TextPool *wording = &game->narrator.wording;
    Word rest = word_trim(word_from(text));
    const PlayerId colour = seat_wearing(game->studio, wording_take_colour(&rest));
    wording->count = 0;
    while (rest.length > 0) {
        int32_t hotkey = NO_HOTKEY;
        append(wording, wording_take_until_key(&rest, &hotkey));
        if (hotkey != NO_HOTKEY) {
            const Chord chord = game->shell->settings.bindings.chords[hotkey];
            const Phrase label = keys_label(game, chord);
            append(wording, word_from(chord != 0 ? label.chars : game_text(game, "story.no-key")));
        }
    }
    LIST_PUSH(wording, '\0');
    return (Telling){wording->items, colour};
}

Telling narrator_tell(Game *game, TextId text)
{
    return narrator_word(game, story_text(&game->snapshot->story, text));
}

// On one line.
static Telling tell_briefly(Game *game, TextId text)
{
    const Telling telling = narrator_tell(game, text);
    for (char *letter = game->narrator.wording.items; *letter != '\0'; letter++) {
        *letter = *letter == '\n' ? ' ' : *letter;
    }
    return telling;
}

static bool has_opening_words(const StoryView *story)
{
    static const Message OPENING[] = {MESSAGE_INSTRUCTIONS, MESSAGE_HINTS, MESSAGE_HISTORY, MESSAGE_SCOUTS};
    bool any = false;
    for (size_t i = 0; i < COUNT_OF(OPENING); i++) {
        any |= story_text(story, story->briefing.messages[OPENING[i]])[0] != '\0';
    }
    return any;
}

bool story_has_briefing(const StoryView *story)
{
    return story->objectives.count > 0 || has_opening_words(story);
}

static uint64_t hash_selection(const Selection *selection)
{
    return hash_bytes(selection->members.items, selection->members.count * sizeof(Entity), 0);
}

// Where others play too, or nobody does, the match cannot wait to be read about.
void narrator_begin(Game *game)
{
    const GameOptions *options = &game->options;
    const bool fresh = game->snapshot->tick == 0;
    // A save holds the selection that its window had.
    game->narrator.selection_sent = fresh || options->unattended ? hash_selection(&game->selection) : 0;
    if (options->backdrop || options->unattended || options->handover.given ||
        !has_opening_words(&game->snapshot->story)) {
        return;
    }
    if (fresh && options->liaison == NULL && !options->replay.watched) {
        menu_open(game, DIALOG_BRIEFING);
    } else {
        notices_say(&game->notices, GOLD,
                    GAME_TEXT(game, "story.reminder", keys_label(game, keys_bound_to(game, "objectives")).chars));
    }
}

void narrator_free(Narrator *narrator)
{
    LIST_FREE(&narrator->wording);
}

static void send_selection(Game *game)
{
    const Selection *selection = &game->selection;
    const uint64_t hash = hash_selection(selection);
    if (hash != game->narrator.selection_sent) {
        const bool thing = entity_is_thing(selection->leader);
        game->narrator.selection_sent = hash;
        match_command(game->match, (Command){.kind = COMMAND_SELECT, .target = thing ? selection->leader : NO_ENTITY},
                      selection->members.items, thing ? 0 : selection->members.count);
    }
}

static void glide(Game *game, float seconds)
{
    Narrator *narrator = &game->narrator;
    PixelPoint *centre = &game->stage.camera.centre;
    // What is left of the way goes as the square of the time left, so the view slows to a stop.
    const float ratio = fmaxf(narrator->glide_left - seconds, 0) / narrator->glide_left;
    centre->x = narrator->destination.x + (centre->x - narrator->destination.x) * ratio * ratio;
    centre->y = narrator->destination.y + (centre->y - narrator->destination.y) * ratio * ratio;
    narrator->glide_left -= seconds;
}

void narrator_update(Game *game, float seconds)
{
    Narrator *narrator = &game->narrator;
    const StoryView *story = &game->snapshot->story;
    for (uint32_t line = 0; line < INSTRUCTION_LINES; line++) {
        if (story->instructions[line] != narrator->instructions[line]) {
            narrator->instructions[line] = story->instructions[line];
            notices_log(&game->notices, "instruction %u: %s", line + 1,
                        tell_briefly(game, story->instructions[line]).text);
        }
    }
    if (story->watches_selection && game_is_playing(game)) {
        send_selection(game);
    }
    if (narrator->glide_left > 0) {
        glide(game, seconds);
    }
}

static void say(Game *game, TextId text)
{
    const Telling said = tell_briefly(game, text);
    if (said.text[0] != '\0') {
        Notice *notice =
            notices_say(&game->notices, said.colour != GAIA ? player_light(game, said.colour) : CREAM, said.text);
        notice->left += (float)word_from(notice->text.message).length * SECONDS_PER_LETTER;
    }
}

// Those that a scenario starts with are on the screen already.
static void tell_of_objective(Game *game, const Event *event)
{
    const bool met = event->detail != 0;
    if (met || game->snapshot->tick > TICKS_FROM_MS(2000)) {
        notices_say(&game->notices, met ? GOOD_NEWS : GOLD,
                    GAME_TEXT(game, met ? "story.met" : "story.new", tell_briefly(game, (TextId)event->subject).text));
    }
}

bool narrator_hear(Game *game, const Event *event)
{
    switch (event->kind) {
    case EVENT_SAID:
        say(game, (TextId)event->subject);
        return true;
    case EVENT_SOUNDED:
        notices_log(&game->notices, "sound: %s", tell_briefly(game, (TextId)event->subject).text);
        audio_play_named(game->shell->audio, story_text(&game->snapshot->story, (TextId)event->subject));
        return true;
    case EVENT_LOOK:
        if (!game->options.unattended || !game->options.has_look) {
            notices_log(&game->notices, "view: %d,%d", event->at.x / COORD_ONE, event->at.y / COORD_ONE);
            game->narrator.destination = stage_project(&game->stage, event->at);
            game->narrator.glide_left = GLIDE_SECONDS;
        }
        return true;
    case EVENT_OBJECTIVE:
        tell_of_objective(game, event);
        return true;
    default:
        return false;
    }
}

void narrator_finish(Game *game)
{
    const Snapshot *snapshot = game->snapshot;
    const Briefing *briefing = &snapshot->story.briefing;
    if (briefing->chapter == 0 || !snapshot->players[snapshot->viewer].winner || game->options.replay.watched ||
        snapshot->setup.sandbox) {
        return;
    }
    Error error;
    if (progress_record(story_text(&snapshot->story, briefing->campaign), briefing->chapter,
                        (Difficulty)snapshot->setup.difficulty[snapshot->viewer], &error)) {
        notices_log(&game->notices, "won: chapter %u", briefing->chapter);
    } else {
        notices_say(&game->notices, ALARM, GAME_TEXT(game, "story.not-kept", error.message))->left = COMPLAINT_SECONDS;
    }
}
