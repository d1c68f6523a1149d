/* tttplay: tic-tac-toe against the computer, line by line or in full-screen forms. */

#include "board/program.h"
#include "dialogue.h"
#include "forms/forms.h"
#include "help_text.h"
#include "settings.h"

int main(int argc, char **argv)
{
    Program program;
    program_start(&program, "tttplay", help_text, argc, argv);
    const Settings settings = settings_read(&program);
    if (settings.ui) {
        forms_run(&program, &settings);
    } else {
        dialogue_run(&program, &settings);
    }
    return program_finish(&program);
}
