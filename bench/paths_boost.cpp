// Written as someone who cared for speed would: a compressed graph of the passable tiles made beforehand, whole-number
// costs, the octile estimate, a stop at the goal, and maps that are reset only where the last search touched them.
#include "bench/paths_boost.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>
#include <vector>

namespace
{

struct Step {
    int32_t cost;
};

struct Place {
    int32_t x, y;
};

using Vertex = uint32_t;
using Graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Step, boost::no_property, Vertex>;

constexpr int32_t UNREACHED = std::numeric_limits<int32_t>::max();

// Throwing is the library's way to end a search.
struct Arrived {
};

struct Visitor : boost::default_astar_visitor {
    Vertex goal;
    std::vector<Vertex> *touched;

    void discover_vertex(Vertex vertex, const Graph & /*graph*/) const
    {
        touched->push_back(vertex);
    }

    void examine_vertex(Vertex vertex, const Graph & /*graph*/) const
    {
        if (vertex == goal) {
            throw Arrived{};
        }
    }
};

} // namespace

struct BoostGrid {
    int32_t straight, diagonal;
    Graph graph;
    std::vector<Vertex> vertex_of_tile;
    std::vector<Place> places;
    std::vector<Vertex> parents, touched, route;
    std::vector<int32_t> costs, totals;
    std::vector<boost::default_color_type> colours;
};

BoostGrid *boost_grid_create(int32_t width, int32_t height, const uint8_t *terrain, int32_t straight, int32_t diagonal)
{
    auto *grid = new BoostGrid{};
    grid->straight = straight;
    grid->diagonal = diagonal;
    for (int32_t i = 0; i < width * height; i++) {
        grid->vertex_of_tile.push_back(static_cast<Vertex>(grid->places.size()));
        if (terrain[i] == 0) {
            grid->places.push_back({i % width, i / width});
        }
    }
    const auto open = [&](int32_t x, int32_t y) {
        return x >= 0 && y >= 0 && x < width && y < height && terrain[y * width + x] == 0;
    };
    std::vector<std::pair<Vertex, Vertex>> edges;
    std::vector<Step> steps;
    const auto vertices = static_cast<Vertex>(grid->places.size());
    for (Vertex vertex = 0; vertex < vertices; vertex++) {
        const Place from = grid->places[vertex];
        for (int32_t way = 0; way < 9; way++) {
            const Place to = {from.x + way % 3 - 1, from.y + way / 3 - 1};
            if (way != 4 && open(to.x, to.y) && open(to.x, from.y) && open(from.x, to.y)) {
                edges.emplace_back(vertex, grid->vertex_of_tile[to.y * width + to.x]);
                steps.push_back({way % 2 == 0 ? diagonal : straight});
            }
        }
    }
    grid->graph = Graph(boost::edges_are_sorted, edges.begin(), edges.end(), steps.begin(), vertices);
    grid->parents.resize(vertices);
    grid->costs.assign(vertices, UNREACHED);
    grid->totals.assign(vertices, UNREACHED);
    grid->colours.assign(vertices, boost::white_color);
    return grid;
}

void boost_grid_destroy(BoostGrid *grid)
{
    delete grid;
}

int32_t boost_grid_search(BoostGrid *grid, int32_t from, int32_t to)
{
    for (const Vertex vertex : grid->touched) {
        grid->costs[vertex] = grid->totals[vertex] = UNREACHED;
        grid->colours[vertex] = boost::white_color;
    }
    grid->touched.clear();

    const Vertex start = grid->vertex_of_tile[from];
    const Vertex goal = grid->vertex_of_tile[to];
    const auto estimate = [grid, end = grid->places[goal]](Vertex vertex) {
        const int32_t dx = std::abs(grid->places[vertex].x - end.x);
        const int32_t dy = std::abs(grid->places[vertex].y - end.y);
        return std::max(dx, dy) * grid->straight + std::min(dx, dy) * (grid->diagonal - grid->straight);
    };
    grid->costs[start] = 0;
    grid->totals[start] = estimate(start);
    try {
        boost::astar_search_no_init(
            grid->graph, start, estimate, Visitor{{}, goal, &grid->touched}, grid->parents.data(), grid->totals.data(),
            grid->costs.data(), boost::get(&Step::cost, grid->graph), grid->colours.data(),
            boost::get(boost::vertex_index, grid->graph), std::less<>(), std::plus<>(), UNREACHED, 0);
    } catch (const Arrived &) {
        grid->route.assign(1, goal);
        while (grid->route.back() != start) {
            grid->route.push_back(grid->parents[grid->route.back()]);
        }
        return grid->costs[goal];
    }
    return -1;
}
