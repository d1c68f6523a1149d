#include "forms/topics.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "topics_text.h"

/* The start of the next paragraph, or the end of the text. */
static const char *skip_paragraph(const char *text)
{
    const char *gap = strstr(text, "\n\n");
    return gap != NULL ? gap + 2 : text + strlen(text);
}

int topics_count(void)
{
    int count = 0;
    for (const char *text = topics_text; *text != '\0'; text = skip_paragraph(text)) {
        count++;
    }
    return count;
}

Topic topics_at(int index)
{
    assert(index >= 0 && index < topics_count());
    const char *question = topics_text;
    for (int i = 0; i < index; i++) {
        question = skip_paragraph(question);
    }
    const char *answer = question + strcspn(question, "\n");
    Topic topic;
    snprintf(topic.question, sizeof topic.question, "%.*s", (int)(answer - question), question);
    snprintf(topic.answer, sizeof topic.answer, "%.*s", (int)(skip_paragraph(answer) - answer),
             answer);
    return topic;
}
