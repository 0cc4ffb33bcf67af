#include "core/features/concordance.h"

#include "core/base/numbers.h"
#include "core/features/located.h"

#include <QRegularExpression>

namespace stylomap {
namespace {

struct Hit {
    qint64 first;
    qint64 end;
};

std::vector<Hit> hitsOf(const Layer& layer, const QString& feature, Level level) {
    Located items = joined(layer);
    items.text.prepend(' ');
    const QByteArray sought = level == Level::Words ? ' ' + feature.toUtf8() + ' ' : feature.toUtf8();
    const auto itemAt = [&](qsizetype byte) {
        return std::ranges::upper_bound(items.offsets, byte) - items.offsets.begin() - 1;
    };
    std::vector<Hit> hits;
    for (qsizetype at = items.text.indexOf(sought); at >= 0; at = items.text.indexOf(sought, at + 1)) {
        // A space at the start belongs to the next word; the one put first shifts the rest by a byte.
        const qint64 first = itemAt(sought.startsWith(' ') ? at : at - 1);
        hits.push_back({first, std::max(first, static_cast<qint64>(itemAt(at + sought.size() - 2))) + 1});
    }
    return hits;
}

} // namespace

Table concordance(const Corpus& corpus, const Units& units, const FeatureSetting& setting,
                  const QString& feature, int most, const Job& job) {
    Units parts;
    for (const Unit& unit : units) {
        for (const int part : unit.parts) {
            parts.push_back({corpus.record.texts[part].name, unit.work, {part}, unit.fields});
        }
    }
    const std::vector<LayerPtr> layers = layersOf(corpus, parts, setting, job.part(0, 0.5));
    std::vector<std::vector<Hit>> hits(parts.size());
    job.part(0.5, 0.7).forEach(
        countOf(parts), [&](int part, int) { hits[part] = hitsOf(*layers[part], feature, setting.level); });
    std::vector<size_t> before{0};
    for (const std::vector<Hit>& some : hits) {
        before.push_back(before.back() + some.size());
    }

    constexpr int context = 8;
    const size_t step = std::max<size_t>((before.back() + most - 1) / most, 1);
    std::vector<QList<QVariantList>> rows(parts.size());
    job.part(0.7, 1).forEach(countOf(parts), [&](int part, int) {
        const size_t firstShown = (step - (before[part] % step)) % step;
        if (firstShown >= hits[part].size()) {
            return;
        }
        const int text = parts[part].parts.front();
        const Located shown = readable(corpus, text, setting.type);
        for (size_t index = firstShown; index < hits[part].size(); index += step) {
            Hit hit = hits[part][index];
            // Words that share one token, such as "l'homme", share an offset.
            while (hit.end < std::ssize(shown.offsets) &&
                   shown.offsets[hit.end] == shown.offsets[hit.end - 1]) {
                ++hit.end;
            }
            rows[part].append({parts[part].name, parts[part].author(),
                               shown.words(hit.first - context, hit.first).simplified(),
                               shown.words(hit.first, hit.end).simplified(),
                               shown.words(hit.end, hit.end + context).simplified()});
        }
    });
    Table table{{"text", "author", "before", "match", "after"}, {}};
    for (const QList<QVariantList>& some : rows) {
        table.rows += some;
    }
    return table;
}

QString passageOf(const Corpus& corpus, const Unit& unit, ItemType type, qint64 firstWord, qint64 words) {
    QString passage;
    for (const int text : unit.parts) {
        const Located part = readable(corpus, text, type);
        passage += part.words(firstWord, firstWord + words);
        firstWord -= std::ssize(part.offsets);
    }
    // A file's line ends inside paragraphs are only its layout.
    static const QRegularExpression emptyLine(R"(\n\s*\n)");
    QStringList paragraphs = passage.split(emptyLine);
    for (QString& paragraph : paragraphs) {
        paragraph = paragraph.simplified();
    }
    paragraphs.removeAll(QString());
    return paragraphs.join("\n\n");
}

} // namespace stylomap
