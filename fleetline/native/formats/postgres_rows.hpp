// Writes rows in the binary format of Postgres's COPY.
#pragma once

#include "formats/rows.hpp"

namespace fleetline {

class PostgresRows {
  public:
    explicit PostgresRows(const Rows& rows) : rows_(rows) {}

    size_t size() const {
        size_t row = 2 + 4 * (Rows::NUMBERS + Rows::TEXTS);
        for (int bytes : Rows::NUMBER_BYTES) row += bytes;
        return HEADER.size() + rows_.size() * row + rows_.text_bytes() + 2;
    }

    // Writes `size()` bytes.
    void write(char* out) const {
        Bytes bytes{out};
        bytes.text(HEADER);
        for (size_t row = 0; row < rows_.size(); ++row) {
            bytes.number(Rows::NUMBERS + Rows::TEXTS, 2);
            for (int n = 0; n < Rows::NUMBERS; ++n) bytes.number(Rows::NUMBER_BYTES[n], 4), bytes.number(rows_.numbers(row)[n], Rows::NUMBER_BYTES[n]);
            for (int n = 0; n < Rows::TEXTS; ++n) bytes.number(rows_.text(row, n).size(), 4), bytes.text(rows_.text(row, n));
        }
        bytes.number(0xffff, 2);
    }

  private:
    // The signature, no flags, and no extension.
    static constexpr std::string_view HEADER{"PGCOPY\n\377\r\n\0" "\0\0\0\0" "\0\0\0\0", 19};
    const Rows& rows_;
};

}  // namespace fleetline
