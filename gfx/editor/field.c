// Fields of text, of one line or many.
#include "gfx/editor/controls.h"

#include <string.h>

enum {
    TEXT_SIZE = 20,
    LINE_PITCH = 24,
    MAX_LINE_BYTES = 400,
    MAX_NAME_BYTES = 200,
    MAX_MESSAGE_BYTES = 16000
};

// A text, broken into the lines of Caret.lines.
typedef struct Page {
    Editor *editor;
    const char *text;
    Lettering lettering;
    Box box;
    float pitch;
    const uint32_t *starts; // with one more for the end
    int32_t count;
} Page;

static uint32_t next_character(const char *text, uint32_t offset)
{
    do {
        offset++;
    } while (((unsigned char)text[offset] & 0xC0U) == 0x80U);
    return offset;
}

static Phrase stretch(const Page *page, uint32_t from, uint32_t to)
{
    to -= to > from && page->text[to - 1] == '\n';
    return phrase_format("%.*s", (int)(to - from), page->text + from);
}

static float width_of(const Page *page, uint32_t from, uint32_t to)
{
    return text_width(page->editor->game.studio, page->lettering, stretch(page, from, to).chars);
}

// Where the line that starts there ends: after a line end, or else after the last space that fits.
static uint32_t end_of_line(const Page *page, uint32_t start, bool wraps_words)
{
    uint32_t offset = start;
    uint32_t after_space = start;
    float width = 0;
    while (page->text[offset] != '\0' && (offset == start || page->text[offset - 1] != '\n')) {
        const uint32_t next = next_character(page->text, offset);
        width += width_of(page, offset, next);
        if (offset > start && (width > page->box.width || next - start > MAX_LINE_BYTES)) {
            return after_space > start && wraps_words ? after_space : offset;
        }
        after_space = page->text[offset] == ' ' ? next : after_space;
        offset = next;
    }
    return offset;
}

// One line shows what leads up to the caret.
static uint32_t start_of_window(const Page *page, uint32_t caret)
{
    uint32_t start = caret;
    for (float width = 0; start > 0 && caret - start < MAX_LINE_BYTES - 4;) {
        uint32_t before = start - 1;
        while (((unsigned char)page->text[before] & 0xC0U) == 0x80U) {
            before--;
        }
        width += width_of(page, before, start);
        if (width > page->box.width - 1) {
            break;
        }
        start = before;
    }
    return start;
}

static void break_lines(Page *page, bool lines, uint32_t caret)
{
    Caret *scratch = &page->editor->caret;
    uint32_t offset = lines ? 0 : start_of_window(page, caret);
    scratch->lines.count = 0;
    for (bool more = true; more;) {
        const uint32_t start = offset;
        LIST_PUSH(&scratch->lines, start);
        offset = end_of_line(page, start, lines);
        more = lines && (page->text[offset] != '\0' || (offset > start && page->text[offset - 1] == '\n'));
    }
    LIST_PUSH(&scratch->lines, offset);
    page->starts = scratch->lines.items;
    page->count = (int32_t)scratch->lines.count - 1;
}

static int32_t line_of(const Page *page, uint32_t offset)
{
    int32_t line = 0;
    while (line + 1 < page->count && page->starts[line + 1] <= offset) {
        line++;
    }
    return line;
}

static uint32_t offset_at(const Page *page, int32_t line, float x)
{
    line = clamp_i32(line, 0, page->count - 1);
    uint32_t offset = page->starts[line];
    while (offset < page->starts[line + 1]) {
        const uint32_t next = next_character(page->text, offset);
        const float width = width_of(page, offset, next);
        if (x < width / 2 || (next == page->starts[line + 1] && line + 1 < page->count)) {
            break;
        }
        x -= width;
        offset = next;
    }
    return offset;
}

static void move_caret(const Page *page, const char *name, bool pressed, int32_t shown)
{
    Editor *editor = page->editor;
    Caret *caret = &editor->caret;
    Typing *typing = &caret->typing;
    const PixelPoint pointer = editor->game.pointer.at;
    if (pressed) {
        (void)word_copy(word_from(name), editor->held, sizeof editor->held);
    }
    if (strcmp(editor->held, name) == 0) {
        const int32_t line = caret->scroll.first + floor_to_int((pointer.y - page->box.y) / page->pitch);
        typing_go(typing, offset_at(page, line, pointer.x - page->box.x), !pressed || game_shift(&editor->game));
    }
    if (caret->climb != 0) {
        const int32_t line = line_of(page, typing->caret);
        typing_go(typing, offset_at(page, line + caret->climb, width_of(page, page->starts[line], typing->caret)),
                  game_shift(&editor->game));
        caret->climb = 0;
    }
    if (caret->scroll.wants != 0) {
        const int32_t line = line_of(page, typing->caret);
        caret->scroll = (Scroll){clamp_i32(caret->scroll.first, line - shown + 1, line), 0};
    }
}

static void draw_caret(const Page *page, int32_t line, Box row)
{
    const Game *game = &page->editor->game;
    const Typing *typing = &page->editor->caret.typing;
    const uint32_t start = page->starts[line];
    const uint32_t from = max_u32(min_u32(typing->caret, typing->mark), start);
    const uint32_t to = min_u32(max_u32(typing->caret, typing->mark), page->starts[line + 1]);
    if (from < to) {
        paint_fill(game->studio,
                   (Box){row.x + width_of(page, start, from), row.y, width_of(page, from, to), row.height},
                   colour_faded(AMBER, 0.6F));
    }
    if (line == line_of(page, typing->caret) && fmod(game->clock, 1) < 0.6) {
        const float x = row.x + width_of(page, start, max_u32(typing->caret, start));
        paint_fill(game->studio, (Box){x, row.y + 1, fmaxf(scaled(&game->layout, 1.5F), 1), row.height - 2}, INK);
    }
}

static void run_text(Editor *editor, Box box, TextField field, bool active, bool pressed)
{
    Caret *caret = &editor->caret;
    const float margin = editor_scaled(editor, 6);
    Page page = {editor,
                 active ? caret->typing.chars.items : field.text,
                 lettering_ink(&editor->game, TEXT_SIZE),
                 box_inset(box, margin),
                 editor_scaled(editor, LINE_PITCH),
                 NULL,
                 0};
    const int32_t shown = field.lines ? max_i32((int32_t)((page.box.height + margin) / page.pitch), 1) : 1;
    page.box.y = field.lines ? box.y + whole(margin / 2) : whole(box_centre(box).y - page.pitch / 2);
    if (page.text[0] == '\0' && field.blank != NULL) {
        control_text(editor, coloured(page.lettering, colour_faded(FADED_INK, 0.7F)),
                     (Box){page.box.x + 2, page.box.y, page.box.width - 2, page.pitch},
                     game_text(&editor->game, field.blank));
    }
    if (!field.lines && !active) {
        control_text(editor, page.lettering, (Box){page.box.x, page.box.y, page.box.width, page.pitch}, page.text);
        return;
    }
    break_lines(&page, field.lines, caret->typing.caret);
    if (active) {
        move_caret(&page, field.name, pressed, shown);
        caret->scroll.first -= box_contains(box, editor->game.pointer.at) ? editor->wheel : 0;
        caret->scroll.first = clamp_i32(caret->scroll.first, 0, max_i32(page.count - shown, 0));
    }
    const int32_t first = active ? caret->scroll.first : 0;
    for (int32_t line = first; line < min_i32(first + shown, page.count); line++) {
        const Box row = {page.box.x, page.box.y + (float)(line - first) * page.pitch, page.box.width + margin,
                         page.pitch};
        if (active) {
            draw_caret(&page, line, row);
        }
        paint_text(editor->game.studio, page.lettering, row,
                   stretch(&page, page.starts[line], page.starts[line + 1]).chars);
    }
    if (page.count > shown) {
        const float each = box.height / (float)page.count;
        paint_fill(editor->game.studio,
                   (Box){box_right(box) - margin * 0.7F, box.y + (float)first * each, margin * 0.7F,
                         fmaxf((float)shown * each, margin)},
                   FADED_INK);
    }
}

static void begin(Editor *editor, TextField field)
{
    Caret *caret = &editor->caret;
    (void)word_copy(word_from(field.name), caret->name, sizeof caret->name);
    caret->wanted[0] = '\0';
    caret->passes_on = false;
    caret->scroll = (Scroll){0};
    typing_begin(&caret->typing, field.text, field.limit, field.lines);
    caret->typing.mark = field.lines ? caret->typing.caret : 0;
    SDL_StartTextInput();
    notices_log(&editor->game.notices, "typing: %s", field.name);
}

const char *control_field(Editor *editor, Box box, TextField field)
{
    Game *game = &editor->game;
    Caret *caret = &editor->caret;
    bool focused = false;
    bool pressed = form_spot(game, box, field.name, &focused) == GESTURE_PRESS;
    if (caret->name[0] == '\0' && (pressed || caret->passes_on || strcmp(caret->wanted, field.name) == 0)) {
        begin(editor, field);
        pressed = pressed && field.lines;
    }
    const bool active = strcmp(caret->name, field.name) == 0;
    paint_fill(game->studio, box, colour_faded(WHITE, active ? 0.6F : focused ? 0.45F : 0.3F));
    paint_outline(game->studio, box, (active ? 2.0F : 1.0F) * game->layout.scale, FADED_INK);
    run_text(editor, box, field, active, pressed);
    if (!active) {
        return NULL;
    }
    caret->box = box;
    if (caret->finishing) {
        caret->finishing = false;
        caret->name[0] = '\0';
        return field.live || strcmp(caret->typing.chars.items, field.text) != 0 ? caret->typing.chars.items : NULL;
    }
    return field.live ? caret->typing.chars.items : NULL;
}

void control_story_text(Editor *editor, Box box, const char *key, TextId *id, bool lines)
{
    Scene *scene = editor_scene(editor);
    const Phrase blank = phrase_format("%s.blank", key);
    const TextField field = {key,
                             text_pool_get(&scene->story.texts, *id),
                             strings_find(&editor->game.shell->strings, blank.chars) != NULL ? blank.chars : NULL,
                             lines ? MAX_MESSAGE_BYTES : MAX_NAME_BYTES,
                             lines,
                             false};
    const char *typed = control_field(editor, box, field);
    Error error;
    if (typed != NULL) {
        (void)editor_report(editor, author_set_text(scene, id, typed, &error), &error);
    }
}

void field_give_keyboard(Editor *editor, const char *name)
{
    (void)word_copy(word_from(name), editor->caret.wanted, sizeof editor->caret.wanted);
    editor->stale = true;
}

static bool take_shortcut(Typing *typing, SDL_Keycode key)
{
    const Word marked = typing_marked(typing);
    if (key == SDLK_a) {
        typing_go(typing, 0, false);
        typing_go(typing, typing->chars.count, true);
    } else if ((key == SDLK_c || key == SDLK_x) && marked.length > 0) {
        char *copy = memory_alloc(marked.length + 1, 1);
        memcpy(copy, marked.chars, marked.length);
        (void)SDL_SetClipboardText(copy);
        memory_free(copy);
        if (key == SDLK_x) {
            typing_insert(typing, "");
        }
    } else if (key == SDLK_v) {
        char *pasted = SDL_GetClipboardText();
        typing_insert(typing, pasted);
        SDL_free(pasted);
    }
    return key == SDLK_a || key == SDLK_c || key == SDLK_x || key == SDLK_v;
}

static uint32_t paragraph_edge(const Typing *typing, bool forwards, bool whole_text)
{
    const char *chars = typing->chars.items;
    uint32_t offset = typing->caret;
    while (forwards ? chars[offset] != '\0' && (whole_text || chars[offset] != '\n')
                    : offset > 0 && (whole_text || chars[offset - 1] != '\n')) {
        offset = forwards ? offset + 1 : offset - 1;
    }
    return offset;
}

bool field_take_event(Editor *editor, const SDL_Event *event)
{
    Caret *caret = &editor->caret;
    Typing *typing = &caret->typing;
    const bool shift = game_shift(&editor->game);
    const bool control = game_control(&editor->game);
    const SDL_Keycode key = event->type == SDL_KEYDOWN ? event->key.keysym.sym : SDLK_UNKNOWN;
    const bool enters = key == SDLK_RETURN || key == SDLK_KP_ENTER;
    caret->scroll.wants = 1;
    if (event->type == SDL_TEXTINPUT || (enters && typing->lines && !control)) {
        typing_insert(typing, enters ? "\n" : event->text.text);
    } else if (key == SDLK_BACKSPACE || key == SDLK_DELETE) {
        typing_erase(typing, key == SDLK_DELETE ? 1 : -1, control);
    } else if (key == SDLK_LEFT || key == SDLK_RIGHT) {
        typing_go(typing, typing_step(typing, key == SDLK_RIGHT ? 1 : -1, control), shift);
    } else if (key == SDLK_HOME || key == SDLK_END) {
        typing_go(typing, paragraph_edge(typing, key == SDLK_END, control), shift);
    } else if (key == SDLK_UP || key == SDLK_DOWN) {
        caret->climb = key == SDLK_DOWN ? 1 : -1;
        editor->stale = true;
    } else if (control && (editor->game.modifiers & KMOD_ALT) == 0 && key >= SDLK_a && key <= SDLK_z) {
        return take_shortcut(typing, key);
    } else {
        return !enters && key != SDLK_TAB && key != SDLK_ESCAPE && (key < SDLK_F1 || key > SDLK_F12);
    }
    return true;
}
