/* What can be told of a file without opening it. */
#include "board/file.h"

#include "system.h"

bool file_exists(const char *path)
{
    FileFacts facts;
    return system_path_facts(path, &facts);
}

bool file_has_contents(const char *path)
{
    FileFacts facts;
    return system_path_facts(path, &facts) && facts.size > 0;
}

bool file_is_same(const char *a, const char *b)
{
    FileFacts first;
    FileFacts second;
    return system_path_facts(a, &first) && system_path_facts(b, &second) &&
           system_are_one_file(&first, &second);
}

bool file_is_stdout(const char *path)
{
    FileFacts output;
    FileFacts file;
    if (!system_stream_facts(stdout, &output) || !output.is_regular) {
        return false;
    }
    const bool exists =
        path != NULL ? system_path_facts(path, &file) : system_stream_facts(stdin, &file);
    return exists && system_are_one_file(&output, &file);
}
