// Writes rows as a small SQLite database with one table, `rows`. SQLite copies them from there three times as fast
// as it takes them from Python. It encodes each row anew, so none of these bytes ends up in a store.
//
// The format is at https://sqlite.org/fileformat2.html. Page 1 describes the table. Page 2 holds the rows if they
// fit in one page, and otherwise lists the pages after it, which do.
#pragma once

#include <cstring>

#include "formats/rows.hpp"

namespace fleetline {

class SqliteRows {
  public:
    explicit SqliteRows(const Rows& rows) : rows_(rows) {
        for (size_t row = 0, room = 0; row < rows.size(); ++row) {
            const size_t record = record_size(row), needed = OFFSET + 2 * VARINT + record;
            if (record > LONGEST_RECORD) fits_ = false;
            if (needed > room) starts_.push_back(row), room = PAGE - LEAF_HEADER;
            room -= needed;
        }
        if (starts_.empty() || starts_.size() > (PAGE - LIST_HEADER) / (OFFSET + 4 + VARINT)) fits_ = false;
    }

    // Returns 0 if the rows need more of the format than is written here: one is longer than a page, or there are
    // none, or hundreds of megabytes.
    size_t size() const { return fits_ ? (first_leaf() - 1 + starts_.size()) * PAGE : 0; }

    // Writes `size()` bytes.
    void write(char* out) const {
        std::memset(out, 0, size());
        write_first_page(out);
        if (starts_.size() > 1) write_list(out + PAGE);
        for (size_t leaf = 0; leaf < starts_.size(); ++leaf) {
            Page page(out + (first_leaf() - 1 + leaf) * PAGE, 0, LEAF);
            const size_t end = leaf + 1 < starts_.size() ? starts_[leaf + 1] : rows_.size();
            for (size_t row = starts_[leaf]; row < end; ++row) write_row(page.add_record(row, record_size(row)), row);
        }
    }

  private:
    static constexpr size_t PAGE = 1 << 16, LONGEST_RECORD = PAGE - 35;
    static constexpr int FILE_HEADER = 100, LEAF_HEADER = 8, LIST_HEADER = 12, OFFSET = 2, VARINT = 4;  // their bytes
    static constexpr int LEAF = 13, LIST = 5;                                                           // kinds of page
    // A record is its header's size, each column's type, and then each column's value.
    static constexpr int RECORD_HEADER = 1 + Rows::NUMBERS + VARINT * Rows::TEXTS;
    static constexpr int number_type(int bytes) { return bytes == 8 ? 6 : bytes; }
    static constexpr size_t text_type(size_t size) { return 13 + 2 * size; }

    // Writes a number as a `varint`: seven bits in a byte, with the top bit set in all but the last.
    static void varint(Bytes& bytes, u64 value) {
        for (int left = VARINT - 1; left >= 0; --left) bytes.number((value >> 7 * left & 127) | (left ? 128 : 0), 1);
    }

    // A page has a header, then the offsets of its entries. The entries themselves fill it from the end.
    class Page {
      public:
        Page(char* start, int header_at, int kind)
            : start_(start), header_(start + header_at), offsets_{header_ + (kind == LEAF ? LEAF_HEADER : LIST_HEADER)} {
            header_[0] = char(kind);
        }

        // Makes room for an entry, and returns where to write it.
        Bytes add(size_t size) {
            offsets_.number(free_ -= size, OFFSET);
            Bytes header{header_ + 3};
            header.number(++entries_, 2), header.number(free_, 2);
            return {start_ + free_};
        }

        // Begins a leaf's entry, and returns where to write its record.
        Bytes add_record(size_t key, size_t size) {
            Bytes entry = add(2 * VARINT + size);
            varint(entry, size), varint(entry, key);
            return entry;
        }

      private:
        char *start_, *header_;
        Bytes offsets_;
        size_t free_ = PAGE, entries_ = 0;
    };

    const Rows& rows_;
    std::vector<size_t> starts_;  // the first row of each leaf, which is a page of rows
    bool fits_ = true;

    size_t first_leaf() const { return starts_.size() > 1 ? 3 : 2; }  // pages are numbered from 1

    size_t record_size(size_t row) const {
        size_t size = RECORD_HEADER;
        for (int bytes : Rows::NUMBER_BYTES) size += bytes;
        for (int n = 0; n < Rows::TEXTS; ++n) size += rows_.text(row, n).size();
        return size;
    }

    void write_row(Bytes record, size_t row) const {
        record.number(RECORD_HEADER, 1);
        for (int bytes : Rows::NUMBER_BYTES) record.number(number_type(bytes), 1);
        for (int n = 0; n < Rows::TEXTS; ++n) varint(record, text_type(rows_.text(row, n).size()));
        for (int n = 0; n < Rows::NUMBERS; ++n) record.number(rows_.numbers(row)[n], Rows::NUMBER_BYTES[n]);
        for (int n = 0; n < Rows::TEXTS; ++n) record.text(rows_.text(row, n));
    }

    // Lists each leaf with its last row. The last leaf goes in the header instead.
    void write_list(char* out) const {
        Page page(out, 0, LIST);
        for (size_t leaf = 0; leaf + 1 < starts_.size(); ++leaf) {
            Bytes entry = page.add(4 + VARINT);
            entry.number(first_leaf() + leaf, 4), varint(entry, starts_[leaf + 1] - 1);
        }
        Bytes{out + LEAF_HEADER}.number(size() / PAGE, 4);
    }

    void write_first_page(char* out) const {
        // The signature; 1 for pages of 64 KiB; no write-ahead log; no reserved bytes; and three fixed numbers.
        Bytes{out}.text({"SQLite format 3\0" "\0\1" "\1\1" "\0" "\100\40\40", 24});
        Bytes{out + 28}.number(size() / PAGE, 4);
        Bytes{out + 44}.number(4, 4);  // the schema's format
        Bytes{out + 56}.number(1, 4);  // UTF-8
        std::string sql = "CREATE TABLE rows (";
        for (int n = 0; n < Rows::NUMBERS + Rows::TEXTS; ++n) sql += {char('a' + n), ','};
        sql.back() = ')';
        // The schema's one record: "table", the name twice, the table's first page, and its SQL.
        const std::string values = "table" "rows" "rows" "\2" + sql;
        const size_t header[] = {5 + VARINT, text_type(5), text_type(4), text_type(4), number_type(1)};
        Bytes record = Page(out, FILE_HEADER, LEAF).add_record(1, header[0] + values.size());
        for (size_t byte : header) record.number(byte, 1);
        varint(record, text_type(sql.size())), record.text(values);
    }
};

}  // namespace fleetline
