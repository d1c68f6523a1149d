#include "forms/controller.h"

#include "forms/keys.h"
#include "forms/view/parent_form.h"

static Action action_for(const App *app, const Canvas *canvas, Event event)
{
    if (event.kind == EVENT_CLOSED) {
        return (Action){DO_EXIT, 0};
    }
    return event.kind == EVENT_CLICK ? canvas_action_at(canvas, event.place)
                                     : keys_action(app, event);
}

void controller_handle(App *app, const Canvas *canvas, Event event)
{
    const Action action = action_for(app, canvas, event);
    /* Nobody should play a move, or clear the scores, on a form that they cannot see. */
    if (parent_form_fits(canvas) || action.verb == DO_EXIT) {
        app_perform(app, action);
    }
}
