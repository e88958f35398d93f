// The usual way to carve quickly: Clipper on a grid of tiles. A dab skips the tiles that are empty or that its disc
// misses, and each of the rest goes to our triangulator, declared clean.
#include <clipper.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

#include "engine.h"
#include "player.h"

namespace {

constexpr double SCALE = 1 << 18;

scene game;
int columns, rows;
std::vector<ClipperLib::Paths> tiles;
std::vector<gw_point> spokes, points;
std::vector<uint32_t> sizes;
ClipperLib::Path brush(DAB_SIDES);
ClipperLib::Clipper clipper;

ClipperLib::IntPoint scaled(double x, double y) {
    return {std::llround(x * SCALE), std::llround(y * SCALE)};
}

void start(const scene *scene) {
    game = *scene;
    gw_point corner = scene->plate->points[2];
    columns = static_cast<int>(std::ceil(corner.x / game.tile));
    rows = static_cast<int>(std::ceil(corner.y / game.tile));
    tiles.clear();
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            double west = column * game.tile, east = std::min(west + game.tile, corner.x);
            double south = row * game.tile, north = std::min(south + game.tile, corner.y);
            tiles.push_back({{scaled(west, south), scaled(east, south), scaled(east, north), scaled(west, north)}});
        }
    }
    spokes.clear();
    for (int i = 0; i < DAB_SIDES; i++)
        spokes.push_back(
            {game.radius * std::cos(2 * M_PI * i / DAB_SIDES), game.radius * std::sin(2 * M_PI * i / DAB_SIDES)});
}

void show(const ClipperLib::Paths &tile) {
    points.clear();
    sizes.clear();
    for (const ClipperLib::Path &path : tile) {
        sizes.push_back(static_cast<uint32_t>(path.size()));
        for (ClipperLib::IntPoint point : path)
            points.push_back({static_cast<double>(point.X) / SCALE, static_cast<double>(point.Y) / SCALE});
    }
    gw_polygons rings = {sizeof rings,  GW_FILL_EVEN_ODD, static_cast<uint32_t>(sizes.size()), 0,
                         points.data(), sizes.data()};
    require(gw_triangulate_clean(engine.context, &rings, nullptr, engine.mesh));
    upload_mesh(0);
}

int tile_at(double place, int count) {
    return std::clamp(static_cast<int>(place / game.tile), 0, count - 1);
}

void dab(uint32_t index) {
    gw_point at = game.finger[index];
    for (size_t i = 0; i < brush.size(); i++)
        brush[i] = scaled(at.x + spokes[i].x, at.y + spokes[i].y);
    for (int row = tile_at(at.y - game.radius, rows); row <= tile_at(at.y + game.radius, rows); row++) {
        for (int column = tile_at(at.x - game.radius, columns); column <= tile_at(at.x + game.radius, columns);
             column++) {
            ClipperLib::Paths &tile =
                tiles[static_cast<size_t>(row) * static_cast<size_t>(columns) + static_cast<size_t>(column)];
            double x = at.x - std::clamp(at.x, column * game.tile, (column + 1) * game.tile);
            double y = at.y - std::clamp(at.y, row * game.tile, (row + 1) * game.tile);
            if (tile.empty() || x * x + y * y >= game.radius * game.radius)
                continue;
            clipper.Clear();
            clipper.AddPaths(tile, ClipperLib::ptSubject, true);
            clipper.AddPath(brush, ClipperLib::ptClip, true);
            clipper.Execute(ClipperLib::ctDifference, tile, ClipperLib::pftNonZero, ClipperLib::pftNonZero);
            show(tile);
        }
    }
}

double area() {
    double sum = 0;
    for (const ClipperLib::Paths &tile : tiles) {
        for (const ClipperLib::Path &path : tile)
            sum += ClipperLib::Area(path);
    }
    return sum / (SCALE * SCALE);
}

} // namespace

const player CLIPPER_DABS = {start, dab, area};
