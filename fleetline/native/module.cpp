// The Python binding. `fleetline/_native.pyi` documents each function.
#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "counting/pattern_set.hpp"
#include "counting/sampling.hpp"
#include "counting/sweep.hpp"
#include "counting/tiling.hpp"
#include "formats/postgres_rows.hpp"
#include "formats/scanner.hpp"
#include "formats/sqlite_rows.hpp"
#include "formula/formula.hpp"

namespace nb = nanobind;

namespace fleetline {

void poll_interrupt() {
    nb::gil_scoped_acquire gil;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    nb::module_::import_("fleetline.interrupts").attr("check")();
}

void announce_work(u64 work) {
    nb::gil_scoped_acquire gil;
    nb::module_::import_("fleetline.interrupts").attr("announce_work")(work);
}

namespace {

std::string_view view(const nb::bytes& data) { return {data.c_str(), data.size()}; }
nb::bytes to_bytes(std::string_view data) { return nb::bytes(data.data(), data.size()); }

template <class Work>
auto without_gil(Work work) {
    nb::gil_scoped_release released;
    return work();
}

nb::object to_int(u128 value) {
    const nb::int_ low{u64(value)};
    return value >> 64 ? nb::int_(u64(value >> 64)) << nb::int_(64) | low : nb::object(low);
}

template <class Count>
nb::list to_ints(const std::vector<Count>& values) {
    nb::list list;
    for (Count value : values) list.append(to_int(value));
    return list;
}

nb::tuple to_tuple(const Rows& rows, size_t row) {
    if (row >= rows.size()) throw nb::index_error();
    const auto with_texts = [&](auto... numbers) { return nb::make_tuple(numbers..., rows.text(row, 0), rows.text(row, 1), rows.text(row, 2)); };
    return std::apply(with_texts, rows.numbers(row));
}

// Returns the rows in one database's format.
template <class Format>
nb::bytes formatted(const Rows& rows) {
    const Format format(rows);
    nb::bytes data(static_cast<const char*>(nullptr), format.size());
    if (data.size()) format.write(PyBytes_AS_STRING(data.ptr()));
    return data;
}

// Runs a scan of the text, and returns the fields of `Scan`.
template <class Scan>
nb::tuple scanned(const nb::bytes& text, Scan scan) {
    Scanner s(view(text));
    const char* const start = text.c_str();
    const size_t lines = without_gil([&] { return scan(s), count_lines({start, s.consumed}); });
    return nb::make_tuple(to_bytes(s.packed), s.puzzles, int(s.stop), s.consumed, lines, s.cols_first, s.rows_first,
                          nb::make_tuple(s.header_at, s.line_at, s.piece, s.row));
}

// One puzzle, or one part of it. `fleetline/_native.pyi` calls this class `Posed`.
template <class Puzzle>
struct Single {
    const std::string packed;
    Puzzle puzzle;

    Single(const typename Puzzle::Rules& rules, const nb::bytes& data, const std::vector<Pin>& pins)
        : packed(view(data)), puzzle(rules) {
        std::string_view rest = packed;
        puzzle.unpack(rest);
        puzzle.pose();
        if (!pins.empty()) puzzle.problem.pin(pins);
    }

    nb::tuple solve(u64 limit) {
        Answer answer;
        std::string text;
        Rows rows;
        without_gil([&] { puzzle.solve(limit, answer), puzzle.describe(text), rows.add(0, answer, text); });
        return to_tuple(rows, 0);
    }

    nb::list kinds() const {
        const Problem& problem = puzzle.problem;
        std::vector<std::vector<std::pair<u32, nb::bytes>>> placements(problem.pieces->kinds.size());
        for (u32 id = 0; id < problem.placements.size(); ++id) {
            std::string cells;
            problem.each_cell(problem.placements[id], [&](int cell) { cells += char(cell); });
            placements[problem.groups[problem.placements[id].group].kind].emplace_back(id, to_bytes(cells));
        }
        nb::list result;
        for (size_t k = 0; k < placements.size(); ++k) result.append(nb::make_tuple(problem.pieces->kinds[k].copies, placements[k]));
        return result;
    }

    nb::bytes hits() const {
        std::string cells;
        puzzle.problem.hits.each([&](int cell) { cells += char(cell); });
        return to_bytes(cells);
    }

    nb::tuple count(u64 limit) {
        std::vector<u64> tally(puzzle.problem.placements.size());
        const bool complete = without_gil([&] { return puzzle.search.run(puzzle.problem, {{}, tally.data()}, limit); });
        return nb::make_tuple(complete, puzzle.search.found(), to_ints(puzzle.problem.heat(tally)), puzzle.search.meter.spent());
    }

    nb::tuple tile(u64 limit) const {
        Tiling tiling(puzzle.problem);
        if (!tiling.applies()) throw std::invalid_argument("this puzzle cannot be counted by tiling");
        const u64 total = without_gil([&] { return tiling.count(limit); });
        return nb::make_tuple(!tiling.meter.exhausted(), total, to_ints(puzzle.problem.even_heat(total)), tiling.meter.spent());
    }

    double tiling_work(int walks, u64 seed) const {
        const Tiling tiling(puzzle.problem);
        return tiling.applies() ? tiling.expected_work(walks, seed) : INFINITY;
    }

    nb::tuple sweep(u64 work, u64 split_above, u64 states, bool with_heat) const {
        const SweepResult r = without_gil([&] { return fleetline::sweep(puzzle.problem, {work, split_above, states}, with_heat); });
        return nb::make_tuple(int(r.status), to_int(r.count), to_ints(r.heat), r.work, r.projected);
    }

    double sweep_work(bool with_heat) const { return guess_sweep_work(puzzle.problem, with_heat); }

    nb::tuple formula(u64 limit, bool with_heat) const {
        if (!Formula::applies(puzzle.problem)) throw std::invalid_argument("this puzzle cannot be counted by formula");
        Formula formula(puzzle.problem, with_heat);
        const bool complete = without_gil([&] { return formula.count(limit); });
        return nb::make_tuple(complete, to_int(formula.fleets), to_ints(formula.heat), formula.meter.spent());
    }

    std::pair<double, u64> formula_work(int walks, u64 seed, bool with_heat) const {
        if (!Formula::applies(puzzle.problem)) return {INFINITY, 0};
        Formula formula(puzzle.problem, with_heat);
        const double work = without_gil([&] { return formula.expected_work(walks, seed); });
        return {work, formula.meter.spent()};
    }

    nb::tuple sample(int walks, u64 seed) const {
        const Estimate e = without_gil([&] { return Sampler(puzzle.problem, seed).run(walks); });
        return nb::make_tuple(e.count, e.variance, e.heat, e.work, e.listing_work);
    }

    nb::tuple patterns(u64 most, u64 limit) {
        PatternSet set(puzzle.problem);
        const Goal goal{[&](Solution fleet) { return set.add(fleet), set.size() <= most; }};
        const bool complete = without_gil([&] { return puzzle.search.run(puzzle.problem, goal, limit); });
        return nb::make_tuple(complete, std::min(set.size(), most), puzzle.search.meter.spent());
    }

    u64 plain_work(bool by_hits, u64 most, u64 limit) {
        const Goal goal{.visit = [&](Solution) { return puzzle.search.found() < most; }, .plain = by_hits ? Plain::BY_HITS : Plain::BY_PIECES};
        without_gil([&] { return puzzle.search.run(puzzle.problem, goal, limit); });
        return puzzle.search.meter.spent();
    }

    nb::tuple solutions(u64 most, const std::vector<u32>& after, u64 limit) {
        std::string text;
        std::vector<u32> last;
        u64 listed = 0;
        const Goal goal{[&](Solution solution) {
            puzzle.append_solution(text, solution);
            last.assign(solution.begin(), solution.end());
            return ++listed < most;
        }, nullptr, after};
        if (most) without_gil([&] { return puzzle.search.run(puzzle.problem, goal, limit); });
        return nb::make_tuple(text, listed, last, puzzle.search.meter.spent());
    }
};

template <class Puzzle>
Rows solve_rows(const typename Puzzle::Rules& rules, const nb::bytes& data, u64 first_id, const nb::bytes& wanted, u64 limit, u64 batch_limit) {
    std::string_view packed = view(data);
    const std::string_view flags = view(wanted);
    return without_gil([&] {
        Puzzle puzzle(rules);
        Answer answer;
        std::string text;
        Rows rows(flags.size());
        for (u64 i = 0, spent = 0; i < flags.size() && spent <= batch_limit; ++i) {
            puzzle.unpack(packed);
            if (!flags[i]) continue;
            puzzle.pose(), puzzle.solve(limit, answer), puzzle.describe(text);
            rows.add(first_id + i, answer, text);
            spent += answer.work;
        }
        return rows;
    });
}

template <class Puzzle>
nb::tuple solve_text(const typename Puzzle::Rules& rules, const nb::bytes& data, u64 number, u64 limit) {
    std::string_view packed = view(data);
    std::string text;
    u64 undecided = 0;
    without_gil([&] {
        Puzzle puzzle(rules);
        Answer answer;
        while (!packed.empty()) {
            puzzle.unpack(packed), puzzle.decide(limit, answer);
            Puzzle::append_answer(text, number++, answer.outcome, answer.proof);
            undecided += answer.outcome == UNDECIDED;
        }
    });
    return nb::make_tuple(to_bytes(text), undecided);
}

template <class Puzzle>
nb::bytes judge_text(const typename Puzzle::Rules&, const std::vector<std::string_view>& briefs, u64 number) {
    std::string text;
    for (std::string_view brief : briefs) {
        if (brief.empty() || brief[0] < 'A' || brief[0] > 'A' + FAILED) throw std::invalid_argument("an unknown outcome");
        Puzzle::append_answer(text, number++, Outcome(brief[0] - 'A'), brief.substr(1));
    }
    return to_bytes(text);
}

template <class Puzzle>
nb::list cut(const typename Puzzle::Rules& rules, const nb::bytes& data, size_t size) {
    Puzzle puzzle(rules);
    nb::list result;
    for (std::string_view packed = view(data); !packed.empty();) {
        const std::string_view start = packed;
        size_t taken = 0;
        do puzzle.unpack(packed);
        while (++taken < size && !packed.empty());
        result.append(to_bytes(start.substr(0, start.size() - packed.size())));
    }
    return result;
}

template <class Puzzle>
nb::class_<typename Puzzle::Rules> bind(nb::module_& module, const char* rules_name, const char* puzzle_name) {
    using One = Single<Puzzle>;
    using Rules = typename Puzzle::Rules;
    nb::class_<Rules> rules(module, rules_name);
    nb::class_<One>(module, puzzle_name)
        .def("solve", &One::solve).def("kinds", &One::kinds).def("hits", &One::hits).def("count", &One::count)
        .def("sweep", &One::sweep).def("sweep_work", &One::sweep_work)
        .def("formula", &One::formula).def("formula_work", &One::formula_work)
        .def("tile", &One::tile).def("tiling_work", &One::tiling_work).def("plain_work", &One::plain_work)
        .def("sample", &One::sample).def("patterns", &One::patterns).def("solutions", &One::solutions)
        .def("grid", [](const One& one) { return std::pair(one.puzzle.problem.pieces->stride, one.puzzle.problem.pieces->height); });
    rules.def("solve_rows", &solve_rows<Puzzle>).def("solve_text", &solve_text<Puzzle>).def("judge_text", &judge_text<Puzzle>)
        .def("cut", &cut<Puzzle>, nb::arg("packed"), nb::arg("size") = 1)
        .def("pose", [](const Rules& r, const nb::bytes& data, const std::vector<Pin>& pins) { return new One(r, data, pins); },
             nb::keep_alive<0, 1>());
    return rules;
}

void define(nb::module_& module) {
    nb::set_leak_warnings(false);
    nb::class_<Rows>(module, "Rows")
        .def("__len__", &Rows::size)
        .def("__getitem__", [](const Rows& rows, long at) { return to_tuple(rows, at < 0 ? rows.size() + at : at); })
        .def("__iter__", [](nb::handle rows) { return nb::steal(PySeqIter_New(rows.ptr())); })
        .def("briefs", &Rows::briefs)
        .def("outcomes", [](const Rows& rows) {
            std::string outcomes;
            for (size_t row = 0; row < rows.size(); ++row) outcomes += char(rows.numbers(row)[Rows::OUTCOME]);
            return to_bytes(outcomes);
        })
        .def("for_postgres", &formatted<PostgresRows>)
        .def("for_sqlite", &formatted<SqliteRows>);
    bind<Ships>(module, "ShipsRules", "Ships").def(nb::init<const std::vector<ShipsRules::Ship>&, int>());
    bind<Jigsaw>(module, "JigsawRules", "Jigsaw").def(nb::init<int, int, std::string_view, bool, bool, bool>());
    module.def("scan_ships", [](const nb::bytes& text) { return scanned(text, [](Scanner& s) { s.scan_ships(); }); });
    module.def("scan_jigsaw", [](const nb::bytes& text, int max_pieces, int max_side, int max_area) {
        return scanned(text, [&](Scanner& s) { s.scan_jigsaw(max_pieces, max_side, max_area); });
    });
    module.def("wider_builds", [] {
        std::vector<std::string> builds;
#if defined(__x86_64__)
        const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
                          __builtin_cpu_supports("popcnt");
        if (avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
            __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vpopcntdq"))
            builds.push_back("avx512");
        if (avx2) builds.push_back("avx2");
#endif
        return builds;
    });
}

}  // namespace
}  // namespace fleetline

// The source is built under several names: for any processor, for AVX2 and for AVX-512.
#define DEFINE_MODULE(name) NB_MODULE(name, module) { fleetline::define(module); }
DEFINE_MODULE(MODULE_NAME)
