#include "tools/play_network.h"

#include "io/path_name.h"

#include <string.h>

static void free_outing(Outing *outing)
{
    host_thread_stop(outing->host);
    launch_close(&outing->names);
    kept_values_free(&outing->values);
    memory_free(outing->save);
    memory_free(outing);
}

static Outing *enter(Outing *outing, const JoinOptions *options, Cli *cli, Error *error)
{
    if (!joining_open(&outing->joining, options, cli, error)) {
        free_outing(outing);
        return NULL;
    }
    liaison_init(&outing->liaison, outing->joining.client);
    return outing;
}

static Outing *enter_by_form(Outing *outing, const LaunchOptions *flags, Cli *cli, Error *error)
{
    const NetworkForm *form = &outing->form;
    // Two windows that keep the usual name are two players.
    const bool named = form->name[0] != '\0' && strcmp(form->name, network_form_defaults().name) != 0;
    return enter(outing,
                 &(JoinOptions){form->address, named ? form->name : NULL,
                                form->password[0] != '\0' ? form->password : NULL, form->spectates,
                                launch_options_like(flags)},
                 cli, error);
}

Outing *outing_join(const JoinOptions *options, Cli *cli, Error *error)
{
    Outing *outing = memory_alloc(1, sizeof *outing);
    (void)word_copy(word_from(options->host), outing->form.address, sizeof outing->form.address);
    return enter(outing, options, cli, error);
}

Outing *outing_join_by_form(const NetworkForm *form, const LaunchOptions *flags, Cli *cli, Error *error)
{
    Outing *outing = memory_alloc(1, sizeof *outing);
    outing->form = *form;
    return enter_by_form(outing, flags, cli, error);
}

static void log_line(void *context, const char *line)
{
    (void)context;
    (void)fprintf(stderr, "muster: %s\n", line);
}

static bool set_for_admin(void *context, const char *name, const char *value, Error *error)
{
    Outing *outing = context;
    return host_setting_for_admin(&outing->setup, name, value, &outing->values, error);
}

static bool start_host(Outing *outing, const char *bind, Error *error)
{
    NetworkForm *form = &outing->form;
    int64_t wanted = 0;
    if (!word_to_integer(word_from(form->port), &wanted) || wanted > UINT16_MAX) {
        return error_at(error, NULL, 0, "'%s' is not a port from 0 to %d", form->port, UINT16_MAX);
    }
    HostOptions options = host_defaults();
    options.setup = &outing->setup;
    options.bind = bind;
    options.port = (uint16_t)wanted;
    options.humans = (uint32_t)form->people;
    options.password = form->password[0] != '\0' ? form->password : NULL;
    options.speed = form->speed;
    options.once = true;
    options.context = outing;
    options.log = log_line;
    options.set = set_for_admin;
    uint16_t port = 0;
    outing->host = host_thread_start(&options, &port, error);
    (void)snprintf(form->address, sizeof form->address, "%s:%u",
                   bind != NULL && strcmp(bind, "0.0.0.0") != 0 ? bind : "127.0.0.1", port);
    return outing->host != NULL;
}

Outing *outing_host(const NetworkForm *form, const MatchForm *match, const char *save, const LaunchOptions *flags,
                    const char *bind, Cli *cli, Error *error)
{
    Outing *outing = memory_alloc(1, sizeof *outing);
    *outing = (Outing){.form = *form, .remembered = true, .match = *match, .setup = launch_options_like(flags)};
    outing->form.spectates = false;
    outing->match.watches = 1; // the host itself has no seat
    const bool named = launch_rules(&outing->names, &outing->setup, NULL, error);
    if (save != NULL) {
        outing->setup.load = outing->save = path_copy(word_from(save));
        outing->setup.dat = NULL;
    } else if (named) {
        outing->setup = match_form_options(&outing->match, flags, outing->names.rules);
    }
    if (!named || !start_host(outing, bind, error)) {
        free_outing(outing);
        return NULL;
    }
    return enter_by_form(outing, flags, cli, error);
}

void outing_close(Outing *outing)
{
    if (outing != NULL) {
        liaison_free(&outing->liaison);
        joining_close(&outing->joining);
        free_outing(outing);
    }
}
