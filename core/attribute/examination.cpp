#include "core/attribute/examination.h"

#include "core/attribute/verifier.h"
#include "core/base/memory.h"
#include "core/features/word_lists.h"

#include <ranges>

namespace stylomap {
namespace {

constexpr int noAuthor = -1;

/// Probes that hold out the same work, or the same author too, share one round of learning.
struct Round {
    TextMask training;
    std::vector<int> probes;
};

std::vector<Round> roundsFor(const Roster& known, const std::vector<Probe>& probes) {
    std::map<int, std::vector<int>> byText;
    for (int probe = 0; probe < countOf(probes); ++probe) {
        byText[probes[probe].passage.text].push_back(probe);
    }
    // GCC 12 wrongly warns of an overread in the vector's own comparison.
    const auto isBefore = [](const TextMask& one, const TextMask& other) {
        return std::ranges::lexicographical_compare(one, other, std::less());
    };
    std::map<TextMask, std::vector<int>, decltype(isBefore)> byTraining(isBefore);
    for (const auto& [text, own] : byText) {
        const Member& held = known.members[text];
        QSet<int> removed{held.classIndex};
        if (std::ranges::any_of(known.members, [&](const Member& other) {
                return other.classIndex == held.classIndex && other.work != held.work;
            })) {
            removed.insert(noAuthor);
        }
        for (const int author : std::as_const(removed)) {
            TextMask training;
            for (const Member& member : known.members) {
                training.push_back(
                    static_cast<uint8_t>(member.work != held.work && member.classIndex != author));
            }
            if (std::ranges::count(training, 1) > 0) {
                std::ranges::copy(own, std::back_inserter(byTraining[training]));
            }
        }
    }
    std::vector<Round> rounds;
    for (auto& [training, own] : byTraining) {
        std::ranges::sort(own);
        rounds.push_back({training, own});
    }
    return rounds;
}

} // namespace

template <class Visit>
void Examination::forEachAsked(int count, const Job& job, const Visit& visit) const {
    // A batch learns anew, so it is about as large as the known set.
    const int batch = std::max(countOf(m_shelf.known().units) / 4, 8);
    std::vector<std::optional<Verifier>> verifiers(job.threads());
    job.forEach((count + batch - 1) / batch, [&](int index, int thread) {
        std::optional<Verifier>& slot = verifiers[thread];
        Verifier& verifier = slot ? *slot : slot.emplace(*m_source, m_shelf.known(), m_question);
        const int first = index * batch;
        const int end = std::min(first + batch, count);
        verifier.learn(TextMask(m_shelf.known().units.size(), 1),
                       {m_columns.begin() + first, m_columns.begin() + end}, job);
        if (verifier.features() == 0) {
            throw Error(Tr::tr("No feature is left that varies between the known texts. Lower the start rank "
                               "or the culling, or shorten the lists."));
        }
        for (int asked = first; asked < end; ++asked) {
            job.throwIfCancelled();
            visit(asked, verifier, asked - first);
        }
    });
}

Examination::Examination(const Shelf& shelf, Question question, std::vector<Passage> asked, const Job& job)
    : m_shelf(shelf), m_question(std::move(question)), m_asked(std::move(asked)), m_readings(m_asked.size()) {
    for (int index = 0; index < countOf(m_asked); ++index) {
        m_columns.push_back(columnFor(m_asked[index]));
        m_trials[lengthFor(index)];
    }
    const auto keys = std::views::keys(m_trials);
    const std::vector<Probe> probes = probesFor(shelf, {keys.begin(), keys.end()}, m_question.seed);
    std::vector<int> columns(probes.size());
    std::ranges::transform(probes, columns.begin(),
                           [&](const Probe& probe) { return columnFor(probe.passage); });
    makeSource(job.part(0, 0.1));
    if (shelf.pieceWords() > 0) {
        m_ensemble.emplace(shelf, m_question, probes, job.part(0.1, 0.7));
    }
    forEachAsked(countOf(m_asked), job.part(0.7, 0.85), [&](int index, const Verifier& verifier, int place) {
        m_readings[index] = verifier.readingOf(place);
        if (m_ensemble) {
            m_ensemble->score(m_asked[index], m_readings[index].candidates);
        }
    });
    runTrials(probes, columns, job.part(0.85, 1));
}

qint64 Examination::lengthFor(int asked) const {
    return m_shelf.layers().empty() ? 0 : calibrationLength(m_asked[asked].words);
}

int Examination::columnFor(const Passage& passage) {
    const int known = countOf(m_shelf.known().units);
    if (passage.text < known && passage.words == m_shelf.whole(passage.text).words) {
        return passage.text;
    }
    m_further.push_back(passage);
    return known + countOf(m_further) - 1;
}

void Examination::makeSource(const Job& job) {
    Units units = m_shelf.known().units;
    const int known = countOf(units);
    double words = 0;
    for (const Passage& passage : m_further) {
        units.push_back(m_shelf.units()[passage.text]);
        words += static_cast<double>(passage.words);
    }
    if (m_shelf.layers().empty()) {
        m_source = featuresOf(m_shelf.corpus(), units, m_question.features, m_question.filter, job);
        return;
    }
    refuseWhatCannotFit(words * 2 * sizeof(uint32_t));
    std::vector<LayerPtr> layers = m_shelf.layers();
    layers.resize(units.size());
    job.part(0, 0.5).forEach(countOf(m_further), [&](int index, int) {
        const Passage& passage = m_further[index];
        const LayerPtr& whole = m_shelf.layers()[passage.text];
        layers[known + index] =
            passage.words == std::ssize(whole->items) ? whole : sliced(*whole, passage.first, passage.words);
    });
    const WordFilter filter = fittedTo(m_question.filter, m_shelf.corpus().record, m_question.features);
    m_source = scaledByLanguage(countedFeatures(layers, m_question.features, filter, job.part(0.5, 1)), units,
                                m_question.features);
}

void Examination::runTrials(const std::vector<Probe>& probes, const std::vector<int>& columns,
                            const Job& job) {
    const Roster& known = m_shelf.known();
    const std::vector<Round> rounds = roundsFor(known, probes);
    std::vector<std::vector<Trial>> byRound(rounds.size());
    std::vector<std::optional<Verifier>> verifiers(job.threads());
    job.forEach(countOf(rounds), [&](int index, int thread) {
        std::optional<Verifier>& slot = verifiers[thread];
        Verifier& verifier = slot ? *slot : slot.emplace(*m_source, known, m_question);
        const Round& round = rounds[index];
        std::vector<int> asked(round.probes.size());
        std::ranges::transform(round.probes, asked.begin(), [&](int probe) { return columns[probe]; });
        verifier.learn(round.training, asked, job);
        for (int place = 0; place < countOf(asked); ++place) {
            const Member& member = known.members[probes[round.probes[place]].passage.text];
            Reading reading = verifier.readingOf(place);
            const bool present =
                std::ranges::count(reading.candidates, member.classIndex, &Candidate::author) > 0;
            if (m_ensemble) {
                m_ensemble->scoreHeldOut(round.probes[place], present, reading.candidates);
            }
            byRound[index].push_back({member.classIndex, member.work, present, std::move(reading)});
        }
    });
    for (size_t index = 0; index < rounds.size(); ++index) {
        for (size_t place = 0; place < byRound[index].size(); ++place) {
            m_trials[probes[rounds[index].probes[place]].length].push_back(std::move(byRound[index][place]));
        }
    }
}

std::vector<std::vector<Table>> Examination::evidence(const std::vector<std::vector<int>>& authors,
                                                      const Job& job) const {
    std::vector<std::vector<Table>> tables(authors.size());
    if (m_ensemble) {
        job.forEach(countOf(authors), [&](int asked, int) {
            tables[asked] = m_ensemble->evidence(m_asked[asked], authors[asked]);
        });
        return tables;
    }
    forEachAsked(countOf(authors), job, [&](int asked, const Verifier& verifier, int place) {
        for (const int author : authors[asked]) {
            tables[asked].push_back(verifier.evidence(place, author));
        }
    });
    return tables;
}

} // namespace stylomap
