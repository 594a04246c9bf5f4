/* Whatever an editor saved, as UTF-8. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static size_t put_utf8(char *out, uint32_t character)
{
    if (character < 0x80) {
        out[0] = (char)character;
        return 1;
    }
    size_t length = character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, character >>= 6)
        out[i] = (char)(0x80 | (character & 0x3F));
    out[0] = (char)(((0xF00u >> length) & 0xFF) | character);
    return length;
}

static size_t from_utf16(char *out, const unsigned char *bytes, size_t size, bool big_endian)
{
    size_t length = 0;
    uint32_t high_half = 0;
    for (size_t i = 0; i + 1 < size; i += 2) {
        uint32_t unit = (uint32_t)bytes[i + !big_endian] << 8 | bytes[i + big_endian];
        if ((unit & 0xFC00) == 0xD800) {
            high_half = unit;
            continue;
        }
        if ((unit & 0xFC00) == 0xDC00)
            unit = high_half ? 0x10000 + ((high_half & 0x3FF) << 10 | (unit & 0x3FF)) : 0xFFFD;
        high_half = 0;
        if (unit != 0xFEFF)
            length += put_utf8(out + length, unit);
    }
    return length;
}

char *text_decode(const void *bytes, size_t size, Error *error)
{
    const unsigned char *in = bytes;
    char *out = malloc(size + size / 2 + 1);
    if (!out) {
        error_set(error, "out of memory");
        return NULL;
    }
    /* Without a mark, UTF-16 shows in the zero half of its first character. */
    bool little = size >= 2 && ((in[0] == 0xFF && in[1] == 0xFE) || (in[0] && !in[1]));
    bool big = size >= 2 && ((in[0] == 0xFE && in[1] == 0xFF) || (!in[0] && in[1]));
    size_t length;
    if (little || big) {
        length = from_utf16(out, in, size, big);
    } else {
        size_t mark = size >= 3 && memcmp(in, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
        length = size - mark;
        memcpy(out, in + mark, length);
    }
    if (memchr(out, '\0', length)) {
        free(out);
        error_set(error, "it is not a text file");
        return NULL;
    }
    out[length] = '\0';
    return out;
}
