#include "core/attribute/attribution.h"

#include "core/base/digest.h"
#include "core/base/memory.h"
#include "core/base/numbers.h"
#include "core/features/word_lists.h"

#include <QLocale>

namespace stylomap {
namespace {

/// The known texts and the disputed as one source, with more columns for passages of them.
class Bench {
public:
    Bench(const Inquiry& inquiry, const Job& job) : m_inquiry(inquiry), m_units(inquiry.allUnits()) {
        if (inquiry.hasTexts()) {
            m_layers = layersOf(inquiry.corpus, m_units, inquiry.question.features, job);
        }
    }

    [[nodiscard]] int columnOfDisputed(int index) const { return countOf(m_inquiry.known.units) + index; }
    [[nodiscard]] qint64 lengthOf(int column) const {
        return m_layers.empty() ? m_units[column].words : std::ssize(m_layers[column]->items);
    }

    int addPassage(int column, qint64 first, qint64 length) {
        m_passages.push_back({column, first, length});
        m_units.push_back(m_units[column]);
        return countOf(m_units) - 1;
    }

    /// Passages as long as the disputed text, from all over the known works.
    std::vector<Probe> addProbes(qint64 length) {
        constexpr int mostTexts = 60;
        constexpr qint64 mostPerText = 8;
        const Roster& known = m_inquiry.known;
        // One text of each work before any second, so that a sliced novel does not crowd out the others.
        QHash<QString, int> seen;
        std::vector<std::pair<int, QString>> turns;
        for (const Unit& unit : known.units) {
            turns.emplace_back(seen[unit.work]++,
                               contentDigest(m_inquiry.corpus.record, unit, ItemType::Plain));
        }
        std::vector<int> chosen = orderBy(countOf(turns), [&](int text) { return turns[text]; });
        chosen.resize(std::min(mostTexts, countOf(chosen)));

        std::vector<Probe> probes;
        for (const int text : chosen) {
            const qint64 whole = lengthOf(text);
            if (m_layers.empty() || whole <= length) {
                probes.push_back({text, text});
                continue;
            }
            Random random{m_inquiry.question.seed, seedFrom(turns[text].second)};
            const qint64 count = std::clamp<qint64>(
                std::min(whole, qint64{40'000}) / std::max<qint64>(length, 1), 1, mostPerText);
            for (qint64 part = 0; part < count; ++part) {
                probes.push_back(
                    {text,
                     addPassage(text, (part * (whole / count)) + random.below((whole / count) - length + 1),
                                length)});
            }
        }
        return probes;
    }

    FeatureSourcePtr source(const Job& job) {
        const Question& question = m_inquiry.question;
        if (m_layers.empty()) {
            return featuresOf(m_inquiry.corpus, m_units, question.features, question.filter, job);
        }
        const size_t wholeTexts = m_layers.size();
        double words = 0;
        for (const Passage& passage : m_passages) {
            words += static_cast<double>(passage.length);
        }
        refuseWhatCannotFit(words * 2 * sizeof(uint32_t));
        m_layers.resize(m_units.size());
        job.forEach(countOf(m_passages), [&](int index, int) {
            const Passage& passage = m_passages[index];
            m_layers[wholeTexts + index] = sliced(*m_layers[passage.column], passage.first, passage.length);
        });
        const WordFilter filter = fittedTo(question.filter, m_inquiry.corpus.record, question.features);
        return scaledByLanguage(countedFeatures(m_layers, question.features, filter, job), m_units,
                                question.features);
    }

private:
    struct Passage {
        int column;
        qint64 first;
        qint64 length;
    };

    const Inquiry& m_inquiry;
    Units m_units;
    std::vector<LayerPtr> m_layers;
    std::vector<Passage> m_passages;
};

/// Why the known texts cannot show what a verdict on this text is worth; empty if they can.
QString whyUncalibrated(const Inquiry& inquiry, const Unit& text, qint64 length) {
    const Units& known = inquiry.known.units;
    if (const int authors = authorsWithTwoWorks(inquiry.known); authors < authorsToCalibrate) {
        return Tr::tr("The corpus is too small to calibrate on. It needs %1 authors with two known works "
                      "each, and has %2: add works, or authors of the same time and genre.")
            .arg(authorsToCalibrate)
            .arg(authors);
    }
    if (inquiry.isInAnotherLanguage(text)) {
        return Tr::tr("No known text is in this text's language, so the ranking cannot be calibrated.");
    }
    if (inquiry.hasTexts() && length < 100) {
        return Tr::tr("The text is too short to tell: it has under 100 words.");
    }
    if (!inquiry.hasTexts() && 2 * length < std::ranges::min(known, {}, &Unit::words).words) {
        return Tr::tr(
            "The text is far shorter than the known ones, and a table has no passages to calibrate on.");
    }
    return {};
}

QString reasonFor(Verdict verdict, const Candidate& best, const Thresholds& thresholds,
                  const QString& author) {
    const auto number = [](double value) { return QLocale().toString(value, 'f', 2); };
    const QString wins = QString::number(qRound(100 * best.imposters));
    if (verdict == Verdict::Attributed) {
        return Tr::tr("The text is more like %1 (%2) than texts here get to an author who did not write them "
                      "(%3), and that author won %4 of 100 trials against imposters.")
            .arg(author, number(best.similarity), number(thresholds.similarity), wins);
    }
    if (verdict == Verdict::NoneOfThese && best.similarity < thresholds.lowSimilarity) {
        return Tr::
            tr("Even the nearest author, %1, is less like the text (%2) than a true author nearly always is "
               "here (%3).")
                .arg(author, number(best.similarity), number(thresholds.lowSimilarity));
    }
    if (verdict == Verdict::NoneOfThese) {
        return Tr::tr(
                   "Even the nearest author, %1, won only %2 of 100 trials against imposters. A true author "
                   "nearly always wins %3 here.")
            .arg(author, wins, QString::number(qRound(100 * thresholds.impostersLow)));
    }
    if (best.similarity >= thresholds.similarity) {
        return Tr::tr(
                   "%1 is nearest, but won only %2 of 100 trials against imposters: another author is close.")
            .arg(author, wins);
    }
    return Tr::tr("%1 is nearest (%2), but texts here get that near to authors who did not write them. A "
                  "safe verdict needs %3.")
        .arg(author, number(best.similarity), number(thresholds.similarity));
}

Attribution attributeOne(const Inquiry& inquiry, int index, const Job& job) {
    Bench bench(inquiry, job.part(0, 0.2));
    const int column = bench.columnOfDisputed(index);
    Attribution result;
    result.text = inquiry.disputed[index].name;
    result.length = bench.lengthOf(column);
    result.reason = whyUncalibrated(inquiry, inquiry.disputed[index], result.length);
    const std::vector<Probe> probes =
        result.reason.isEmpty() ? bench.addProbes(result.length) : std::vector<Probe>();
    const FeatureSourcePtr source = bench.source(job.part(0.2, 0.4));

    Verifier verifier(*source, inquiry.known, inquiry.question.selection, inquiry.question.seed);
    verifier.learn(TextMask(inquiry.known.units.size(), 1));
    result.candidates = verifier.candidatesFor(column);
    constexpr int mostWithEvidence = 12;
    for (int rank = 0; rank < std::min(mostWithEvidence, countOf(result.candidates)); ++rank) {
        result.evidence.push_back(verifier.evidence(column, result.candidates[rank].author));
    }
    if (probes.empty()) {
        return result;
    }

    const std::vector<Trial> trials = runTrials(*source, inquiry.known, probes, inquiry.question.selection,
                                                inquiry.question.seed, job.part(0.4, 1));
    QSet<QString> works;
    for (const Probe& probe : probes) {
        works.insert(inquiry.known.members[probe.known].work);
    }
    const Candidate& best = result.candidates.front();
    const Thresholds thresholds = Thresholds::fit(trials);
    result.thresholds = thresholds;
    result.record = TrackRecord::of(trials, countOf(works));
    result.verdict = thresholds.verdictOn(best);
    result.reason = reasonFor(result.verdict, best, thresholds, inquiry.known.classes[best.author]);
    return result;
}

} // namespace

std::vector<Attribution> attribute(const Inquiry& inquiry, const Job& job) {
    std::vector<Attribution> results;
    results.reserve(inquiry.disputed.size());
    for (int index = 0; index < countOf(inquiry.disputed); ++index) {
        results.push_back(attributeOne(inquiry, index, job.step(index, countOf(inquiry.disputed))));
    }
    return results;
}

std::vector<Stretch> attributeAlong(const Inquiry& inquiry, int disputed, int windowWords, int stepWords,
                                    const Job& job) {
    if (!inquiry.hasTexts()) {
        throw Error(Tr::tr("A frequency table has no texts to take samples from."));
    }
    Bench bench(inquiry, job.part(0, 0.2));
    const int column = bench.columnOfDisputed(disputed);
    const qint64 length = bench.lengthOf(column);
    const qint64 window =
        std::min(windowWords > 0 ? windowWords : std::clamp<qint64>(length / 400 * 100, 500, 5000), length);
    const qint64 step = stepWords > 0 ? stepWords : std::max({window / 5, length / 300, qint64{1}});
    constexpr qint64 mostStretches = 5000;
    if ((length - window) / step > mostStretches) {
        throw Error(Tr::tr("That would be more than %1 windows. Take longer steps.").arg(mostStretches));
    }

    std::vector<Stretch> stretches;
    std::vector<int> columns;
    for (qint64 first = 0; stretches.empty() || stretches.back().firstWord + window < length; first += step) {
        stretches.push_back({std::min(first, length - window), window, Verdict::Uncertain, {}});
        columns.push_back(bench.addPassage(column, stretches.back().firstWord, window));
    }
    const std::vector<Probe> probes = whyUncalibrated(inquiry, inquiry.disputed[disputed], window).isEmpty()
                                          ? bench.addProbes(window)
                                          : std::vector<Probe>();
    const FeatureSourcePtr source = bench.source(job.part(0.2, 0.4));
    const Question& question = inquiry.question;
    const Thresholds thresholds = Thresholds::fit(
        runTrials(*source, inquiry.known, probes, question.selection, question.seed, job.part(0.4, 1)));

    Verifier verifier(*source, inquiry.known, question.selection, question.seed);
    verifier.learn(TextMask(inquiry.known.units.size(), 1));
    for (size_t index = 0; index < stretches.size(); ++index) {
        stretches[index].candidates = verifier.candidatesFor(columns[index]);
        if (!probes.empty()) {
            stretches[index].verdict = thresholds.verdictOn(stretches[index].candidates.front());
        }
    }
    return stretches;
}

} // namespace stylomap
