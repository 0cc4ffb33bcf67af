#include "core/base/wording.h"
#include "core/experiment/overview.h"
#include "core/store/bundled.h"
#include "tests/support/testing.h"
#include "ui/state/tour.h"

namespace stylomap {
namespace {

QString twoDigits(double value) {
    return QString::number(value + 1e-9, 'f', 2);
}

} // namespace

class TourTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_library.attach(bundledStudy()); }

    void theStudyIsNearThePapersFigures() {
        const std::vector<std::tuple<QString, QString, double>> paper{
            {"eltec-hun", "7000,8000,9000", 0.80}, {"eltec-ukr", "7000,8000,9000", 0.65},
            {"eltec-eng", "7000,8000,9000", 0.50}, {"eltec-hun", "10000,full", 0.86},
            {"eltec-ukr", "10000,full", 0.76},     {"eltec-fra", "10000,full", 0.83}};
        for (const auto& [corpus, rows, figure] : paper) {
            const double ours = meanOver({corpus, papersView().panels[0].spec}, rows);
            qInfo("%s, %s: %.3f beside %.2f", qPrintable(corpus), qPrintable(rows), ours, figure);
            VERIFY_NEAR(ours, figure, 0.09);
        }
    }

    void everyStepShowsData() {
        for (const View& step : tour()) {
            for (const PanelSetting& panel : step.panels) {
                QVERIFY2(m_library.grid(panel.corpusId, panel.spec)
                             ->find(step.marked.row, step.marked.features)
                             ->hasValue(),
                         qPrintable(step.title));
            }
        }
    }

    void everyClaimHolds() {
        const std::vector<View> steps = tour();
        QCOMPARE(steps.size(), 8U);
        const auto mean = [&](int step, int side, const QString& rows) {
            return perCent(meanOver(steps[step].panels[side], rows));
        };
        const auto cell = [&](int step, int side, int features) {
            return *m_library.grid(steps[step].panels[side].corpusId, steps[step].panels[side].spec)
                        ->find(steps[step].marked.row, features);
        };
        VERIFY_CONTAINS(steps[0].note, QString("%1% of the time for Hungarian, and %2% for English")
                                           .arg(qRound(100 * cell(0, 0, 300).accuracy))
                                           .arg(qRound(100 * cell(0, 1, 300).accuracy)));
        VERIFY_CONTAINS(steps[1].note, QString("from %1 with 5,000 words to %2 with 10,000, and to %3 with")
                                           .arg(mean(1, 0, "5000"), mean(1, 0, "10000"), mean(1, 0, "full")));
        for (const char* rows : {"5000", "10000", "full"}) {
            VERIFY_NEAR(meanOver(steps[1].panels[1], rows), meanOver(steps[1].panels[0], rows), 0.07);
        }
        VERIFY_CONTAINS(
            steps[2].note,
            QString("Hungarian averages %1 and French %2").arg(mean(2, 0, "5000"), mean(2, 1, "5000")));
        VERIFY_CONTAINS(
            steps[3].note,
            QString("average %1, against %2 for words").arg(mean(3, 1, "full"), mean(3, 0, "full")));
        const Estimate characters = gapBetween(steps[3].panels[1], steps[3].panels[0], "full");
        QVERIFY(qRound(30 * characters.value) == 2 && !characters.excludesZero());
        VERIFY_CONTAINS(steps[4].note,
                        QString("from %1 with 100 features to %2 with")
                            .arg(perCent(cell(4, 0, 100).accuracy), perCent(cell(4, 0, 2000).accuracy)));
        VERIFY_CONTAINS(steps[4].note,
                        QString("rise from %1 to %2")
                            .arg(perCent(cell(4, 1, 100).accuracy), perCent(cell(4, 1, 2000).accuracy)));
        VERIFY_CONTAINS(steps[5].note,
                        QString("accuracy of %1 is a kappa of only %2")
                            .arg(perCent(cell(5, 0, 2000).accuracy), twoDigits(cell(5, 0, 2000).kappa)));
        // Step 6 gives the paper's figures, not ours; the test above holds our originals to them.

        const Difference spanish = differenceOf(*m_library.grid("eltec-fra", steps[7].panels[0].spec),
                                                *m_library.grid("eltec-fra-spa", steps[7].panels[1].spec));
        QVERIFY(spanish.paired && std::ranges::none_of(spanish.cells, &Estimate::excludesZero));
        for (const QString translation :
             {"eltec-eng-spa", "eltec-eng-cat", "eltec-fra-spa", "eltec-fra-cat"}) {
            const Estimate loss = gapBetween({translation.left(9), steps[7].panels[0].spec},
                                             {translation, steps[7].panels[0].spec}, "10000,full");
            QVERIFY(loss.value <= 0.03);
            VERIFY_NEAR(loss.high, 0.1, 0.02);
        }
    }

private:
    [[nodiscard]] double meanOver(const PanelSetting& panel, const QString& rows) const {
        const GridPtr grid = m_library.grid(panel.corpusId, panel.spec);
        return meanAccuracy(*grid, Region{parseAxisValues(rows, true)}.cellsIn(*grid)).value;
    }

    [[nodiscard]] Estimate gapBetween(const PanelSetting& left, const PanelSetting& right,
                                      const QString& rows) const {
        const Region region{parseAxisValues(rows, true)};
        const GridPtr a = m_library.grid(left.corpusId, left.spec);
        const GridPtr b = m_library.grid(right.corpusId, right.spec);
        return differenceOfMeans(*a, region.cellsIn(*a), *b, region.cellsIn(*b));
    }

    Library m_library;
};

const bool tourRegistered = registerTest<TourTest>("tour");

} // namespace stylomap

#include "tour_test.moc"
