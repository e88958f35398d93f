// Decides what each layer of a drafting shows: as the caller names it, or else as its name says, or else as its parent.
#include <stdio.h>

#include "import/drafting.h"

enum {
    LISTED_BYTES = 160, ///< What a message has room for.
};

static bool is_listed(const char *list, const char *name, const char *separator) {
    size_t length = strlen(name), gap = strlen(separator);
    for (const char *at = list; *at; at = strstr(at, separator) + gap) {
        if (strncmp(at, name, length) == 0 && strncmp(at + length, separator, gap) == 0)
            return true;
    }
    return false;
}

/// Adds a name and the separator, unless the list has it. False if there is no room.
static bool add_name(char *list, size_t size, const char *name, const char *separator) {
    size_t used = strlen(list);
    if (is_listed(list, name, separator))
        return true;
    if (used + strlen(name) + strlen(separator) >= size)
        return false;
    (void)snprintf(list + used, size - used, "%s%s", name, separator);
    return true;
}

typedef struct layer_list {
    char text[LISTED_BYTES + sizeof "and more"];
    bool has_several;
} layer_list;

/// The likeliest layers come first and lose their prefixes, as there may not be room for all.
static layer_list list_layers(const gw_drafting *drafting, bool only_walls) {
    layer_list list = {""};
    bool is_whole = true;
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < drafting->layers.count; i++) {
            const gw_drafting_layer *layer = &drafting->layers.items[i];
            if (layer->is_used && !layer->is_minor && *layer->name &&
                (!only_walls || layer->subject == GW_SHOWS_WALLS) &&
                (pass == 1 || gw_subject_of_name(layer->name) != GW_SHOWS_OTHER))
                is_whole &= add_name(list.text, LISTED_BYTES, gw_without_xref(layer->name), ", ");
        }
    }
    size_t end = GW_MAX(strlen(list.text), 2) - 2;
    (void)snprintf(list.text + end, sizeof list.text - end, "%s", !is_whole ? " and more" : end > 0 ? "" : "none");
    list.has_several = !is_whole || strchr(list.text, ',');
    return list;
}

static gw_status pick_by_pattern(gw_context *context, gw_drafting *drafting, const char *pattern, size_t length,
                                 gw_subject subject) {
    bool is_found = false;
    for (uint32_t i = 0; i < drafting->layers.count; i++) {
        gw_drafting_layer *layer = &drafting->layers.items[i];
        if (layer->is_used && gw_name_matches(layer->name, pattern, length)) {
            layer->subject = subject;
            is_found = layer->is_named = true;
        }
    }
    if (is_found)
        return GW_OK;
    return GW_FAIL(context, GW_CODE_VALUE, GW_NOWHERE, "no layer with lines matches \"%.*s\"; the file has %s",
                   (int)GW_MIN(length, 30), pattern, list_layers(drafting, false).text);
}

static gw_status pick_by_list(gw_context *context, gw_drafting *drafting, const char *list, gw_subject subject) {
    for (const char *at = list; at && *(at += strspn(at, ", ")); at += strcspn(at, ",")) {
        size_t length = strcspn(at, ",");
        while (at[length - 1] == ' ')
            length--;
        GW_TRY(pick_by_pattern(context, drafting, at, length, subject));
    }
    return GW_OK;
}

/// Takes the layers that are still free and whose names say `subject`. Returns whether there are any.
static bool pick_by_name(gw_drafting *drafting, gw_subject subject) {
    bool is_found = false;
    for (uint32_t i = 0; i < drafting->layers.count; i++) {
        gw_drafting_layer *layer = &drafting->layers.items[i];
        if (layer->is_used && !layer->is_named && gw_subject_of_name(layer->name) == subject &&
            !gw_names_clutter(layer->name)) {
            layer->subject = subject;
            is_found = layer->is_named = true;
        }
    }
    return is_found;
}

/// With no layer of walls, all are that say nothing else. Returns whether there are any.
static bool pick_the_rest(gw_drafting *drafting, bool takes_clutter) {
    bool is_found = false;
    for (uint32_t i = 0; i < drafting->layers.count; i++) {
        gw_drafting_layer *layer = &drafting->layers.items[i];
        if (layer->is_used && !layer->is_named && layer->parent == GW_NONE &&
            (takes_clutter || !gw_names_clutter(layer->name))) {
            layer->subject = GW_SHOWS_WALLS;
            is_found = true;
        }
    }
    return is_found;
}

static void inherit_subjects(gw_drafting *drafting) {
    gw_drafting_layer *layers = drafting->layers.items;
    for (uint32_t i = 0; i < drafting->layers.count; i++) {
        if (layers[i].parent == GW_NONE)
            continue;
        gw_subject outer = layers[layers[i].parent].subject;
        if (outer == GW_SHOWS_NOTHING)
            layers[i].subject = outer;
        else if (!layers[i].is_named)
            layers[i].subject = gw_names_clutter(layers[i].name) ? GW_SHOWS_OTHER : outer;
    }
}

static bool is_given(const char *list) {
    return list && list[strspn(list, ", ")];
}

bool gw_names_layers(const gw_plan_file_options *options) {
    return is_given(options->wall_layers) || is_given(options->door_layers) || is_given(options->window_layers) ||
           is_given(options->skipped_layers);
}

gw_status gw_pick_layers(gw_context *context, const gw_plan_file_options *options, gw_drafting *drafting) {
    gw_drafting_layer *layers = drafting->layers.items;
    for (uint32_t i = drafting->layers.count; i-- > 0;) {
        if (layers[i].is_used && layers[i].parent != GW_NONE)
            layers[layers[i].parent].is_used = true;
    }
    GW_TRY(pick_by_list(context, drafting, options->wall_layers, GW_SHOWS_WALLS));
    GW_TRY(pick_by_list(context, drafting, options->door_layers, GW_SHOWS_DOORS));
    GW_TRY(pick_by_list(context, drafting, options->window_layers, GW_SHOWS_WINDOWS));
    GW_TRY(pick_by_list(context, drafting, options->skipped_layers, GW_SHOWS_NOTHING));
    if (!is_given(options->door_layers))
        (void)pick_by_name(drafting, GW_SHOWS_DOORS);
    if (!is_given(options->window_layers))
        (void)pick_by_name(drafting, GW_SHOWS_WINDOWS);
    drafting->has_wall_layer = is_given(options->wall_layers) || pick_by_name(drafting, GW_SHOWS_WALLS);
    if (!drafting->has_wall_layer && !pick_the_rest(drafting, false))
        (void)pick_the_rest(drafting, true);
    inherit_subjects(drafting);
    if (drafting->has_wall_layer)
        return GW_OK;
    layer_list list = list_layers(drafting, true);
    return !list.has_several ? GW_OK
                             : gw_warn(context, GW_CODE_VALUE, GW_NOWHERE,
                                       "no layer is named for walls, so these are read together: %s", list.text);
}

void gw_list_wall_layers(const gw_drafting *drafting, gw_plan_file_info *info) {
    for (uint32_t i = 0; i < drafting->layers.count; i++) {
        const gw_drafting_layer *layer = &drafting->layers.items[i];
        if (layer->subject == GW_SHOWS_WALLS && (layer->is_named || layer->parent == GW_NONE) && *layer->name &&
            !is_listed(info->layers, layer->name, "\n")) {
            (void)add_name(info->layers, sizeof info->layers, layer->name, "\n");
            info->layer_count++;
        }
    }
}

gw_status gw_warn_of_omissions(gw_context *context, const gw_drafting *drafting, gw_subject subject) {
    for (uint32_t i = 0; i < drafting->layers.count; i++) {
        const gw_drafting_layer *layer = &drafting->layers.items[i];
        bool is_missed = layer->subject == subject || (!layer->is_used && gw_subject_of_name(layer->name) == subject);
        if (is_missed && layer->omitted_count > 0)
            GW_TRY(gw_warn(context, GW_CODE_SKIPPED, (gw_place){.line = layer->omitted_line},
                           "on layer %.80s, %u %s left out, the first being %s", layer->name, layer->omitted_count,
                           layer->omitted_count == 1 ? "entity is" : "entities are", layer->omitted));
    }
    return GW_OK;
}
