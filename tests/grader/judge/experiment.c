#include "judge/experiment.h"

#include <string.h>

#include "board/text.h"

enum {
    MAX_TRIALS = 160,        /* in one experiment */
    MAX_TRIALS_IN_ALL = 640, /* for one program */
    MAX_TIME_OUTS = 2,
    MAX_DEPTH = 10,
    MAX_OFFERS = 8,
    MENU_LINES = 8
};

typedef struct {
    Conversation *talk;
    Tries tries;
    Script *script;
    void *context;

    size_t typed_count; /* when the experiment began, like the next three */
    bool has_spoken;
    Buffer reply;
    Buffer transcript;
    bool has_diverged;
    int last_trial;
    int last_time_out;
} Experiment;

static void add_once(Conversation *talk, List *list, const char *text)
{
    talk->ok = talk->ok && (list_has(list, text) || list_add(list, text, talk->error));
}

/* A choice is one character on its own, or a word in quotes or beside a slash. */
static void add_offers(Conversation *talk, List *answers, const char *line)
{
    for (const char *at = line; *at != '\0' && answers->count <= MAX_OFFERS;) {
        const size_t length = text_word_length(at);
        const bool follows_mark = at > line && strchr("'\"/", at[-1]) != NULL;
        const bool is_marked = at[length] == '/' || (follows_mark && at[length] != ' ');
        if (length == 1 || (length > 1 && is_marked)) {
            TextLine word;
            snprintf(word.text, sizeof word.text, "%.*s", (int)length, at);
            add_once(talk, answers, word.text);
        }
        at += length > 0 ? length : 1;
    }
}

static void list_answers(const Experiment *experiment, const char *prompt, List *answers)
{
    Conversation *talk = experiment->talk;
    add_once(talk, answers, "");
    if (experiment->tries == TRY_ENTER) {
        return;
    }
    add_offers(talk, answers, text_last_line(prompt).text);
    const char *menu = prompt + strlen(prompt);
    for (int lines = 0; menu > prompt && lines < MENU_LINES; menu--) {
        lines += menu[-1] == '\n' && menu[0] != '\n';
    }
    for (TextLine line; text_next_line(&menu, &line);) {
        add_offers(talk, answers, line.text);
    }
    const char *const *usual = TEXTS("1", "y", "Y", "X", "x", "h", "H", "2", "n", "heads", "yes");
    for (; *usual != NULL; usual++) {
        add_once(talk, answers, *usual);
    }
}

/* Plays the script from where the experiment began, with the answers that are known now. */
static bool play_again(Experiment *experiment)
{
    Conversation *talk = experiment->talk;
    conversation_rewind(talk, experiment->typed_count);
    experiment->has_diverged |=
        experiment->typed_count > 0 &&
        strcmp(buffer_text(&talk->transcript), buffer_text(&experiment->transcript)) != 0;
    if (experiment->typed_count > 0) {
        buffer_truncate(&talk->reply, 0);
        buffer_add(&talk->reply, buffer_text(&experiment->reply));
    }
    talk->has_spoken = experiment->has_spoken;
    conversation_answer_known(talk);
    return experiment->script(talk, experiment->context);
}

static bool may_go_on(const Experiment *experiment)
{
    const Conversation *talk = experiment->talk;
    return talk->ok && talk->trials < experiment->last_trial &&
           talk->time_outs < experiment->last_time_out;
}

static void remember(Conversation *talk, const char *prompt, const char *answer)
{
    talk->ok = talk->ok && list_add_all(&talk->answers, TEXTS(prompt, answer), talk->error);
}

/* Keeps the answer if the script meets its goal with it. Otherwise adds it to `leads` if the
 * program took it and went on. */
static bool try_answer(Experiment *experiment, const char *prompt, const char *answer, List *leads)
{
    Conversation *talk = experiment->talk;
    const size_t known = talk->answers.count;
    remember(talk, prompt, answer);
    talk->trials++;
    if (play_again(experiment)) {
        return true;
    }
    list_truncate(&talk->answers, known);
    if (talk->is_stuck && *answer == '\0') {
        add_once(talk, &talk->no_pauses, text_last_line(prompt).text);
    } else if (!talk->is_stuck && talk->prompts.count > 0) {
        talk->ok = talk->ok && list_add_all(leads, TEXTS(prompt, answer), talk->error);
    }
    return false;
}

static bool try_prompt(Experiment *experiment, const char *prompt, List *leads)
{
    const bool may_pause = !list_has(&experiment->talk->no_pauses, text_last_line(prompt).text);
    List answers = {0};
    list_answers(experiment, prompt, &answers);
    bool is_met = false;
    for (size_t i = may_pause ? 0 : 1; !is_met && i < answers.count && may_go_on(experiment); i++) {
        is_met = try_answer(experiment, prompt, answers.items[i], leads);
    }
    list_free(&answers);
    return is_met;
}

/* Tries one more answer at each prompt of the last run, and then more answers after those that the
 * program took. */
static bool search(Experiment *experiment, int depth)
{
    Conversation *talk = experiment->talk;
    List prompts = talk->prompts;
    talk->prompts = (List){0};
    List leads = {0};
    bool is_met = false;
    for (size_t i = 0; !is_met && i < prompts.count; i++) {
        is_met = try_prompt(experiment, prompts.items[i], &leads);
    }
    const size_t known = talk->answers.count;
    for (size_t i = 0; !is_met && depth < MAX_DEPTH && i < leads.count && may_go_on(experiment);
         i += 2) {
        remember(talk, leads.items[i], leads.items[i + 1]);
        talk->trials++;
        is_met = play_again(experiment) || search(experiment, depth + 1);
        if (!is_met) {
            list_truncate(&talk->answers, known);
        }
    }
    list_free(&prompts);
    list_free(&leads);
    return is_met;
}

ExperimentResult experiment_run(Conversation *talk, Tries tries, Script *script, void *context)
{
    const int time_outs = talk->time_outs;
    Experiment experiment = {.talk = talk,
                             .tries = tries,
                             .script = script,
                             .context = context,
                             .typed_count = talk->run.typed.count,
                             .has_spoken = talk->has_spoken,
                             .last_time_out = time_outs + MAX_TIME_OUTS};
    experiment.last_trial = talk->trials + MAX_TRIALS < MAX_TRIALS_IN_ALL
                                ? talk->trials + MAX_TRIALS
                                : MAX_TRIALS_IN_ALL;
    buffer_add(&experiment.reply, buffer_text(&talk->reply));
    buffer_add(&experiment.transcript, buffer_text(&talk->transcript));
    list_free(&talk->prompts);

    const int trials = talk->trials;
    bool is_met = script(talk, context) || search(&experiment, 1);
    if (talk->trials > trials) {
        talk->time_outs = time_outs;
        is_met = is_met || play_again(&experiment);
    }
    buffer_free(&experiment.reply);
    buffer_free(&experiment.transcript);
    if (is_met) {
        return EXPERIMENT_MET;
    }
    return experiment.has_diverged ? EXPERIMENT_UNREPEATABLE : EXPERIMENT_MISSED;
}
