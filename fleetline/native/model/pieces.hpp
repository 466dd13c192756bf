// Pieces (ships, or a jigsaw's pieces) in every orientation that the rules allow.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "model/cells.hpp"

namespace fleetline {

constexpr int MAX_PIECES = 35, MAX_SHAPES = 8 * MAX_PIECES;

struct Point {
    int row, col;
};

// One orientation of a piece, shifted to the grid's top left corner.
struct Shape {
    Cells body;
    int width, height;
    int first, size;  // its slice of Pieces::offsets
    u32 head;         // its first four offsets, one in each byte; a smaller shape repeats some
};

// A kind of piece: its interchangeable copies, its number of cells and its orientations.
struct Kind {
    int copies, size;
    int first, count;  // its slice of Pieces::shapes
};

class Pieces {
  public:
    int stride = 0, height = 0;
    Cells black;  // the black cells when the grid is coloured like a chessboard
    std::vector<Kind> kinds;
    std::vector<Shape> shapes;
    std::vector<u8> offsets;
    Cells all_bodies;  // the cells that any shape has
    int largest = 0;   // the most cells of a piece

    // Starts an empty set for a grid of this size.
    void reset(int grid_width, int grid_height) {
        kinds.clear(), shapes.clear(), offsets.clear(), all_bodies = {}, largest = 0;
        if (grid_width == stride && grid_height == height) return;
        stride = grid_width, height = grid_height;
        left_columns_.assign(stride + 1, Cells{});
        black = {};
        for (int cell = 0; cell < stride * height; ++cell) {
            for (int n = cell % stride + 1; n <= stride; ++n) left_columns_[n].add(cell);
            if ((cell / stride + cell % stride) % 2) black.add(cell);
        }
    }

    // Adds a kind. Orientations that do not fit in the grid are left out.
    void add(std::span<const Point> points, int copies, bool turn, bool flip) {
        Kind kind{copies, int(points.size()), int(shapes.size()), 0};
        for (int mirrored = 0; mirrored <= int(flip); ++mirrored)
            for (int quarter = 0; quarter < (turn ? 4 : 1); ++quarter) add_shape(kind, points, mirrored, quarter);
        largest = std::max(largest, kind.size);
        kinds.push_back(kind);
    }

    // Merges the newest kind into an earlier one with the same shapes, if there is one, as further copies.
    // Returns the index of the kind that now holds those pieces.
    int fold_last() {
        const Kind last = kinds.back();
        for (int k = 0; k + 1 < int(kinds.size()); ++k)
            if (last.count && kinds[k].size == last.size && has_shape(kinds[k], shapes[last.first].body)) {
                kinds[k].copies += last.copies;
                kinds.pop_back();
                return k;
            }
        return int(kinds.size()) - 1;
    }

    std::span<const u8> offsets_of(const Shape& shape) const { return {offsets.data() + shape.first, size_t(shape.size)}; }

    // Returns the shape's anchors: the cells at which the top left corner of its bounding box can stand so
    // that the shape lies on open cells. `shifted[n]` is `open >> n`, for each n in `all_bodies`.
    Cells anchors(const Shape& shape, const Cells* shifted) const {
        Cells cells = left_columns_[stride - shape.width + 1];
        for (int n = 0; n < 4; ++n) cells &= shifted[u8(shape.head >> 8 * n)];
        for (int n = 4; n < shape.size; ++n) cells &= shifted[offsets[shape.first + n]];
        return cells;
    }

    // Returns the cells together with their neighbours. Diagonal neighbours count only if `corners` is set.
    Cells around(const Cells& cells, bool corners) const {
        const Cells& inner = left_columns_[stride - 1];
        const Cells wide = cells | (cells & inner) << 1 | (cells >> 1 & inner);
        const Cells& tall = corners ? wide : cells;
        return wide | tall << stride | tall >> stride;
    }

  private:
    std::vector<Cells> left_columns_;  // [n]: the first n columns

    bool has_shape(const Kind& kind, const Cells& body) const {
        const auto begin = shapes.begin() + kind.first;
        return std::any_of(begin, begin + kind.count, [&](const Shape& shape) { return shape.body == body; });
    }

    void add_shape(Kind& kind, std::span<const Point> points, bool mirrored, int quarters) {
        const auto moved = [=](Point p) {
            if (mirrored) p.col = -p.col;
            for (int i = 0; i < quarters; ++i) p = {p.col, -p.row};
            return p;
        };
        Point low = moved(points[0]), high = low;
        for (Point point : points) {
            const Point p = moved(point);
            low = {std::min(low.row, p.row), std::min(low.col, p.col)};
            high = {std::max(high.row, p.row), std::max(high.col, p.col)};
        }
        Shape shape{{}, high.col - low.col + 1, high.row - low.row + 1, int(offsets.size()), kind.size, 0};
        if (shape.width > stride || shape.height > height) return;
        for (Point point : points) {
            const Point p = moved(point);
            shape.body.add((p.row - low.row) * stride + p.col - low.col);
        }
        if (has_shape(kind, shape.body)) return;
        shape.body.each([&](int cell) { offsets.push_back(u8(cell)); });
        for (int n = 0; n < 4; ++n) shape.head |= u32(offsets[shape.first + std::min(n, shape.size - 1)]) << 8 * n;
        shapes.push_back(shape), all_bodies |= shape.body;
        ++kind.count;
    }
};

}  // namespace fleetline
