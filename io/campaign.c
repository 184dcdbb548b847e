#include "io/campaign.h"

#include "io/file.h"
#include "io/genie/scenario.h"
#include "io/path_name.h"

#include <string.h>

enum {
    STORED_TITLE_BYTES = 256,
    STORED_NAME_BYTES = 255
};

static void copy_title(char *title, Word text)
{
    (void)snprintf(title, CAMPAIGN_TITLE_BYTES, "%.*s", (int)min_u32((uint32_t)text.length, CAMPAIGN_TITLE_BYTES),
                   text.chars);
    text_make_printable(title);
}

static void read_title(ByteReader *in, size_t size, char *title)
{
    const uint8_t *bytes = read_bytes(in, size);
    Text text;
    Error unheard;
    if (bytes != NULL && text_decode(&text, "", bytes, strnlen((const char *)bytes, size), &unheard)) {
        copy_title(title, (Word){text.chars, text.length});
        text_free(&text);
    }
}

bool campaign_has_magic(const uint8_t *bytes, size_t size)
{
    return scenario_has_version(bytes, size) && memcmp(&bytes[2], "00", 2) == 0;
}

static bool read_original(Campaign *campaign, const char *name, ByteReader *in, Error *error)
{
    const uint8_t *version = read_bytes(in, 4);
    if (memcmp(version, "1.00", 4) != 0) {
        return error_at(error, name, 0,
                        "is a campaign of a Definitive Edition (version %.4s), and only those of The Age "
                        "of Kings and The Conquerors (.cpn and .cpx) can be read",
                        (const char *)version);
    }
    read_title(in, STORED_TITLE_BYTES, campaign->title);
    const uint32_t count = read_u32(in);
    if (count > MAX_CHAPTERS) {
        return error_at(error, name, 0, "claims %u scenarios, and the limit is %d", count, MAX_CHAPTERS);
    }
    for (uint32_t i = 0; i < count && !in->failed; i++) {
        Chapter chapter = {.size = read_u32(in)};
        chapter.offset = read_u32(in);
        read_title(in, STORED_NAME_BYTES, chapter.title);
        read_title(in, STORED_NAME_BYTES, chapter.scene);
        (void)read_bytes(in, 2);
        if (!in->failed && (chapter.offset < in->offset || (uint64_t)chapter.offset + chapter.size > in->size)) {
            return error_at(error, name, 0,
                            "is cut short or damaged: scenario %u should lie at bytes %u to %llu of %zu", i + 1,
                            chapter.offset, (unsigned long long)chapter.offset + chapter.size, in->size);
        }
        LIST_PUSH(&campaign->chapters, chapter);
    }
    return !in->failed ||
           error_at(error, name, 0, "is cut short: it ends in its list of scenarios, at byte %zu", in->size);
}

// Without its quotation marks; empty at the end of the line, or at a comment.
static Word take_word(Word *line)
{
    const Word word = word_take(line);
    if (word.length > 0 && word.chars[0] == '#') {
        line->length = 0;
        return word_from("");
    }
    const bool quoted = word.length >= 2 && word.chars[0] == '"' && word.chars[word.length - 1] == '"';
    return quoted ? (Word){word.chars + 1, word.length - 2} : word;
}

static bool read_line(Campaign *campaign, Word line, const char *name, uint32_t number, Error *error)
{
    const Word keyword = take_word(&line);
    const Word first = take_word(&line);
    const Word second = take_word(&line);
    const bool is_chapter = word_is(keyword, "chapter");
    if (keyword.length == 0) {
        return true;
    }
    if ((!is_chapter && !word_is(keyword, "title")) || first.length == 0 || first.chars[0] == '"' ||
        (second.length > 0 && (!is_chapter || second.chars[0] == '"')) || take_word(&line).length > 0) {
        return error_at(error, name, number, "expected 'title \"TEXT\"' or 'chapter SCENE [\"TITLE\"]'");
    }
    if (first.length >= CAMPAIGN_TITLE_BYTES || second.length >= CAMPAIGN_TITLE_BYTES) {
        return error_at(error, name, number, "a name or a title has at most %d bytes", CAMPAIGN_TITLE_BYTES - 1);
    }
    if (!is_chapter) {
        copy_title(campaign->title, first);
        return true;
    }
    Chapter chapter = {.size = 0};
    copy_title(chapter.scene, first);
    copy_title(chapter.title, second.length > 0 ? second : path_title(chapter.scene));
    LIST_PUSH(&campaign->chapters, chapter);
    return campaign->chapters.count <= MAX_CHAPTERS ||
           error_at(error, name, number, "a campaign has at most %d chapters", MAX_CHAPTERS);
}

static bool read_text_form(Campaign *campaign, const char *name, const uint8_t *bytes, size_t size, Error *error)
{
    Text text;
    if (!text_decode(&text, name, bytes, size, error)) {
        return false;
    }
    bool read = true;
    Word rest = {text.chars, text.length};
    for (uint32_t line = 1; read && rest.length > 0; line++) {
        read = read_line(campaign, word_take_until(&rest, '\n'), name, line, error);
    }
    text_free(&text);
    return read;
}

bool campaign_decode(Campaign *campaign, const char *name, const uint8_t *bytes, size_t size, Error *error)
{
    *campaign = (Campaign){0};
    bool read = scenario_has_version(bytes, size)
                    ? read_original(campaign, name, &(ByteReader){.bytes = bytes, .size = size}, error)
                    : read_text_form(campaign, name, bytes, size, error);
    read = read && (campaign->chapters.count > 0 || error_at(error, name, 0, "the campaign has no chapters"));
    if (!read) {
        campaign_free(campaign);
    } else if (campaign->title[0] == '\0') {
        copy_title(campaign->title, path_title(name));
    }
    return read;
}

bool campaign_is_listed(const Library *library, const char *name)
{
    NameList names = library_list(library, "campaigns", ".campaign");
    const bool listed = word_find(word_from(name), (const char *const *)names.items, names.count) >= 0;
    name_list_free(&names);
    return listed;
}

bool campaign_open(Campaign *campaign, const Library *library, const char *name, Error *error)
{
    *campaign = (Campaign){0};
    if (campaign_is_listed(library, name)) {
        char listed[512];
        (void)snprintf(listed, sizeof listed, "campaigns/%.400s.campaign", name);
        const FileSource files = library_source(library);
        Text text = {0};
        const bool read = source_read(&files, listed, &text, error) &&
                          campaign_decode(campaign, text.name, (const uint8_t *)text.chars, text.length, error);
        text_free(&text);
        return read;
    }
    ByteWriter file = {0};
    const bool read = file_read(name, MAX_CAMPAIGN_BYTES, &file, error) &&
                      campaign_decode(campaign, name, file.bytes, file.size, error);
    campaign->path = read ? path_copy(word_from(name)) : NULL;
    writer_free(&file);
    return read;
}

void campaign_free(Campaign *campaign)
{
    LIST_FREE(&campaign->chapters);
    memory_free(campaign->path);
    *campaign = (Campaign){0};
}
