// Box2D's dynamic tree with a point for each mover, and a query around each. It counts pairs, and makes no events.
#include <box2d/b2_dynamic_tree.h>

#include <vector>

#include "crowd.h"

namespace {

struct Mover {
    double x, z;
    int32 proxy;
};

class Counter {
  public:
    Counter(const b2DynamicTree &searched, const Mover &mover) : tree(searched), watcher(mover) {
    }

    bool QueryCallback(int32 proxy) {
        const auto *other = static_cast<const Mover *>(tree.GetUserData(proxy));
        double dx = other->x - watcher.x, dz = other->z - watcher.z;
        pairs += (other != &watcher) & (dx * dx + dz * dz <= CROWD_RADIUS * CROWD_RADIUS);
        return true;
    }

    uint32_t count() const {
        return pairs;
    }

  private:
    const b2DynamicTree &tree;
    const Mover &watcher;
    uint32_t pairs = 0;
};

std::vector<Mover> movers;

b2DynamicTree &tree() {
    static b2DynamicTree tree;
    return tree;
}

b2AABB box_around(double x, double z, double radius) {
    return {{float(x - radius), float(z - radius)}, {float(x + radius), float(z + radius)}};
}

void start(const gw_interest_place *places, uint32_t count) {
    movers.resize(count);
    for (uint32_t i = 0; i < count; i++)
        movers[i] = {places[i].x, places[i].z, tree().CreateProxy(box_around(places[i].x, places[i].z, 0), &movers[i])};
}

uint32_t tick(const gw_interest_place *places, uint32_t count) {
    const double slack = 0.001; // More than a float's rounding, for a mover at the edge of its box in the tree.
    for (uint32_t i = 0; i < count; i++) {
        b2Vec2 step(float(places[i].x - movers[i].x), float(places[i].z - movers[i].z));
        movers[i] = {places[i].x, places[i].z, movers[i].proxy};
        tree().MoveProxy(movers[i].proxy, box_around(places[i].x, places[i].z, 0), step);
    }
    uint32_t pairs = 0;
    for (const Mover &mover : movers) {
        Counter counter(tree(), mover);
        tree().Query(&counter, box_around(mover.x, mover.z, CROWD_RADIUS + slack));
        pairs += counter.count();
    }
    return pairs;
}

} // namespace

const tracker BOX2D_TRACKER = {start, tick};
