#include "tests/fuzz/texts.h"

#include "io/pack/embedded.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct Stretch {
    size_t offset, size;
} Stretch;

typedef bool (*Belongs)(uint8_t letter);

static bool in_number(uint8_t letter)
{
    return (letter >= '0' && letter <= '9') || letter == '.';
}

static bool in_word(uint8_t letter)
{
    return letter > ' ' && strchr("(){}[]=,;:\"", letter) == NULL;
}

static bool in_line(uint8_t letter)
{
    return letter != '\n';
}

// The first run of such letters at or after a random place. It is empty if there is none.
static Stretch pick(const ByteWriter *text, Belongs belongs, Random *random)
{
    size_t first = random_below(random, (uint32_t)text->size);
    while (first < text->size && !belongs(text->bytes[first])) {
        first++;
    }
    size_t end = first;
    while (first > 0 && belongs(text->bytes[first - 1])) {
        first--;
    }
    while (end < text->size && belongs(text->bytes[end])) {
        end++;
    }
    return (Stretch){first, end - first};
}

static void change_number(ByteWriter *text, Random *random)
{
    static const char *const ODD[] = {"0.001",       "0.0001", "1e30", "-0.5", "999.999",
                                      "2147483.647", "nan",    "100",  "1000"};
    char number[32];
    if (random_below(random, 4) == 0) {
        (void)snprintf(number, sizeof number, "%s", ODD[random_below(random, COUNT_OF(ODD))]);
    } else {
        (void)snprintf(number, sizeof number, "%" PRId64, fuzz_edge_value(random));
    }
    const Stretch old = pick(text, in_number, random);
    fuzz_splice(text, old.offset, old.size, number, strlen(number));
}

static void change_word(ByteWriter *text, Random *random)
{
    const Stretch old = pick(text, in_word, random);
    const Stretch other = pick(text, in_word, random);
    fuzz_splice(text, old.offset, old.size, text->bytes + other.offset, other.size);
}

// Now and then hundreds of times, to reach the limits on counts and depths.
static void repeat_line(ByteWriter *text, Random *random)
{
    const Stretch line = pick(text, in_line, random);
    ByteWriter copies = {0};
    for (uint32_t left = random_below(random, 16) == 0 ? 1 + random_below(random, 300) : 1; left > 0; left--) {
        write_bytes(&copies, text->bytes + line.offset, line.size);
        write_u8(&copies, '\n');
    }
    fuzz_splice(text, pick(text, in_line, random).offset, 0, copies.bytes, copies.size);
    writer_free(&copies);
}

bool texts_mutate(ByteWriter *input, Random *random)
{
    const uint32_t choice = random_below(random, 10);
    if (choice < 3) {
        change_number(input, random);
    } else if (choice == 3) {
        change_word(input, random);
    } else if (choice == 4) {
        repeat_line(input, random);
    } else if (choice == 5) {
        const Stretch line = pick(input, in_line, random);
        fuzz_splice(input, line.offset, line.size, "", 0);
    }
    return choice <= 5;
}

static bool read_text_named(void *context, const char *name, Text *text, Error *error)
{
    const Texts *texts = context;
    Word rest = {(const char *)texts->input.bytes, texts->input.size};
    const Word first = word_take_until(&rest, '\f');
    if (strcmp(name, texts->name) == 0) {
        return text_decode(text, name, (const uint8_t *)first.chars, first.length, error);
    }
    FuzzPath path;
    (void)snprintf(path.chars, sizeof path.chars, "%s%s", texts->folder != NULL ? texts->folder : "", name);
    const PackFile *file = texts->hides_pack ? NULL : pack_find(path.chars);
    return file != NULL ? text_decode(text, name, file->bytes, file->size, error)
                        : text_decode(text, name, (const uint8_t *)rest.chars, rest.length, error);
}

FileSource texts_source(const Texts *texts)
{
    return (FileSource){read_text_named, (void *)texts};
}

bool texts_read_first(const Texts *texts, Text *text)
{
    Error error = {""};
    return fuzz_judge(read_text_named((void *)texts, texts->name, text, &error), &error);
}
