// A compressed quadtree: a branch stands only where keys part, so the empty space between clumps costs nothing.
//
// A key is a string of digits: those of the whole parts of X and Z, then of their fractions, then of the id. No two
// members have the same, so even a crowd on one spot splits into small leaves, and those are in order of id.
#include "nav/interest.h"

enum {
    ID_TIER,
    FRACTION_TIER,
    WHOLE_TIER,
    TIER_DIGITS = 64,
    /// Leaves are joined well below the size at which they split, so that a member on a border does not undo each.
    JOINED_SIZE = GW_INTEREST_LEAF_SIZE * 3 / 4,
};

typedef struct key_bits {
    uint64_t x, z;
} key_bits;

static inline int64_t round_down(double value) {
    int64_t whole = (int64_t)value;
    return whole - ((double)whole > value);
}

static inline key_bits bits_of(const gw_interest_key *key, int32_t tier) {
    if (tier == ID_TIER)
        return (key_bits){key->id, 0};
    int64_t x = round_down(key->x), z = round_down(key->z);
    if (tier == WHOLE_TIER)
        return (key_bits){(uint64_t)x, (uint64_t)z};
    return (key_bits){(uint64_t)((key->x - (double)x) * 0x1p62), (uint64_t)((key->z - (double)z) * 0x1p62)};
}

static uint32_t digit(const gw_interest_key *key, int32_t level) {
    key_bits bits = bits_of(key, level / TIER_DIGITS);
    uint32_t shift = (uint32_t)level % TIER_DIGITS;
    return (uint32_t)((bits.x >> shift & 1) | (bits.z >> shift & 1) << 1);
}

/// Whether the keys have the same digits from this level up.
static inline bool agree_from(const gw_interest_key *a, const gw_interest_key *b, int32_t level) {
    for (int32_t tier = WHOLE_TIER; tier >= 0; tier--) {
        key_bits of_a = bits_of(a, tier), of_b = bits_of(b, tier);
        uint64_t difference = (of_a.x ^ of_b.x) | (of_a.z ^ of_b.z);
        int32_t shift = level - tier * TIER_DIGITS;
        if (shift >= 0)
            return shift >= TIER_DIGITS || difference >> shift == 0;
        if (difference)
            return false;
    }
    return true;
}

/// The highest level at which the keys differ, if that is above `level`; or else `level`.
static int32_t parting_level(const gw_interest_key *a, const gw_interest_key *b, int32_t level) {
    while (!agree_from(a, b, level + 1))
        level++;
    return level;
}

static inline gw_interest_bounds bounds_of(const gw_interest_member *member) {
    double reach = gw_interest_reach(member);
    if (member->ticked_reach > 0) {
        double dx = fabs(member->key.x - member->ticked_x), dz = fabs(member->key.z - member->ticked_z);
        double then = gw_interest_padded(member->ticked_reach + GW_MAX(dx, dz));
        reach = GW_MAX(reach, then);
    }
    return gw_interest_bounds_at(member, reach);
}

static inline bool holds(const gw_interest_bounds *outer, const gw_interest_bounds *inner) {
    return (outer->low_x <= inner->low_x) & (outer->low_z <= inner->low_z) & (outer->high_x >= inner->high_x) &
           (outer->high_z >= inner->high_z) & (outer->reach >= inner->reach) & ((inner->mask & ~outer->mask) == 0) &
           (outer->least_id <= inner->least_id);
}

static inline void loosen(gw_interest *interest, const gw_interest_member *member) {
    gw_interest_node *nodes = interest->nodes.items;
    gw_interest_bounds bounds = bounds_of(member);
    gw_interest_unite(&nodes[member->leaf].bounds, &bounds);
    for (uint32_t at = nodes[member->leaf].parent; at != GW_NONE && !holds(&nodes[at].bounds, &bounds);
         at = nodes[at].parent)
        gw_interest_unite(&nodes[at].bounds, &bounds);
}

static uint32_t new_node(gw_interest *interest, uint32_t parent) {
    uint32_t at = interest->free_node;
    if (at == GW_NONE)
        at = interest->nodes.count++;
    else
        interest->free_node = interest->nodes.items[at].parent;
    interest->nodes.items[at] = (gw_interest_node){GW_INTEREST_NO_BOUNDS, .parent = parent, .head = GW_NONE,
                                                   .children = {GW_NONE, GW_NONE, GW_NONE, GW_NONE}};
    return at;
}

static void free_node(gw_interest *interest, uint32_t at) {
    interest->nodes.items[at].parent = interest->free_node;
    interest->free_node = at;
}

/// What points down at a node.
static uint32_t *holder_of(gw_interest *interest, uint32_t at) {
    uint32_t parent = interest->nodes.items[at].parent;
    uint32_t *holder = parent == GW_NONE ? &interest->root : interest->nodes.items[parent].children;
    while (*holder != at)
        holder++;
    return holder;
}

static void add_to_leaf(gw_interest *interest, uint32_t at, uint32_t slot) {
    gw_interest_node *leaf = &interest->nodes.items[at];
    gw_interest_member *member = &interest->members.items[slot];
    member->leaf = at;
    member->previous = GW_NONE;
    member->next = leaf->head;
    if (leaf->head != GW_NONE)
        interest->members.items[leaf->head].previous = slot;
    leaf->head = slot;
    leaf->count++;
    loosen(interest, member);
}

/// The child of a branch that a key belongs to, which is made if it is missing.
static uint32_t child_for(gw_interest *interest, uint32_t at, const gw_interest_key *key) {
    gw_interest_node *branch = &interest->nodes.items[at];
    uint32_t *child = &branch->children[digit(key, branch->level)];
    if (*child == GW_NONE)
        *child = new_node(interest, at);
    return *child;
}

static void split(gw_interest *interest, uint32_t at) {
    gw_interest_node *node = &interest->nodes.items[at];
    const gw_interest_member *members = interest->members.items;
    node->key = members[node->head].key;
    node->level = 0;
    node->count = 0;
    for (uint32_t slot = node->head; slot != GW_NONE; slot = members[slot].next)
        node->level = parting_level(&node->key, &members[slot].key, node->level);
    for (uint32_t slot = node->head, next; slot != GW_NONE; slot = next) {
        next = members[slot].next;
        add_to_leaf(interest, child_for(interest, at, &members[slot].key), slot);
    }
    node->head = GW_NONE;
}

/// Puts a new branch above one from which the key parts.
static uint32_t fork_above(gw_interest *interest, uint32_t at, const gw_interest_key *key) {
    gw_interest_node *below = &interest->nodes.items[at];
    uint32_t above = new_node(interest, below->parent);
    gw_interest_node *fork = &interest->nodes.items[above];
    fork->bounds = below->bounds;
    fork->key = below->key;
    fork->level = parting_level(&below->key, key, below->level);
    fork->children[digit(&below->key, fork->level)] = at;
    *holder_of(interest, at) = above;
    below->parent = above;
    return above;
}

static bool is_branch(const gw_interest_node *node) {
    return (node->children[0] & node->children[1] & node->children[2] & node->children[3]) != GW_NONE;
}

void gw_interest_link(gw_interest *interest, uint32_t slot) {
    const gw_interest_key *key = &interest->members.items[slot].key;
    const gw_interest_node *nodes = interest->nodes.items;
    if (interest->root == GW_NONE)
        interest->root = new_node(interest, GW_NONE);
    uint32_t at = interest->root;
    while (is_branch(&nodes[at])) {
        if (!agree_from(&nodes[at].key, key, nodes[at].level + 1))
            at = fork_above(interest, at, key);
        at = child_for(interest, at, key);
    }
    add_to_leaf(interest, at, slot);
    if (nodes[at].count > GW_INTEREST_LEAF_SIZE)
        split(interest, at);
}

/// Makes a leaf of a branch whose children are leaves with few members between them.
static bool join(gw_interest *interest, uint32_t at) {
    gw_interest_node *nodes = interest->nodes.items;
    uint32_t *children = nodes[at].children, count = 0;
    for (int i = 0; i < 4; i++) {
        if (children[i] != GW_NONE)
            count += nodes[children[i]].count ? nodes[children[i]].count : GW_INTEREST_LEAF_SIZE;
    }
    if (count > JOINED_SIZE)
        return false;
    for (int i = 0; i < 4; i++) {
        if (children[i] == GW_NONE)
            continue;
        for (uint32_t slot = nodes[children[i]].head, next; slot != GW_NONE; slot = next) {
            next = interest->members.items[slot].next;
            add_to_leaf(interest, at, slot);
        }
        free_node(interest, children[i]);
        children[i] = GW_NONE;
    }
    return true;
}

/// If a branch has only one child, that takes its place. Returns the lowest branch that is left there, if any.
static uint32_t bypass(gw_interest *interest, uint32_t at) {
    gw_interest_node *nodes = interest->nodes.items;
    uint32_t only = GW_NONE, parent = nodes[at].parent;
    for (int i = 0; i < 4; i++) {
        if (nodes[at].children[i] != GW_NONE && only != GW_NONE)
            return at;
        only = GW_MIN(only, nodes[at].children[i]);
    }
    *holder_of(interest, at) = only;
    nodes[only].parent = parent;
    free_node(interest, at);
    return parent;
}

void gw_interest_unlink(gw_interest *interest, uint32_t slot) {
    gw_interest_member *members = interest->members.items, *member = &members[slot];
    gw_interest_node *leaf = &interest->nodes.items[member->leaf];
    uint32_t above = leaf->parent;
    *(member->previous == GW_NONE ? &leaf->head : &members[member->previous].next) = member->next;
    if (member->next != GW_NONE)
        members[member->next].previous = member->previous;
    if (--leaf->count == 0) {
        *holder_of(interest, member->leaf) = GW_NONE;
        free_node(interest, member->leaf);
        above = above == GW_NONE ? GW_NONE : bypass(interest, above);
    }
    member->leaf = GW_NONE;
    while (above != GW_NONE && join(interest, above))
        above = interest->nodes.items[above].parent;
}

void gw_interest_relink(gw_interest *interest, uint32_t slot, double x, double z) {
    gw_interest_member *member = &interest->members.items[slot];
    gw_interest_key key = {x, z, member->key.id};
    uint32_t parent = interest->nodes.items[member->leaf].parent;
    bool stays = parent == GW_NONE || agree_from(&member->key, &key, interest->nodes.items[parent].level);
    member->key.x = x;
    member->key.z = z;
    if (stays) {
        loosen(interest, member);
    } else {
        gw_interest_unlink(interest, slot);
        gw_interest_link(interest, slot);
    }
}
