#include "assignment/expect.h"

#include "board/escape.h"

bool expect_line(LineReader *file, char **line, const char *what, Error *error)
{
    const ReadStatus status = reader_next_filled(file, line, error);
    if (status == READ_END) {
        error_set(error, "the file ends too soon; expected %s", what);
        reader_blame(file, error);
    }
    return status == READ_OK;
}

bool expect_failed(const LineReader *file, const char *what, const char *found, Error *error)
{
    error_set(error, "expected %s, not '%s'", what, escape_excerpt(found).text);
    return reader_blame(file, error);
}
