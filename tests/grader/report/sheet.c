#include "report/sheet.h"

#include "board/escape.h"

static void write_row(Buffer *out, const Marks *marks, size_t student)
{
    const Upload *upload = marks_upload(marks, student);
    const Buffer *result = &marks->results[student];
    const Total total = result_total(result, &marks->rubric);
    escape_csv(out, upload->student.text);
    buffer_printf(out, ",%s,%s,%s,", rubric_points(total.points).text,
                  rubric_points(total.out_of).text, result_status_name(result));
    escape_csv(out, upload->id);
    buffer_add(out, upload->is_late ? ",yes" : upload->system == SYSTEM_CANVAS ? ",no" : ",");
    for (size_t i = 0; i < marks->rubric.count; i++) {
        const Score score = result_score(result, &marks->rubric, i);
        if (!marks->rubric.criteria[i].is_dropped) {
            buffer_printf(out, ",%s", score.counts ? rubric_points(score.points).text : "");
        }
    }
    buffer_add_char(out, ',');
    escape_csv(out, result_review(result, &marks->rubric));
    buffer_add_char(out, '\n');
}

void sheet_write(Buffer *out, const Marks *marks)
{
    buffer_add(out, "student,points,out_of,status,id,late");
    for (size_t i = 0; i < marks->rubric.count; i++) {
        if (!marks->rubric.criteria[i].is_dropped) {
            buffer_add_char(out, ',');
            escape_csv(out, marks->rubric.criteria[i].name);
        }
    }
    buffer_add(out, ",review\n");
    for (size_t student = 0; student < marks->roster.count; student++) {
        write_row(out, marks, student);
    }
}
