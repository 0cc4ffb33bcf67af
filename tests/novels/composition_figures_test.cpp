#include "core/base/files.h"
#include "core/composition/effects.h"
#include "core/composition/margins.h"
#include "core/experiment/engine.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

namespace stylomap {
namespace {

QMap<QString, Row> rowsByKey(const QList<Row>& rows, const QStringList& columns, const QString& corpus = {}) {
    QMap<QString, Row> found;
    for (const Row& row : rows) {
        if (row["corpus"] == corpus) {
            found[row[columns.first()] + ' ' + row[columns.last()]] = row;
        }
    }
    return found;
}

} // namespace

class CompositionFiguresTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { NEEDS_NOVELS(); }

    void marginsAndEffects() {
        const QList<Row> margins = rowsOfCsv(readFile(sharedPath("expected/composition/margins.csv")));
        const QList<Row> effects = rowsOfCsv(readFile(sharedPath("expected/composition/effects.csv")));
        for (const QString name : {"eltec-eng", "eltec-fra", "eltec-hun", "eltec-ukr"}) {
            const Corpus corpus = importFolder(sharedPath("corpora/" + name));
            double worst = 0;
            const auto compare = [&](const Table& table, const QList<Row>& expected, const QStringList& key,
                                     const QString& column) {
                const QMap<QString, Row> ours = rowsByKey(rowsOfCsv(toCsv(table, 17)), key);
                const QMap<QString, Row> theirs = rowsByKey(expected, key, name);
                QCOMPARE(ours.keys(), theirs.keys());
                for (const auto [id, row] : theirs.asKeyValueRange()) {
                    worst = std::max(worst, std::abs(ours[id][column].toDouble() - row[column].toDouble()));
                    QCOMPARE(ours[id]["count"], row["count"]);
                }
            };
            compare(difficultyOf(corpus, {}, Job()).margins, margins, {"text"}, "margin");
            const QStringList columns =
                name == "eltec-fra"
                    ? QStringList{"reference-year", "subgenre", "narrative-perspective", "author-gender"}
                : name == "eltec-eng" ? QStringList{"reference-year", "author-gender"}
                                      : QStringList{"reference-year"};
            compare(effectsOf(corpus, {}, columns, Job()).terms, effects, {"pairs", "term"}, "estimate");
            qInfo("%s: off by %.1e at most", qPrintable(name), worst);
            // The expected figures were made without joining hyphenated words, which only the English has.
            VERIFY_NEAR(worst, 0, name == "eltec-eng" ? 1e-3 : 1e-5);
        }
    }

    void frenchAmongFewerCandidates() {
        GridSpec spec;
        spec.rowAxis = RowAxis::AuthorCount;
        spec.rows = {2, 5, 10};
        spec.fixed.sampleSize = 5000;
        spec.columns = {500};
        const Grid grid = Engine(importFolder(sharedPath("corpora/eltec-fra"))).compute(spec, Job());
        qInfo("%.3f, %.3f, %.3f", grid.cells[0].accuracy, grid.cells[1].accuracy, grid.cells[2].accuracy);
        VERIFY_NEAR(grid.cells[0].accuracy, 0.92, 0.03);
        VERIFY_NEAR(grid.cells[1].accuracy, 0.84, 0.03);
        VERIFY_NEAR(grid.cells[2].accuracy, 0.74, 0.03);
    }
};

const bool compositionFiguresRegistered = registerTest<CompositionFiguresTest>("composition_figures");

} // namespace stylomap

#include "composition_figures_test.moc"
