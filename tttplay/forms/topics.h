/* The Help form's questions and answers. In topics.txt a topic is a paragraph, whose first line is
 * the question. */
#ifndef TTTPLAY_FORMS_TOPICS_H
#define TTTPLAY_FORMS_TOPICS_H

typedef struct {
    char question[80];
    char answer[512];
} Topic;

int topics_count(void);

/* The index must be less than topics_count(). */
Topic topics_at(int index);

#endif
