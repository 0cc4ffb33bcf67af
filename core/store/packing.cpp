#include "core/store/packing.h"

#include "core/base/archive_writing.h"
#include "core/base/archives.h"
#include "core/store/result.h"

#include <QtEndian>

#include <bit>
#include <map>

namespace stylomap {
namespace {

constexpr int compression = 4;

/// Writes whole numbers seven bits a byte, lowest first (LEB128).
class Packer {
public:
    void number(uint64_t value) {
        for (; value >= 0x80; value >>= 7U) {
            m_bytes += static_cast<char>((value & 0x7fU) | 0x80U);
        }
        m_bytes += static_cast<char>(value);
    }
    void change(int64_t value) { number(value < 0 ? (-2 * value) - 1 : 2 * value); }
    /// Its bytes reversed, so that round numbers are short.
    void real(double value) { number(qbswap(std::bit_cast<quint64>(std::isnan(value) ? blank : value))); }
    void text(const QString& value) {
        const QByteArray utf8 = value.toUtf8();
        number(utf8.size());
        m_bytes += utf8;
    }
    void texts(const QStringList& values) {
        number(values.size());
        for (const QString& value : values) {
            text(value);
        }
    }
    void numbers(const std::vector<int>& values) {
        number(values.size());
        for (const int value : values) {
            number(value);
        }
    }
    [[nodiscard]] QByteArray finish() const { return compressXz(m_bytes, compression); }

private:
    QByteArray m_bytes;
};

class Unpacker {
public:
    explicit Unpacker(const QByteArray& body) : m_bytes(decompress(body)) {}

    uint64_t number() {
        uint64_t value = 0;
        for (unsigned shift = 0;; shift += 7) {
            requireValid(m_at < m_bytes.size() && shift < 64);
            const auto byte = static_cast<unsigned char>(m_bytes.at(m_at++));
            value |= uint64_t{byte & 0x7fU} << shift;
            if (byte < 0x80) {
                return value;
            }
        }
    }
    int below(qint64 bound = INT_MAX) {
        const uint64_t value = number();
        requireValid(std::cmp_less(value, std::min<qint64>(bound, INT_MAX)));
        return static_cast<int>(value);
    }
    /// How many things follow. Each takes a byte at least, so no count can claim more memory than the file
    /// backs.
    int count() {
        const int claimed = below();
        requireRoomFor(claimed);
        return claimed;
    }
    void requireRoomFor(qint64 things) const { requireValid(things <= m_bytes.size() - m_at); }
    int change() {
        const int value = below(1 << 30);
        return value % 2 == 1 ? -(value + 1) / 2 : value / 2;
    }
    double real() { return std::bit_cast<double>(qbswap(quint64{number()})); }
    QString text() {
        const int size = count();
        return QString::fromUtf8(m_bytes.constData() + std::exchange(m_at, m_at + size), size);
    }
    QStringList texts() {
        QStringList values(count());
        for (QString& value : values) {
            value = text();
        }
        return values;
    }
    std::vector<int> numbers() {
        std::vector<int> values(count());
        for (int& value : values) {
            value = below();
        }
        return values;
    }

private:
    QByteArray m_bytes;
    qsizetype m_at = 0;
};

/// The cells of a row that have predictions.
template <class G>
auto predictedCells(G& grid, int row) {
    std::vector<decltype(&grid.at(0, 0))> cells;
    for (int column = 0; column < countOf(grid.columns); ++column) {
        if (grid.at(row, column).gap.kind == Gap::Kind::None) {
            cells.push_back(&grid.at(row, column));
        }
    }
    return cells;
}

/// Whether its iterations differ in who takes part, which takes more to write down.
bool hasComposition(const GridSpec& spec) {
    return spec.isSplit() || spec.fixed.authors > 0 || spec.rowAxis == RowAxis::AuthorCount;
}

/// Only mistakes are written, each as a series along the row: neighbouring columns differ little.
void packPredictions(Packer& out, const Grid& grid, int row) {
    const std::vector<const Cell*> cells = predictedCells(grid, row);
    if (cells.empty()) {
        return;
    }
    const std::vector<int> trials = grid.trialsIn(*cells.front());
    std::vector<std::map<int, std::vector<int>>> series(grid.members.size());
    for (size_t column = 0; column < cells.size(); ++column) {
        for (const Tally& tally : cells[column]->tallies) {
            series[tally.text].try_emplace(tally.given, cells.size()).first->second[column] = tally.count;
        }
    }
    for (size_t text = 0; text < series.size(); ++text) {
        const bool scored = !series[text].empty();
        series[text].erase(grid.members[text].classIndex);
        out.number(scored ? series[text].size() + 1 : 0);
        if (scored && hasComposition(grid.spec)) {
            out.number(trials[text]);
        }
        for (const auto& [given, counts] : series[text]) {
            out.number(given);
            for (size_t column = 0; column < counts.size(); ++column) {
                out.change(counts[column] - (column > 0 ? counts[column - 1] : 0));
            }
        }
    }
}

void unpackPredictionsOfText(Unpacker& in, const Grid& grid, const std::vector<Cell*>& cells, int text,
                             bool composed) {
    const int entries = in.below(grid.classes.size() + 1);
    if (entries == 0) {
        return;
    }
    std::vector<int> right(cells.size());
    std::ranges::transform(cells, right.begin(), &Cell::iterations);
    if (composed) {
        const int trials = in.below(std::ranges::min(right) + 1);
        requireValid(trials > 0);
        std::ranges::fill(right, trials);
    }
    for (int entry = 1; entry < entries; ++entry) {
        const int given = in.below(grid.classes.size());
        for (int column = 0, count = 0; column < countOf(cells); ++column) {
            count += in.change();
            requireValid(count >= 0 && count <= right[column]);
            right[column] -= count;
            if (count > 0) {
                cells[column]->tallies.push_back({text, given, count});
            }
        }
    }
    for (size_t column = 0; column < cells.size(); ++column) {
        if (right[column] > 0) {
            cells[column]->tallies.push_back({text, grid.members[text].classIndex, right[column]});
        }
    }
}

void unpackCell(Unpacker& in, const Grid& grid, Cell& cell, bool composed) {
    cell.gap.kind = static_cast<Gap::Kind>(in.below(static_cast<int>(Gap::Kind::NoneTested) + 1));
    cell.gap.member = in.below(cell.gap.kind == Gap::Kind::ShortText ? countOf(grid.members) : 1);
    cell.gap.number = static_cast<qint64>(in.number());
    cell.iterations = in.below(1 << 20);
    cell.usedWhole = in.below();
    cell.variance = in.real();
    if (composed) {
        cell.control = in.real();
        cell.drawnBaseline = in.real();
        cell.kappa = std::isnan(cell.drawnBaseline) ? blank : in.real();
        requireValid(!(cell.control < 0 || cell.control > 1 || cell.drawnBaseline < 0 ||
                       cell.drawnBaseline > 1 || cell.kappa > 1));
    }
    if (grid.members.empty()) {
        cell.accuracy = in.real();
        cell.kappa = in.real();
        requireValid(!(cell.accuracy < 0 || cell.accuracy > 1 || std::abs(cell.kappa) > 1));
    }
}

} // namespace

QByteArray packGrid(const Grid& grid) {
    Packer out;
    const bool composed = hasComposition(grid.spec);
    if (composed) {
        out.numbers({}); // no other grid starts with no rows
    }
    out.numbers(grid.rows);
    out.numbers(grid.columns);
    out.texts(grid.classes);
    out.number(grid.members.size());
    for (const Member& member : grid.members) {
        for (const QString& name : {member.name, member.work, member.group}) {
            out.text(name);
        }
        out.number(member.classIndex);
        if (composed) {
            out.number(member.trains ? 1 : 0);
            out.number(member.tested ? 1 : 0);
        }
    }
    for (const Cell& cell : grid.cells) {
        for (const qint64 value : {qint64{static_cast<int>(cell.gap.kind)}, qint64{cell.gap.member},
                                   cell.gap.number, qint64{cell.iterations}, qint64{cell.usedWhole}}) {
            out.number(value);
        }
        out.real(cell.variance);
        if (composed) {
            out.real(cell.control);
            out.real(cell.drawnBaseline);
        }
        if (composed && !std::isnan(cell.drawnBaseline)) { // its chance is that of each draw
            out.real(cell.kappa);
        }
        if (grid.members.empty()) { // otherwise they follow from the predictions
            out.real(cell.accuracy);
            out.real(cell.kappa);
        }
    }
    for (int row = 0; row < countOf(grid.rows); ++row) {
        packPredictions(out, grid, row);
    }
    return out.finish();
}

Grid unpackGrid(const QByteArray& body) {
    Unpacker in(body);
    Grid grid;
    grid.rows = in.numbers();
    const bool composed = grid.rows.empty();
    if (composed) {
        grid.rows = in.numbers();
    }
    grid.columns = in.numbers();
    requireValid(!grid.rows.empty() && !grid.columns.empty() && grid.rows.size() <= 1000 &&
                 grid.columns.size() <= 1000 && grid.columns.front() > 0 &&
                 std::ranges::adjacent_find(grid.columns, std::greater_equal()) == grid.columns.end());
    grid.classes = in.texts();
    for (int left = in.count(); left > 0; --left) {
        grid.members.push_back({in.text(), in.text(), in.text(), in.below(grid.classes.size()),
                                !composed || in.below(2) == 1, !composed || in.below(2) == 1});
    }
    in.requireRoomFor(std::ssize(grid.rows) * std::ssize(grid.columns));
    grid.cells.resize(grid.rows.size() * grid.columns.size());
    for (Cell& cell : grid.cells) {
        unpackCell(in, grid, cell, composed);
    }
    for (int row = 0; row < countOf(grid.rows) && !grid.members.empty(); ++row) {
        const std::vector<Cell*> cells = predictedCells(grid, row);
        for (int text = 0; text < countOf(grid.members) && !cells.empty(); ++text) {
            unpackPredictionsOfText(in, grid, cells, text, composed);
        }
        for (Cell* cell : cells) {
            requireValid(cell->iterations > 0);
            std::ranges::sort(cell->tallies, {},
                              [](const Tally& tally) { return std::pair(tally.text, tally.given); });
            const Confusion confusion = grid.confusionOf(*cell);
            cell->accuracy = confusion.accuracy();
            cell->kappa = std::isnan(cell->drawnBaseline) ? confusion.kappa() : cell->kappa;
        }
    }
    return grid;
}

QByteArray packTable(const FrequencyTable& table) {
    const auto& [values, sizes] = table.frequencies;
    Packer out;
    out.text(table.setting.path());
    out.texts(table.features);
    out.texts(table.texts);
    for (int text = 0; text < values.columns(); ++text) {
        // Counts are far shorter than the frequencies that they give.
        const auto countAt = [&](int feature) { return std::round(values(feature, text) * sizes[text]); };
        const bool counted = sizes[text] > 0 && std::ranges::all_of(indices(values.rows()), [&](int feature) {
                                 return countAt(feature) / sizes[text] == values(feature, text);
                             });
        out.number(static_cast<uint64_t>(sizes[text]));
        out.number(counted ? 1 : 0);
        for (int feature = 0; feature < values.rows(); ++feature) {
            counted ? out.number(static_cast<uint64_t>(countAt(feature))) : out.real(values(feature, text));
        }
    }
    return out.finish();
}

FrequencyTable unpackTable(const QByteArray& body) {
    Unpacker in(body);
    FrequencyTable table{FeatureSetting::fromPath(in.text()), in.texts(), in.texts(), {}};
    auto& [values, sizes] = table.frequencies;
    in.requireRoomFor(table.features.size() * table.texts.size());
    values.reset(countOf(table.features), countOf(table.texts));
    for (int text = 0; text < values.columns(); ++text) {
        sizes.push_back(static_cast<double>(in.number()));
        const bool counted = in.below(2) == 1;
        for (int feature = 0; feature < values.rows(); ++feature) {
            values(feature, text) = counted ? static_cast<double>(in.number()) / sizes[text] : in.real();
            requireValid(values(feature, text) >= 0 && values(feature, text) <= 1000);
        }
    }
    return table;
}

} // namespace stylomap
