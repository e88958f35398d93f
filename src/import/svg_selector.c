// A selector is read into a row of tests, which are tried from the last.
#include "import/svg_selector.h"

enum {
    MOST_TESTS = 255,
    LARGEST_NUMBER = 100000000,
    TYPE_WEIGHT = 1,
    CLASS_WEIGHT = 1 << 8,
    ID_WEIGHT = 1 << 16,
};

typedef enum test_kind {
    ANY,
    TYPE,
    ATTRIBUTE,
    PLACE,
    ROOT,
    STATE, ///< Such as :hover, which a drawing is never in.
    DESCENDANT,
    CHILD,
    NEIGHBOR,
} test_kind;

typedef struct span {
    const char *text;
    size_t length;
} span;

typedef struct gw_svg_test {
    test_kind kind;
    bool is_negated;
    uint32_t weight;
    char sigil;      ///< Of an id, class or type, whose name is then in `value`; or 0.
    char comparison; ///< What precedes an attribute's "=", or that itself; 0 if any value will do.
    span name, value;
    bool is_of_type, is_from_last;
    int64_t step, first; ///< The places that pass are first + n * step, for n from 0.
} test;

static bool is_same(span span, const char *text, size_t length) {
    return span.length == length && memcmp(span.text, text, length) == 0;
}

static bool take(const char **text, const char *start) {
    bool is_next = strncmp(*text, start, strlen(start)) == 0;
    *text += is_next ? strlen(start) : 0;
    return is_next;
}

static bool take_mark(const char **text, const char *mark) {
    *text += strspn(*text, GW_SVG_SPACES);
    return take(text, mark);
}

static bool is_name_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-' || c == '_' ||
           (uint8_t)c >= 0x80;
}

static bool take_name(const char **text, span *name) {
    for (*name = (span){*text, 0}; is_name_letter(**text); ++*text)
        name->length++;
    return name->length > 0;
}

static bool read_attribute(const char **text, test *test) {
    *text += strspn(*text, GW_SVG_SPACES);
    if (!take_name(text, &test->name))
        return false;
    if (take_mark(text, "]"))
        return true;
    test->comparison = **text;
    *text += **text && strchr("~|^$*", **text);
    if (!take(text, "="))
        return false;
    if (!take_mark(text, "'") && !take_mark(text, "\""))
        return take_name(text, &test->value) && take_mark(text, "]");
    const char quote[] = {(*text)[-1], '\0'};
    test->value = (span){*text, strcspn(*text, quote)};
    *text += test->value.length;
    return take(text, quote) && take_mark(text, "]");
}

/// Takes a sign and digits. `value` is 1 or -1 if there are no digits, and then the result is false.
static bool take_integer(const char **text, int64_t *value) {
    int64_t sign = take_mark(text, "+") || !take(text, "-") ? 1 : -1, size = 0;
    const char *start = *text += strspn(*text, GW_SVG_SPACES);
    for (; **text >= '0' && **text <= '9' && size < LARGEST_NUMBER; ++*text)
        size = 10 * size + (**text - '0');
    *value = sign * (*text > start ? size : 1);
    return *text > start;
}

/// Reads the likes of "2n+1)".
static bool read_places(const char **text, test *test) {
    bool is_odd = take_mark(text, "odd");
    if (is_odd || take(text, "even")) {
        test->step = 2;
        test->first = is_odd;
        return take_mark(text, ")");
    }
    bool has_digits = take_integer(text, &test->first);
    if (!take(text, "n"))
        return has_digits && take_mark(text, ")");
    test->step = test->first;
    test->first = 0;
    return take_mark(text, ")") || (take_integer(text, &test->first) && take_mark(text, ")"));
}

static bool read_pseudo_class(const char **text, test *test) {
    static const char *const states[] = {"hover",        "active",  "focus", "focus-visible",
                                         "focus-within", "visited", "target"};
    span name;
    if (!take_name(text, &name))
        return false;
    test->kind = is_same(name, "root", 4) ? ROOT : PLACE;
    for (size_t i = 0; i < GW_COUNT_OF(states); i++)
        test->kind = is_same(name, states[i], strlen(states[i])) ? STATE : test->kind;
    if (test->kind != PLACE)
        return true;
    const char *at = name.text;
    bool is_nth = take(&at, "nth-");
    test->is_from_last = take(&at, "last-");
    if (!is_nth && !test->is_from_last && !take(&at, "first-"))
        return false;
    test->is_of_type = take(&at, "of-type");
    test->first = 1;
    return (test->is_of_type || take(&at, "child")) && at == *text &&
           (!is_nth || (take(text, "(") && read_places(text, test)));
}

static bool read_simple(const char **text, test *test) {
    *test = (struct gw_svg_test){.kind = ATTRIBUTE, .weight = CLASS_WEIGHT};
    if (take(text, "["))
        return read_attribute(text, test);
    if (take(text, ":"))
        return read_pseudo_class(text, test);
    if (take(text, "*")) {
        *test = (struct gw_svg_test){.kind = ANY};
        return true;
    }
    if (take(text, "."))
        *test = (struct gw_svg_test){ATTRIBUTE, false, CLASS_WEIGHT, '.', '~', {"class", 5}};
    else if (take(text, "#"))
        *test = (struct gw_svg_test){ATTRIBUTE, false, ID_WEIGHT, '#', '=', {"id", 2}};
    else
        *test = (struct gw_svg_test){TYPE, false, TYPE_WEIGHT, ' '};
    return take_name(text, &test->value);
}

static bool read_test(const char **text, test *test) {
    const char *start = *text;
    *test = (struct gw_svg_test){.kind = take_mark(text, ">") ? CHILD : take(text, "+") ? NEIGHBOR : DESCENDANT};
    *text += strspn(*text, GW_SVG_SPACES);
    if (*text > start)
        return **text != '\0';
    if (!take(text, ":not("))
        return read_simple(text, test);
    *text += strspn(*text, GW_SVG_SPACES);
    bool is_read = read_simple(text, test) && take_mark(text, ")");
    test->is_negated = true;
    return is_read;
}

gw_status gw_svg_read_selector(gw_arena *arena, const char *text, gw_svg_selector *selector) {
    const uint64_t any = gw_svg_hash(' ', "*", 1);
    *selector = (gw_svg_selector){.key = any};
    for (bool is_at_start = true; *text;) {
        test test;
        if (selector->tests.count == MOST_TESTS || !read_test(&text, &test) ||
            (is_at_start && test.kind >= DESCENDANT)) {
            selector->tests.count = 0;
            break;
        }
        is_at_start = test.kind >= DESCENDANT;
        if (is_at_start)
            selector->key = any;
        else if (test.sigil && !test.is_negated)
            selector->key = gw_svg_hash(test.sigil, test.value.text, test.value.length);
        selector->specificity += test.weight;
        GW_PUSH(arena, selector->tests, test);
    }
    return GW_OK;
}

gw_status gw_svg_rank_siblings(const gw_svg *svg, gw_svg_rank **ranks) {
    gw_arena *work = &svg->context->work;
    const gw_svg_element *elements = svg->elements.items;
    uint32_t count = svg->elements.count;
    gw_keyed *order;
    GW_NEW(work, *ranks, count);
    GW_NEW(work, order, count);
    for (int is_of_type = 0; is_of_type < 2; is_of_type++) {
        for (uint32_t i = 0; i < count; i++) {
            uint64_t type = is_of_type ? gw_svg_hash(' ', elements[i].name, strlen(elements[i].name)) : 0;
            order[i] = (gw_keyed){type ^ (uint64_t)elements[i].parent << 32, i};
        }
        GW_TRY(gw_sort_keyed(work, order, count));
        for (uint32_t first = 0, end = 0; first < count; first = end) {
            while (end < count && order[end].key == order[first].key)
                end++;
            for (uint32_t i = first; i < end; i++) {
                (*ranks)[order[i].index].places[is_of_type][0] = i - first + 1;
                (*ranks)[order[i].index].places[is_of_type][1] = end - i;
            }
        }
    }
    return GW_OK;
}

static bool compare(const test *test, const char *text) {
    span wanted = test->value;
    size_t length = strlen(text);
    if (!test->comparison || test->comparison == '=')
        return !test->comparison || is_same(wanted, text, length);
    for (size_t at = 0, end = wanted.length; end <= length && wanted.length > 0; at++, end++) {
        bool is_placed = test->comparison == '~'
                             ? (at == 0 || strchr(GW_SVG_SPACES, text[at - 1])) && strchr(GW_SVG_SPACES, text[end])
                         : test->comparison == '|' ? at == 0 && (end == length || text[end] == '-')
                         : test->comparison == '^' ? at == 0
                                                   : test->comparison == '*' || end == length;
        if (is_placed && is_same(wanted, text + at, wanted.length))
            return true;
    }
    return false;
}

static bool passes(const test *test, const gw_svg_element *element, const gw_svg_rank *rank) {
    if (test->kind == ATTRIBUTE) {
        for (const char **next = element->attributes; *next; next += 2) {
            if (is_same(test->name, next[0], strlen(next[0])))
                return compare(test, next[1]);
        }
    } else if (test->kind == PLACE) {
        int64_t past = rank->places[test->is_of_type][test->is_from_last] - test->first;
        return test->step == 0 ? past == 0 : past % test->step == 0 && past / test->step >= 0;
    }
    return test->kind == ANY || (test->kind == ROOT && element->parent == GW_NONE) ||
           (test->kind == TYPE && is_same(test->value, element->name, strlen(element->name)));
}

typedef enum outcome {
    MATCH,
    MISS,
    HOPELESS, ///< So is every ancestor. Without this, a row of descendants would take exponential time.
} outcome;

static outcome match(const gw_svg *svg, const gw_svg_rank *ranks, const test *tests, uint32_t count, uint32_t index) {
    const gw_svg_element *elements = svg->elements.items;
    for (; count > 0 && tests[count - 1].kind < DESCENDANT; count--) {
        if (passes(&tests[count - 1], &elements[index], &ranks[index]) == tests[count - 1].is_negated)
            return MISS;
    }
    if (count-- == 0)
        return MATCH;
    if (tests[count].kind == NEIGHBOR)
        return elements[index].previous == GW_NONE ? MISS : match(svg, ranks, tests, count, elements[index].previous);
    while ((index = elements[index].parent) != GW_NONE) {
        outcome outcome = match(svg, ranks, tests, count, index);
        if (outcome != MISS || tests[count].kind == CHILD)
            return outcome;
    }
    return HOPELESS;
}

bool gw_svg_matches(const gw_svg *svg, const gw_svg_rank *ranks, const gw_svg_selector *selector, uint32_t element) {
    return match(svg, ranks, selector->tests.items, selector->tests.count, element) == MATCH;
}
