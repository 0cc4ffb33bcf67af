#include "core/text/cuts.h"

#include <QRegularExpression>

#include <algorithm>

namespace stylomap {
namespace {

qsizetype utf8Size(QStringView text) {
    qsizetype size = 0;
    for (const QChar unit : text) {
        size += 1 + static_cast<int>(unit.unicode() >= 0x80) +
                static_cast<int>(unit.unicode() >= 0x800 && !unit.isSurrogate());
    }
    return size;
}

} // namespace

void cut(Document& document, const std::vector<Cut>& cuts) {
    if (cuts.empty()) {
        return;
    }
    const QByteArray whole = std::exchange(document.text, {});
    const std::vector<Dropped> earlier = std::exchange(document.dropped, {});
    document.text.reserve(whole.size());
    std::vector<qsizetype> places; // of the cuts, in the new text
    auto next = earlier.begin();
    qsizetype done = 0;
    const auto keepUntil = [&](qsizetype end) {
        for (; next != earlier.end() && next->at <= end; ++next) {
            document.dropped.push_back({document.text.size() + next->at - done, next->text});
        }
        document.text.append(QByteArrayView(whole).sliced(done, end - done));
        done = end;
    };
    for (const auto [start, end] : cuts) {
        keepUntil(start);
        QByteArray piece;
        for (; next != earlier.end() && next->at < end; ++next) {
            piece += whole.sliced(done, next->at - done) + next->text;
            done = next->at;
        }
        places.push_back(document.text.size());
        document.dropped.push_back({places.back(), piece + whole.sliced(done, end - done)});
        done = end;
    }
    keepUntil(whole.size());

    const auto moved = [&](qsizetype at) {
        const auto before = std::ranges::upper_bound(cuts, at, {}, &Cut::start) - cuts.begin() - 1;
        return before < 0 ? at : places[before] + std::max<qsizetype>(at - cuts[before].end, 0);
    };
    std::erase_if(document.headings, [&](const Heading& heading) {
        return heading.start < heading.end && moved(heading.start) == moved(heading.end);
    });
    for (Heading& heading : document.headings) {
        heading.start = moved(heading.start);
        heading.end = moved(heading.end);
    }
}

void cutMatches(Document& document, const QRegularExpression& pattern) {
    // Qt's decoder passes over a byte order mark, which would shift every offset.
    const QString text = QString::fromUtf8(' ' + document.text).sliced(1);
    std::vector<Cut> cuts;
    qsizetype units = 0;
    qsizetype bytes = 0;
    const auto byteAt = [&](qsizetype unit) {
        bytes += utf8Size(QStringView(text).sliced(units, unit - units));
        units = unit;
        return bytes;
    };
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        if (match.capturedLength() > 0) {
            cuts.push_back({byteAt(match.capturedStart()), byteAt(match.capturedEnd())});
        }
    }
    cut(document, cuts);
}

void append(Document& document, const Document& more) {
    const qsizetype shift = document.text.size();
    document.text += more.text;
    for (const Heading& heading : more.headings) {
        document.headings.push_back(
            {heading.start + shift, heading.end + shift, heading.level, heading.type});
    }
    for (const Dropped& piece : more.dropped) {
        document.dropped.push_back({piece.at + shift, piece.text});
    }
}

} // namespace stylomap
