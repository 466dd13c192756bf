// The results of a batch of puzzles, as rows of the table `verdicts`. `fleetline/model/row.py` names the columns.
#pragma once

#include <vector>

#include "model/answer.hpp"

namespace fleetline {

// Writes values one after another, as both databases lay them out.
struct Bytes {
    char* at;

    // Writes the highest byte first.
    void number(u64 value, int bytes) {
        while (bytes--) *at++ = char(value >> 8 * bytes);
    }

    void text(std::string_view value) { at += value.copy(at, value.size()); }
};

class Rows {
  public:
    static constexpr int NUMBERS = 10, TEXTS = 3;  // the columns, in this order
    static constexpr int OUTCOME = 1, PROOF = 1;   // their places among the numbers, and among the texts
    static constexpr int NUMBER_BYTES[NUMBERS] = {8, 2, 2, 2, 2, 2, 2, 8, 8, 2};  // BIGINT or SMALLINT

    // Makes room for about this many rows, so that they need not be moved later.
    explicit Rows(size_t expected = 1) { rows_.reserve(expected), texts_.reserve(400 * expected); }

    size_t size() const { return rows_.size(); }
    size_t text_bytes() const { return texts_.size(); }
    const std::array<u64, NUMBERS>& numbers(size_t row) const { return rows_[row].numbers; }

    std::string_view text(size_t row, int column) const {
        const auto& bounds = rows_[row].bounds;
        return std::string_view(texts_).substr(bounds[column], bounds[column + 1] - bounds[column]);
    }

    void add(u64 id, const Answer& a, std::string_view puzzle) {
        Row row{{id, u64(a.outcome), u64(a.width), u64(a.height), u64(a.hits), u64(a.water), u64(a.pieces), a.found, a.work, 0}, {texts_.size()}};
        int column = 0;
        for (std::string_view text : std::array<std::string_view, TEXTS>{puzzle, a.proof, a.plan}) row.bounds[++column] = texts_.append(text).size();
        rows_.push_back(row);
    }

    // Returns the rows' answers as `db/store/briefs.py` describes them, joined by commas.
    std::string briefs() const {
        std::string joined;
        for (size_t row = 0; row < size(); ++row) {
            const u64 outcome = numbers(row)[OUTCOME];
            if (row) joined += ',';
            joined += char('A' + outcome);
            if (outcome >= ONE_SOLUTION && outcome <= ONE_OR_MORE) joined += text(row, PROOF);
        }
        return joined;
    }

  private:
    struct Row {
        std::array<u64, NUMBERS> numbers;
        std::array<size_t, TEXTS + 1> bounds;  // in `texts_`
    };
    std::vector<Row> rows_;
    std::string texts_;
};

}  // namespace fleetline
