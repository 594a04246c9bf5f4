/* settings.ini as a whole. A save edits the text in place, so what a person wrote there stays. */
#include <stdlib.h>
#include <string.h>

#include "store/settings.h"

typedef enum { LINE_BLANK, LINE_SECTION, LINE_ENTRY, LINE_UNREADABLE } LineKind;

typedef struct {
    LineKind kind;
    Text key, value;
} Line;

/* A comment starts at ; or # outside double quotes. */
static Text without_comment(Text text)
{
    bool quoted = false;
    for (size_t i = 0; i < text.length; i++) {
        quoted ^= text.start[i] == '"';
        if (!quoted && (text.start[i] == ';' || text.start[i] == '#'))
            return (Text){text.start, i};
    }
    return text;
}

/* A header changes `section`. */
static Line read_line(Text text, Text *section)
{
    Text rest = text_trim(without_comment(text)), key;
    if (!rest.length)
        return (Line){.kind = LINE_BLANK};
    if (rest.start[0] == '[' && rest.start[rest.length - 1] == ']') {
        *section = text_trim((Text){rest.start + 1, rest.length - 2});
        return (Line){.kind = LINE_SECTION};
    }
    char separator = memchr(rest.start, '=', rest.length) ? '=' : ':';
    if (!text_take_until(&rest, separator, &key))
        return (Line){.kind = LINE_UNREADABLE};
    return (Line){LINE_ENTRY, text_trim(key), text_trim(rest)};
}

/* A Japanese keyboard may type full-width letters, and a word processor unbreakable spaces. */
static Text in_plain_letters(Text value, char plain[SETTING_VALUE_SIZE])
{
    size_t length = 0;
    for (Text rest = value; rest.length; length++) {
        uint32_t character = text_take_character(&rest);
        if (character >= 0xFF01 && character <= 0xFF5E)
            character -= 0xFF01 - '!';
        else if (character == 0xA0 || character == 0x3000)
            character = ' ';
        if (character > 0x7F || length == SETTING_VALUE_SIZE)
            return value;
        plain[length] = (char)character;
    }
    return (Text){plain, length};
}

void settings_read(Settings *settings, const char *text, KeyNames names, SettingsWarning *warn, void *context)
{
    Text rest = text_of(text), section = text_of(""), raw;
    for (int number = 1; text_take_line(&rest, &raw); number++) {
        Line line = read_line(raw, &section);
        int setting = line.kind == LINE_ENTRY ? settings_find(section, line.key) : -1;
        Error error;
        char plain[SETTING_VALUE_SIZE];
        line.value = in_plain_letters(line.value, plain);
        if (line.kind == LINE_UNREADABLE) {
            error_set(&error, "\"%.*s\" is neither [section] nor key = value", TEXT_ARG(text_trim(raw)));
            warn(context, number, error.message);
        } else if (line.kind == LINE_ENTRY && !section.length) {
            error_set(&error, "%.*s must come under a header such as [controls]", TEXT_ARG(line.key));
            warn(context, number, error.message);
        } else if (setting >= 0 && !settings_parse(settings, setting, line.value, names, &error)) {
            error_prefix(&error, "%.*s", TEXT_ARG(line.key));
            warn(context, number, error.message);
        }
    }
}

int settings_format_of(const char *text)
{
    int version = 1;
    for (Text rest = text_of(text), section = text_of(""), raw; text_take_line(&rest, &raw);) {
        Line line = read_line(raw, &section);
        Error ignored;
        if (line.kind == LINE_ENTRY && text_is(section, "file") && text_is(line.key, "version"))
            text_to_whole(line.value, 1, INT32_MAX, &version, &ignored);
    }
    return version;
}

typedef struct {
    const Settings *settings;
    KeyNames names;
    bool chosen[MAX_SETTINGS], pending[MAX_SETTINGS]; /* pending: the text has no line for it */
    const char *newline;
    char *out; /* NULL while only measuring */
    size_t length;
} Writer;

static void put(Writer *writer, Text text)
{
    if (writer->out)
        memcpy(writer->out + writer->length, text.start, text.length);
    writer->length += text.length;
}

static void put_value(Writer *writer, int setting)
{
    char value[SETTING_VALUE_SIZE];
    settings_format(writer->settings, setting, writer->names, value);
    put(writer, text_of(value));
}

static void put_pending(Writer *writer, Text section)
{
    for (int setting = 0; setting < settings_count(); setting++) {
        const char *its_section, *key;
        settings_name(setting, &its_section, &key);
        if (!writer->pending[setting] || !text_is(section, its_section))
            continue;
        writer->pending[setting] = false;
        put(writer, text_of(key));
        put(writer, text_of(" = "));
        put_value(writer, setting);
        put(writer, text_of(writer->newline));
    }
}

static void put_new_sections(Writer *writer)
{
    for (int setting = 0; setting < settings_count(); setting++) {
        const char *section, *key;
        settings_name(setting, &section, &key);
        if (!writer->pending[setting])
            continue;
        put(writer, text_of(writer->length ? writer->newline : ""));
        put(writer, text_of("["));
        put(writer, text_of(section));
        put(writer, text_of("]"));
        put(writer, text_of(writer->newline));
        put_pending(writer, text_of(section));
    }
}

static void find_pending(Writer *writer, Text rest)
{
    memcpy(writer->pending, writer->chosen, sizeof writer->pending);
    for (Text raw, section = text_of(""); text_take_line(&rest, &raw);) {
        Line line = read_line(raw, &section);
        int setting = line.kind == LINE_ENTRY ? settings_find(section, line.key) : -1;
        if (setting >= 0)
            writer->pending[setting] = false;
    }
}

static void put_everything(Writer *writer, Text rest)
{
    writer->length = 0;
    find_pending(writer, rest);
    for (Text raw, section = text_of(""); text_take_line(&rest, &raw);) {
        Line line = read_line(raw, &section);
        int setting = line.kind == LINE_ENTRY ? settings_find(section, line.key) : -1;
        if (setting >= 0 && writer->chosen[setting]) {
            size_t before = (size_t)(line.value.start - raw.start);
            put(writer, (Text){raw.start, before});
            put_value(writer, setting);
            raw = text_after(raw, before + line.value.length);
        }
        put(writer, raw);
        put(writer, text_of(writer->newline));
        if (line.kind == LINE_SECTION)
            put_pending(writer, section);
    }
    put_new_sections(writer);
}

char *settings_write(const char *text, const Settings *settings, const bool *chosen, KeyNames names)
{
    Writer writer = {.settings = settings, .names = names, .newline = strstr(text, "\r\n") ? "\r\n" : "\n"};
    for (int setting = 0; setting < settings_count(); setting++)
        writer.chosen[setting] = !chosen || chosen[setting];
    put_everything(&writer, text_of(text));
    writer.out = malloc(writer.length + 1);
    if (writer.out) {
        put_everything(&writer, text_of(text));
        writer.out[writer.length] = '\0';
    }
    return writer.out;
}
