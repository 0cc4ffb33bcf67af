#include "core/attribute/dual_ridge.h"
#include "core/base/numbers.h"
#include "core/text/written.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

#include <rapidcheck.h>

namespace stylomap {
namespace {

/// Three authors with three works of two passages, less the examples from `first` to before `end`.
Examples examplesWithout(int first, int end, std::vector<int>& kept) {
    const MadeUpCorpus made{.words = 300};
    Examples examples{{}, {}, {}, {}, 3};
    for (int example = 0; example < 18; ++example) {
        if (example < first || example >= end) {
            kept.push_back(example);
            examples.texts.push_back(' ' + made.text(example / 6, example).simplified().toStdString() + ' ');
            examples.authorOf.push_back(example / 6);
            examples.foldOf.push_back(example / 2);
            examples.weights.push_back(1);
        }
    }
    return examples;
}

} // namespace

class RidgeTest : public QObject {
    Q_OBJECT

private slots:
    void theIndexHasTheWidestNgramsAndTheirCounts() {
        QVERIFY(rc::check([] {
            const auto texts = *rc::gen::container<std::vector<Symbols>>(
                4, rc::gen::container<Symbols>(rc::gen::inRange(0U, 3U)));
            const int kept = *rc::gen::element(5, 1000);
            std::map<Symbols, std::array<int, 4>> counts;
            for (size_t text = 0; text < texts.size(); ++text) {
                for (auto start = texts[text].begin(); start != texts[text].end(); ++start) {
                    for (int length = 1; length <= std::min<ptrdiff_t>(4, texts[text].end() - start);
                         ++length) {
                        ++counts[{start, start + length}][text];
                    }
                }
            }
            std::vector<int> spreads;
            spreads.reserve(counts.size());
            for (const auto& [ngram, inTexts] : counts) {
                spreads.push_back(4 - static_cast<int>(std::ranges::count(inTexts, 0)));
            }
            std::erase(spreads, 1);
            std::ranges::sort(spreads, std::greater());

            const NgramIndex index(texts, {0, 1, 2, 3}, {{}, 4, kept, 1, false}, Job(1));
            RC_ASSERT(index.size() == std::min(kept, countOf(spreads)));
            std::vector<float> found(index.size());
            for (const SparseEntry& entry : index.countsIn(texts[0])) {
                found[entry.feature] = entry.value;
            }
            for (int feature = 0; feature < index.size(); ++feature) {
                RC_ASSERT(index.spreadOf(feature) == spreads[feature]);
                RC_ASSERT(static_cast<int>(found[feature]) == counts.at(index.symbolsOf(feature))[0]);
            }
        }));
    }

    void leavingOutIsTheSameAsFittingAnew() {
        std::vector<int> all;
        const Examples examples = examplesWithout(0, 0, all);
        std::vector<ViewPoint> points;
        const ViewSpace space(ViewKind::Characters, false, examples, points, Job());
        const DualRidge whole(space.cosines(points, 18, Job()), examples, Job());
        VERIFY_NEAR(space.cosines(points, 18, Job())(7, 7), 1, 1e-4);

        std::vector<int> kept;
        const Examples fewer = examplesWithout(8, 10, kept);
        kept.push_back(9);
        std::vector<ViewPoint> some(kept.size());
        std::ranges::transform(kept, some.begin(), [&](int example) { return points[example]; });
        const DualRidge anew(space.cosines(some, 16, Job()), fewer, Job());
        const Eigen::RowVectorXd expected = anew.scoresOf(16, anew.fitWithout(0, 0));
        const Eigen::RowVectorXd scores = whole.scoresOf(9, whole.fitWithout(8, 10));
        for (int author = 0; author < 3; ++author) {
            VERIFY_NEAR(scores[author], expected[author],
                        0.01 * std::abs(expected[author])); // the floor of the deviation differs
        }
    }

    void writtenTextKeepsItsMarksAndLosesItsLayout() {
        QCOMPARE(itemsOf(*tokensOf("“Don’t,”  said\r\nAnne\u00adke—in 1848.\r\n \r\nCafe\u0301!")).join('|'),
                 "“|Don|’|t|,|”|said|Anneke|—|in|1848|.|¶|Café|!");
        QCOMPARE(itemsOf(*spacedRunsOf(" a,\n b .")).join('|'), "a,|b|.");
    }
};

const bool ridgeRegistered = registerTest<RidgeTest>("ridge");

} // namespace stylomap

#include "ridge_test.moc"
