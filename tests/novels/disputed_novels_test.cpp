#include "core/attribute/attribution.h"
#include "core/base/numbers.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"

namespace stylomap {
namespace {

/// The corpus with one text replaced.
Corpus withWordsOf(const Corpus& corpus, int replaced, const LayerPtr& words) {
    std::vector<TextContent> texts;
    texts.reserve(corpus.record.texts.size());
    for (int text = 0; text < countOf(corpus.record.texts); ++text) {
        texts.push_back(corpus.contents->text(text));
    }
    texts[replaced].words = words;
    return {corpus.record, std::make_shared<Contents>(std::move(texts))};
}

/// Whom the text is attributed to, or empty.
QString attributedTo(const Corpus& corpus, const QString& text, const QStringList& excludedAuthors) {
    Question question;
    question.disputed = QStringList{text};
    question.excludedAuthors = excludedAuthors;
    const Inquiry inquiry(corpus, question);
    const Attribution result = attribute(inquiry, Job()).front();
    return result.verdict == Verdict::Attributed ? inquiry.known.classes[result.candidates.front().author]
                                                 : QString();
}

} // namespace

class DisputedNovelsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { NEEDS_NOVELS(); }

    void eachNovelInTurn_data() {
        QTest::addColumn<int>("length");
        QTest::addColumn<double>("leastRight");
        QTest::newRow("whole") << 0 << 0.75;
        QTest::newRow("5,000 words") << 5000 << 0.5;
        QTest::newRow("2,000 words") << 2000 << 0.35;
    }

    // The disputed novel leaves the known set before anything is fitted, so no threshold has seen it.
    void eachNovelInTurn() {
        QFETCH(const int, length);
        QFETCH(const double, leastRight);
        int right = 0;
        int wrong = 0;
        int accepted = 0;
        Random random{1};
        for (const QString name : {"eltec-eng", "eltec-fra", "eltec-hun", "eltec-ukr"}) {
            const Corpus whole = importFolder(sharedPath("corpora/" + name));
            for (int index = 0; index < countOf(whole.record.texts); ++index) {
                const TextRecord& text = whole.record.texts[index];
                const Corpus corpus = length == 0
                                          ? whole
                                          : withWordsOf(whole, index,
                                                        sliced(*whole.contents->text(index).words,
                                                               random.below(text.words - length), length));
                const QString author = attributedTo(corpus, text.name, {});
                right += static_cast<int>(author == text.author());
                wrong += static_cast<int>(!author.isEmpty() && author != text.author());
                accepted += static_cast<int>(!attributedTo(corpus, text.name, {text.author()}).isEmpty());
            }
        }
        qInfo("of 111: %d right, %d wrong; %d attributed with their author removed", right, wrong, accepted);
        QVERIFY(right >= leastRight * 111);
        QVERIFY(wrong <= 11 && accepted <= 11);
    }

    void aSpliceShowsWithinOneWindow() {
        const Corpus whole = importFolder(sharedPath("corpora/eltec-hun"));
        const int first = 0;
        const int second = countOf(whole.record.texts) - 1;
        constexpr int splice = 20'000;
        Corpus corpus = withWordsOf(whole, first,
                                    concatenated({sliced(*whole.contents->text(first).words, 0, splice),
                                                  sliced(*whole.contents->text(second).words, 0, splice)}));
        Question question;
        question.disputed = QStringList{whole.record.texts[first].name, whole.record.texts[second].name};
        const Inquiry inquiry(corpus, question);
        qint64 change = 0;
        for (const Stretch& stretch : attributeAlong(inquiry, 0, 5000, 500, Job())) {
            const QString& author = inquiry.known.classes[stretch.candidates.front().author];
            if (stretch.firstWord + stretch.words <= splice) {
                QCOMPARE(author, whole.record.texts[first].author());
            }
            if (stretch.firstWord >= splice) {
                QCOMPARE(author, whole.record.texts[second].author());
            }
            if (change == 0 && author == whole.record.texts[second].author()) {
                change = stretch.firstWord + (stretch.words / 2);
            }
        }
        qInfo("spliced at word %d; the winner changes at %lld", splice, change);
    }
};

const bool disputedNovelsRegistered = registerTest<DisputedNovelsTest>("disputed_novels");

} // namespace stylomap

#include "disputed_novels_test.moc"
