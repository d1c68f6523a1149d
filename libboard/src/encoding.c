#include "encoding.h"

#include <stdint.h>
#include <string.h>

#include "board/utf8.h"

enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATE_COUNT = 0x400 };

static bool starts_with(const char *bytes, size_t count, const char *signature)
{
    return count >= strlen(signature) && memcmp(bytes, signature, strlen(signature)) == 0;
}

Encoding encoding_detect(const char *bytes, size_t count)
{
    if (starts_with(bytes, count, "\xFF\xFE")) {
        return ENCODING_UTF16_LITTLE;
    }
    if (starts_with(bytes, count, "\xFE\xFF")) {
        return ENCODING_UTF16_BIG;
    }
    /* Without a byte-order mark, UTF-16 shows by a zero in every other byte. */
    if (count >= 4 && bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0) {
        return ENCODING_UTF16_LITTLE;
    }
    if (count >= 4 && bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 && bytes[3] != 0) {
        return ENCODING_UTF16_BIG;
    }
    return ENCODING_BYTES;
}

const char *encoding_unpacker(const char *bytes, size_t count)
{
    static const struct {
        const char *signature;
        const char *unpacker;
    } formats[] = {
        {"\x1F\x8B", "zcat"},
        {"\x28\xB5\x2F\xFD", "zstdcat"},
        {"\x50\x2A\x4D\x18", "zstdcat"},
        {"\xFD\x37zX", "xzcat"},
        {"BZh", "bzcat"},
        {"PK\x03\x04", "unzip -p"},
        {"7z\xBC\xAF", "7z e -so"},
        {"\x04\x22\x4D\x18", "lz4cat"},
    };
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        if (starts_with(bytes, count, formats[i].signature)) {
            return formats[i].unpacker;
        }
    }
    return NULL;
}

bool encoding_may_be_document(const char *bytes, size_t count)
{
    return starts_with(bytes, count, "PK\x03\x04") ||
           starts_with(bytes, count, "\xD0\xCF\x11\xE0") || starts_with(bytes, count, "{\\rt") ||
           starts_with(bytes, count, "%PDF");
}

static uint32_t unit_at(Encoding encoding, const char *bytes)
{
    const uint32_t first = (unsigned char)bytes[0];
    const uint32_t second = (unsigned char)bytes[1];
    return encoding == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static bool is_surrogate(uint32_t unit, uint32_t kind)
{
    return unit >= kind && unit < kind + SURROGATE_COUNT;
}

size_t encoding_decode(Encoding encoding, const char *bytes, size_t count, Buffer *out)
{
    if (encoding == ENCODING_BYTES) {
        buffer_add_bytes(out, bytes, count);
        return count;
    }
    size_t used = 0;
    while (used + 2 <= count) {
        uint32_t code = unit_at(encoding, bytes + used);
        if (is_surrogate(code, HIGH_SURROGATE)) {
            if (used + 4 > count) {
                break;
            }
            const uint32_t low = unit_at(encoding, bytes + used + 2);
            if (is_surrogate(low, LOW_SURROGATE)) {
                code = 0x10000 + (code - HIGH_SURROGATE) * SURROGATE_COUNT + (low - LOW_SURROGATE);
                used += 2;
            }
        }
        used += 2;
        const bool unpaired =
            is_surrogate(code, HIGH_SURROGATE) || is_surrogate(code, LOW_SURROGATE);
        utf8_add(out, unpaired ? UTF8_REPLACEMENT : code);
    }
    return used;
}
