// Solves a jigsaw: unpacks its pieces, finds a solution and counts the solutions.
//
// A packed puzzle starts with the number of pieces. Each piece follows as its height, its width and its
// cells, eight to a byte.
#pragma once

#include "kinds/square.hpp"
#include "model/answer.hpp"
#include "search/search.hpp"

namespace fleetline {

constexpr int MAX_PIECE_SIDE = 32;

struct JigsawRules {
    int width, height;  // both 0 for `auto`: a square with the area of the pieces
    Cells board;
    bool turn, flip;
    bool judge;  // count every solution, and give the one that the judges' keys hold
    bool suits_square;

    // `cells` has a '#' for each cell of the board, row by row.
    JigsawRules(int w, int h, std::string_view cells, bool turning, bool flipping, bool judging)
        : width(w), height(h), turn(turning), flip(flipping), judge(judging) {
        if (w < 0 || h < 0 || w >= MAX_CELLS || h >= MAX_CELLS || w * h > MAX_CELLS || !w != !h || int(cells.size()) != w * h)
            throw std::invalid_argument("a board has at most 256 cells");
        for (int cell = 0; cell < w * h; ++cell)
            if (cells[cell] == '#') board.add(cell);
        suits_square = judge && w == Square::SIDE && h == w && board.count() == w * h && !turn && !flip;
    }
};

class Jigsaw {
  public:
    using Rules = JigsawRules;
    Problem problem;
    Search search;

    explicit Jigsaw(const Rules& rules) : rules_(rules) {}

    // Takes the next puzzle off `packed`.
    void unpack(std::string_view& packed) {
        count_ = *take(packed, 1);
        if (count_ < 1 || count_ > MAX_PIECES) throw std::invalid_argument("a packed puzzle has a bad number of pieces");
        area_ = 0;
        for (Drawing& piece : std::span(drawings_.data(), count_)) {
            const u8* size = take(packed, 2);
            piece.rows = size[0], piece.cols = size[1];
            if (piece.rows > MAX_PIECE_SIDE || piece.cols > MAX_PIECE_SIDE) throw std::invalid_argument("a packed piece is too large");
            piece.bits = take(packed, (piece.rows * piece.cols + 7) / 8);
            const int before = area_;
            for (int at = 0; at < piece.rows * piece.cols; at += 8) area_ += std::popcount(piece.eight(at));
            if (area_ == before) throw std::invalid_argument("a packed piece is empty");
        }
    }

    // Builds `problem` from the unpacked puzzle.
    void pose() {
        width_ = rules_.width, height_ = rules_.height;
        Cells board = rules_.board;
        if (!width_) {
            while (width_ * width_ < std::min(area_, MAX_CELLS)) height_ = ++width_;
            board = ~Cells{} >> (MAX_CELLS - width_ * width_);
        }
        pieces_.reset(width_, height_);
        members_.fill(0);
        fits_ = area_ == board.count();
        for (int n = 0; fits_ && n < count_; ++n) {
            const Drawing& piece = drawings_[n];
            size_t size = 0;
            for (int i = 0, row = 0, col = 0; row < piece.rows; ++i) {  // written without a branch to mispredict
                points_[size] = {row, col};
                size += piece.has(i);
                const bool wraps = ++col == piece.cols;
                row += wraps, col *= !wraps;
            }
            pieces_.add({points_.data(), size}, 1, rules_.turn, rules_.flip);
            members_[pieces_.fold_last()] |= bit(n);
        }
        problem.reset(pieces_, board, board, Touch::ANY);
    }

    // Writes the puzzle as text: the pieces separated by spaces, each as its rows joined by slashes.
    void describe(std::string& text) const {
        text.clear();
        for (const Drawing& piece : std::span(drawings_.data(), count_)) {
            for (int i = 0; i < piece.rows * piece.cols; ++i) {
                text += char('0' + piece.has(i));
                if ((i + 1) % piece.cols == 0) text += '/';
            }
            text.back() = ' ';
        }
        text.pop_back();
    }

    // Appends the filled board's rows, joined by slashes.
    void append_solution(std::string& text, Solution solution) const { draw(text, arrange(solution)); }

    // Finds the verdict. Under the judges' rules it counts every solution; otherwise it stops at two.
    void solve(u64 limit, Answer& answer) {
        // The search treats equal pieces as interchangeable, but each permutation of them is another grid.
        // `orders_` counts the permutations, up to PLENTY so that it cannot overflow.
        constexpr u64 PLENTY = u64{1} << 50;
        orders_ = 1;
        for (const Kind& kind : pieces_.kinds)
            for (int n = 2; n <= kind.copies; ++n) orders_ = std::min(orders_ * n, PLENTY);
        solutions_ = 0;
        const auto visit = [this](Solution solution) {
            const Arrangement arrangement = arrange(solution);
            if (!solutions_ || (rules_.judge && arrangement < best_)) best_ = arrangement;
            solutions_ += orders_;
            return rules_.judge || solutions_ < 2;
        };
        const bool complete = search.run_soon(problem, limit, visit, [this] { solutions_ = 0; });
        answer.work = search.meter.spent();
        answer.outcome = !fits_ ? WRONG_AREA
                       : complete ? (solutions_ > 1 ? SEVERAL : solutions_ ? ONE_SOLUTION : NO_FIT)
                       : rules_.judge || !solutions_ ? UNDECIDED
                       : solutions_ > 1 ? TWO_OR_MORE : ONE_OR_MORE;
        answer.width = width_, answer.height = height_, answer.hits = answer.water = 0, answer.pieces = count_;
        answer.found = answer.outcome == UNDECIDED ? 0 : complete ? solutions_ : std::min<u64>(solutions_, 2);
        answer.proof.clear(), answer.plan.clear();
        if (answer.found) draw(answer.proof, best_);
    }

    // Finds only what the judge output needs of the unpacked puzzle: whether it is solved, and the grid.
    void decide(u64 limit, Answer& answer) {
        Square square;
        bool suits = rules_.suits_square && count_ <= Square::MOST_PIECES;
        for (int n = 0; suits && n < count_; ++n) {
            const Drawing& piece = drawings_[n];
            const int cells = piece.rows * piece.cols;
            suits = piece.rows <= Square::SIDE && piece.cols <= Square::SIDE;
            if (suits) square.add((piece.bits[0] | piece.bits[cells > 8] << 8) & (bit(cells) - 1), piece.cols);
        }
        if (!suits) return pose(), solve(limit, answer);
        answer.proof.clear();
        if (area_ == Square::SIDE * Square::SIDE) square.solve(answer.proof);
        answer.outcome = answer.proof.empty() ? NO_FIT : ONE_OR_MORE;
    }

    // Appends one case's lines of a judge output.
    static void append_answer(std::string& text, u64 number, Outcome outcome, std::string_view grid) {
        if (number > 1) text += '\n';
        if (grid.empty()) text += outcome == UNDECIDED ? "Undecided" : outcome == FAILED ? "Failed" : "No solution possible";
        text += grid;
        for (char& c : std::span(text).last(grid.size())) c = c == '/' ? '\n' : c;
        text += '\n';
    }

  private:
    struct Drawing {
        int rows, cols;
        const u8* bits;
        bool has(int i) const { return bits[i / 8] >> i % 8 & 1; }
        u32 eight(int i) const { return bits[i / 8] & (bit(std::min(rows * cols - i, 8)) - 1); }
    };
    // Each piece's placement. Placements are numbered row by row, so the lexicographically least arrangement
    // is the one in the judges' keys.
    using Arrangement = std::array<u32, MAX_PIECES>;

    const Rules& rules_;
    std::array<Drawing, MAX_PIECES> drawings_{};
    std::array<u64, MAX_PIECES> members_{};  // for each kind, a bitmask of the pieces of that kind
    std::array<Point, MAX_CELLS + 1> points_;
    Pieces pieces_;
    Arrangement best_{};
    int count_ = 0, area_ = 0, width_ = 0, height_ = 0;
    u64 orders_ = 0, solutions_ = 0;
    bool fits_ = false;

    // Assigns a solution's placements to the numbered pieces. Equal pieces get theirs in increasing order.
    Arrangement arrange(Solution solution) const {
        Arrangement result{};
        std::array<u64, MAX_PIECES> waiting = members_;
        std::array<u32, MAX_PIECES> ids;
        const auto end = std::copy(solution.begin(), solution.end(), ids.begin());
        if (pieces_.kinds.size() < solution.size()) std::sort(ids.begin(), end);
        for (u32 id : std::span(ids.begin(), end)) {
            u64& equals = waiting[problem.groups[problem.placements[id].group].kind];
            result[std::countr_zero(equals)] = id;
            equals &= equals - 1;
        }
        return result;
    }

    void draw(std::string& text, const Arrangement& arrangement) const {
        const size_t start = text.size();
        text.append((width_ + 1) * height_ - 1, '.');
        for (int row = 1; row < height_; ++row) text[start + row * (width_ + 1) - 1] = '/';
        for (int n = 0; n < count_; ++n)
            problem.each_cell(problem.placements[arrangement[n]], [&](int cell) {
                text[start + cell + cell / width_] = char(n < 9 ? '1' + n : 'A' + n - 9);
            });
    }
};

}  // namespace fleetline
