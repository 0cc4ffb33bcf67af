#include "core/attribute/probes.h"

#include "core/base/digest.h"

#include <cmath>

namespace stylomap {
namespace {

/// Every author before any has a second work, and every work before any has a second slice.
std::vector<int> textsToProbe(const Shelf& shelf) {
    const Roster& known = shelf.known();
    QHash<QString, int> slices;
    std::vector<int> works(known.classes.size());
    std::vector<std::pair<int, int>> turns;
    for (const Member& member : known.members) {
        const int slice = slices[member.work]++;
        turns.emplace_back(slice, works[member.classIndex]++);
    }
    std::vector<int> chosen = orderBy(countOf(turns), [&](int text) { return turns[text]; });
    // Each costs two rounds of learning from all the others.
    chosen.resize(std::min(std::clamp(100'000 / countOf(turns), 60, 150), countOf(chosen)));
    return chosen;
}

qint64 probesInText(qint64 whole, qint64 length) {
    return std::clamp<qint64>(std::min<qint64>(whole, 40'000) / length, 1, 8);
}

void addAtRandom(const Shelf& shelf, int text, qint64 length, uint64_t seed, std::vector<Probe>& probes) {
    const Passage whole = shelf.whole(text);
    if (shelf.layers().empty() || whole.words <= length) {
        probes.push_back({whole, length});
        return;
    }
    Random random{seed, seedFrom(shelf.layers()[text]->digest)};
    const qint64 count = probesInText(whole.words, length);
    const qint64 room = whole.words / count;
    for (qint64 part = 0; part < count; ++part) {
        probes.push_back({{text, (part * room) + random.below(room - length + 1), length}, length});
    }
}

void addOnExamples(const Shelf& shelf, const std::vector<Passage>& examples, qint64 length,
                   std::vector<Probe>& probes) {
    const Passage whole = shelf.whole(examples.front().text);
    const qint64 words = std::min(length, whole.words);
    const int covered =
        std::min(countOf(shelf.piecesOf({whole.text, 0, words}, countOf(examples))), countOf(examples));
    const int places = countOf(examples) / covered;
    const int count = std::min(places, static_cast<int>(probesInText(whole.words, length)));
    for (int part = 0; part < count; ++part) {
        const int first = part * places / count * covered;
        probes.push_back({{whole.text, std::min(examples[first].first, whole.words - words), words},
                          length,
                          first,
                          covered});
    }
}

} // namespace

qint64 calibrationLength(qint64 words) {
    // The R10 series of preferred numbers.
    constexpr std::array<qint64, 11> steps{100, 125, 160, 200, 250, 320, 400, 500, 630, 800, 1000};
    qint64 scale = 1;
    while (words >= 1000 * scale) {
        scale *= 10;
    }
    return scale * std::ranges::min(steps, {}, [&](qint64 step) { return std::abs((step * scale) - words); });
}

std::vector<Probe> probesFor(const Shelf& shelf, const std::vector<qint64>& lengths, uint64_t seed) {
    const std::vector<std::vector<Passage>> examples =
        shelf.pieceWords() > 0 ? shelf.examples() : decltype(examples)();
    const std::vector<int> texts = textsToProbe(shelf);
    std::vector<Probe> probes;
    for (const qint64 length : lengths) {
        for (const int text : texts) {
            examples.empty() ? addAtRandom(shelf, text, length, seed, probes)
                             : addOnExamples(shelf, examples[text], length, probes);
        }
    }
    return probes;
}

} // namespace stylomap
