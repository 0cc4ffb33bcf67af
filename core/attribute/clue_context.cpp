#include "core/attribute/clue_context.h"

#include "core/base/numbers.h"
#include "core/features/concordance.h"
#include "core/features/located.h"
#include "core/text/written.h"

#include <QRegularExpression>

namespace stylomap {
namespace {

const QString letterPattern = QStringLiteral(R"([\p{L}\p{M}])");

QString literalPattern(QString text) {
    return QRegularExpression::escape(text.replace(u'¶', '\n'));
}

QString tokenPattern(const QString& token, const Sought& sought) {
    const auto asWord = [](const QString& pattern) {
        return QString("(?<!%1)%2(?!%1)").arg(letterPattern, pattern);
    };
    if (token == maskNames[2]) {
        return R"(\d+)";
    }
    if (token == maskNames[0] || token == maskNames[1]) {
        QStringList kept = sought.unmasked;
        std::ranges::transform(kept, kept.begin(), literalPattern);
        const char* initial = !sought.punctuation     ? ""
                              : token == maskNames[1] ? R"((?=\p{Lu}))"
                                                      : R"((?!\p{Lu}))";
        return asWord(QString("%1(?!(?i:%2)(?!%3))%3+").arg(initial, kept.join('|'), letterPattern));
    }
    return !token.isEmpty() && token.front().isLetter() ? asWord(literalPattern(token))
                                                        : literalPattern(token);
}

QString patternFor(const Sought& sought) {
    QStringList parts;
    if (sought.view == ViewKind::Characters) {
        return literalPattern(sought.feature);
    }
    if (sought.view == ViewKind::Shape) {
        const QMap<char32_t, QString> classes{
            {'a', R"([\p{Ll}\p{Lo}\p{M}]++)"}, {'A', R"(\p{Lu})"}, {'0', R"(\d)"}};
        for (const char32_t point : sought.feature.toUcs4()) {
            parts.append(classes.value(point, literalPattern(QString::fromUcs4(&point, 1))));
        }
        return parts.join("");
    }
    for (const QString& token : sought.feature.split(' ')) {
        parts.append(tokenPattern(token, sought));
    }
    return sought.punctuation ? parts.join(" ?") : "(?i)" + parts.join(R"([^\p{L}\p{M}]+)");
}

} // namespace

Table placesOf(const Sought& sought, const Corpus& corpus, const Units& units, int most, const Job& job) {
    if (sought.isPlain()) {
        return concordance(corpus, units,
                           {sought.view == ViewKind::Words ? Level::Words : Level::Chars, sought.type},
                           sought.feature, most, job);
    }
    const QRegularExpression pattern(patternFor(sought), QRegularExpression::UseUnicodePropertiesOption);
    const int each = std::max(most / std::max(countOf(units), 1), 1);
    std::vector<QList<QVariantList>> rows(std::min(countOf(units), most));
    job.forEach(countOf(rows), [&](int index, int) {
        const QString text = QString::fromStdString(withoutLayout(asWritten(corpus, units[index]).text));
        std::vector<std::pair<qsizetype, qsizetype>> places;
        for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
            places.emplace_back(match.capturedStart(), match.capturedEnd());
        }
        constexpr qsizetype reach = 48;
        const auto between = [&](qsizetype from, qsizetype to) {
            return text.mid(from, to - from).replace('\n', u'¶');
        };
        for (size_t place = 0; place < places.size(); place += (places.size() + each - 1) / each) {
            const auto [start, end] = places[place];
            rows[index].append({units[index].name, units[index].author(), between(start - reach, start),
                                between(start, end), between(end, end + reach)});
        }
    });
    Table table = concordance(corpus, {}, {}, {}, most, job);
    for (const QList<QVariantList>& some : rows) {
        table.rows += some;
    }
    return table;
}

} // namespace stylomap
