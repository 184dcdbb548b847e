#include "core/random.h"
#include "io/trace/profile.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>
#include <jansson.h>
#include <string.h>
#include <zlib.h>

TestSuite(trace_reader, .init = scratch_enter);

static const char SAMPLE[] =
    "{\"meta\": [true, false, null, {\"a\": -1.5e+3}], \"traceEvents\": [\r\n"
    "{\"ph\": \"B\", \"name\": \"caf\\u00e9\", \"ts\": 1e1, \"tid\": \"main\"},\r\n"
    "{\"ph\": \"X\", \"name\": \"in\\\"ner\", \"ts\": 12, \"dur\": 2.5, \"tid\": \"main\", \"args\": {\"n\": 3}},\r\n"
    "{\"ph\": \"E\", \"ts\": 2000E-2, \"tid\": \"main\"}]}\r\n";

static void assert_reads_as_the_sample(const char *path)
{
    TraceFile file;
    Error error;
    cr_assert(trace_file_read(&file, path, &error), "%s", error.message);
    const FileLane *lane = &file.lanes.items[0];
    const FileSpan *spans = lane->spans.items;
    cr_assert(file.lanes.count == 1 && lane->spans.count == 2);
    cr_assert_str_eq(file.names.items[lane->name].chars, "main");
    cr_assert_str_eq(file.names.items[spans[0].name].chars, "caf\xC3\xA9");
    cr_assert_str_eq(file.names.items[spans[1].name].chars, "in\"ner");
    cr_assert(spans[0].begin_ns == 10000 && spans[0].end_ns == 20000);
    cr_assert(spans[1].end_ns == 14500 && spans[1].note_value == 3);
    trace_file_free(&file);
}

Test(trace_reader, every_encoding_reads_alike)
{
    scratch_write("plain.json", SAMPLE);
    assert_reads_as_the_sample("plain.json");

    static const char *const marks[] = {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"};
    for (size_t form = 0; form < COUNT_OF(marks); form++) {
        ByteWriter bytes = {0};
        write_bytes(&bytes, marks[form], strlen(marks[form]));
        for (const char *letter = SAMPLE; *letter != '\0'; letter++) {
            const char unit[] = {'\0', *letter, '\0'};
            write_bytes(&bytes, unit + (form < 2), form == 0 ? 1 : 2);
        }
        scratch_write_bytes("marked.json", bytes.bytes, bytes.size);
        assert_reads_as_the_sample("marked.json");
        writer_free(&bytes);
    }

    gzFile packed = gzopen("packed.json.gz", "wb");
    gzputs(packed, SAMPLE);
    gzclose(packed);
    assert_reads_as_the_sample("packed.json.gz");
}

// Jansson is the slow twin of the stream: whatever it calls malformed must be refused, and the rest must not crash.
Test(trace_reader, damaged_files_are_refused_wherever_jansson_refuses_them)
{
    static const char letters[] = "{}[]\",:\\-.eEu019 \n\x01tXBC";
    Random random = random_stream(1, 0, 0, 0);
    uint32_t accepted = 0;
    for (uint32_t trial = 0; trial < 1500; trial++) {
        char text[sizeof SAMPLE];
        memcpy(text, SAMPLE, sizeof SAMPLE);
        const uint32_t place = random_below(&random, sizeof SAMPLE - 1);
        text[place] = letters[random_below(&random, sizeof letters)]; // its NUL cuts the file short
        scratch_write("damaged.json", text);
        json_error_t verdict;
        json_t *twin = json_loads(text, JSON_ALLOW_NUL, &verdict);
        Profile profile;
        Error error = {""};
        if (profile_read(&profile, "damaged.json", 1, &error)) {
            cr_assert(twin != NULL || json_error_code(&verdict) == json_error_numeric_overflow, "%s", text);
            accepted++;
            profile_free(&profile);
        } else {
            cr_assert(twin == NULL || strstr(error.message, "not valid JSON") == NULL, "%s", text);
        }
        json_decref(twin);
    }
    cr_assert_gt(accepted, 100);
}
