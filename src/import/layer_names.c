// What the names of layers and blocks say, in the common languages and CAD standards. Names are UTF-8, and are compared
// in lower case as far as Latin-1, Greek and Cyrillic go.
#include "import/drafting.h"

// Spaces part the words of a list. One may stand anywhere in a name, unless < ties it to the start of one of the name's
// words or > to the end.
static const char WALLS[] = "wall wand> wände waende wanden mauer <mur> <murs> <muro <muri> muur muren cloison <pared "
                            "<paret tabique tramezz partition vägg vegg væg seinä ścian Ścian scian <sten <stěn "
                            "duvar <zid стен стін перегород τοίχ τοιχ 墙 牆 壁 벽";
static const char DOORS[] = "<door door> doors> tür tuer <porte> <portes> <porta> <portas> puerta deur dörr <dør <ovi> "
                            "drzwi <dveř <dvere <kapı <kapi> двер πόρτ 门 門 ドア 扉";
static const char WINDOWS[] = "window <win> <wind> <wndw <glaz <glass fenster fenêtre fenetre ventana finestr janela "
                              "<raam <ramen> fönster vindu ikkuna <okn pencere окн вікн παράθυρ 窗 窓 창";
static const char CLUTTER[] = "<stem> <foot <found <fndn <fundament <retain <demo <hatch <patt <schraff <text <txt "
                              "<anno <note <dim> <dims> <dimension <bemass <bemaß <cota <iden> <label <tag> <tags> "
                              "<title <ttlb <border <grid <axis <axes <achse <defpoints <furn möbel moebel mobili "
                              "<fixt <cabinet <elev <light <lamp <ovhd <abov wallpaper мебел размер штрих";

/// Takes the next character, in lower case. A byte that starts none stands for itself.
static uint32_t take_letter(const char **text) {
    uint32_t code = (uint8_t) * (*text)++;
    if (code >> 5 == 6 && (uint8_t) * *text >> 6 == 2)
        code = (code & 0x1F) << 6 | ((uint8_t) * (*text)++ & 0x3F);
    else if (code >= 0x80)
        return code << 16; // Part of a longer character, which has no case here.
    bool is_capital = (code >= 'A' && code <= 'Z') || (code >= 0xC0 && code <= 0xDE) ||
                      (code >= 0x391 && code <= 0x3A9) || (code >= 0x410 && code <= 0x42F);
    return is_capital ? code + 0x20 : code >= 0x400 && code <= 0x40F ? code + 0x50 : code;
}

const char *gw_without_xref(const char *name) {
    const char *rest = name;
    for (const char *at = name; *at; at++) {
        size_t digits = *at == '$' ? strspn(at + 1, "0123456789") : 0;
        if (*at == '|')
            rest = at + 1;
        else if (digits > 0 && at[digits + 1] == '$')
            rest = at + digits + 2;
    }
    return rest;
}

/// After a mismatch only the latest star need take more.
static bool fits(const char *name, const char *pattern, const char *end) {
    const char *after_star = NULL, *taken = NULL;
    while (*name) {
        if (pattern < end && *pattern == '*') {
            after_star = ++pattern;
            taken = name;
        } else if (pattern >= end || take_letter(&pattern) != take_letter(&name)) {
            if (!after_star)
                return false;
            (void)take_letter(&taken);
            name = taken;
            pattern = after_star;
        }
    }
    while (pattern < end && *pattern == '*')
        pattern++;
    return pattern == end;
}

bool gw_name_matches(const char *name, const char *pattern, size_t length) {
    return fits(name, pattern, pattern + length) || fits(gw_without_xref(name), pattern, pattern + length);
}

static bool is_small(char c) {
    return c >= 'a' && c <= 'z';
}

static bool is_letter(char c) {
    return is_small(c) || (c >= 'A' && c <= 'Z') || (uint8_t)c >= 0x80;
}

/// Words also part where a capital follows a small letter.
static bool parts_words(const char *name, const char *at) {
    return at == name || !is_letter(at[-1]) || !is_letter(*at) || (is_small(at[-1]) && *at >= 'A' && *at <= 'Z');
}

static bool has_word_at(const char *name, const char *at, const char *word) {
    if (*word == '<' && !parts_words(name, at))
        return false;
    for (word += *word == '<'; *word && *word != ' ' && *word != '>';) {
        if (!*at || take_letter(&at) != take_letter(&word))
            return false;
    }
    return *word != '>' || parts_words(name, at);
}

static bool says(const char *name, const char *words) {
    name = gw_without_xref(name);
    for (const char *word = words; *word; word += *word == ' ') {
        for (const char *at = name; *at; at++) {
            if (has_word_at(name, at, word))
                return true;
        }
        word += strcspn(word, " ");
    }
    return false;
}

gw_subject gw_subject_of_name(const char *name) {
    bool is_door = says(name, DOORS) && !says(name, "outdoor indoor"), is_window = says(name, WINDOWS);
    if (is_door != is_window)
        return is_door ? GW_SHOWS_DOORS : GW_SHOWS_WINDOWS;
    return says(name, WALLS) ? GW_SHOWS_WALLS : GW_SHOWS_OTHER;
}

bool gw_names_clutter(const char *name) {
    return says(name, CLUTTER) || (says(name, DOORS) && says(name, WINDOWS) && !says(name, WALLS));
}
