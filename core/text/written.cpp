#include "core/text/written.h"

#include "core/text/layer_builder.h"
#include "core/text/unicode.h"

#include <bit>

namespace stylomap {
namespace {

void forEachMark(std::string_view gap, const std::function<void(std::string_view)>& visit) {
    for (size_t start = 0, end = 0; start < gap.size(); start = end) {
        end = std::min(gap.find_first_not_of("0123456789", start), gap.size());
        if (end == start) {
            end += std::max(std::countl_one(static_cast<unsigned char>(gap[start])), 1);
        }
        if (gap[start] != ' ') {
            visit(gap.substr(start, end - start));
        }
    }
}

} // namespace

std::string withoutLayout(QByteArrayView utf8) {
    const QString text = QString::fromUtf8(utf8).normalized(QString::NormalizationForm_C);
    QString tidy;
    tidy.reserve(text.size());
    int lineEnds = -1; // in the white space so far, if there is any
    for (const QChar character : text) {
        if (character.isSpace()) {
            lineEnds = std::max(lineEnds, 0) + static_cast<int>(character == '\n');
        } else if (character != QChar::SoftHyphen && character != QChar::ByteOrderMark) {
            if (lineEnds >= 0 && !tidy.isEmpty()) {
                tidy += lineEnds > 1 ? '\n' : ' ';
            }
            lineEnds = -1;
            tidy += character;
        }
    }
    return tidy.toStdString();
}

void forEachToken(std::string_view text, const std::function<void(std::string_view)>& visit) {
    size_t done = 0;
    forEachWord(text, [&](std::string_view word) {
        const auto start = static_cast<size_t>(word.data() - text.data());
        forEachMark(text.substr(done, start - done), visit);
        visit(word);
        done = start + word.size();
    });
    forEachMark(text.substr(done), visit);
}

LayerPtr tokensOf(QByteArrayView utf8) {
    LayerBuilder layer;
    forEachToken(withoutLayout(utf8), [&](std::string_view token) {
        layer.items().push_back(layer.idOf(token == "\n" ? "¶" : token));
    });
    return layer.finish();
}

LayerPtr spacedRunsOf(QByteArrayView utf8) {
    LayerBuilder layer;
    const std::string text = withoutLayout(utf8);
    for (size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find_first_of(" \n", start), text.size());
        layer.items().push_back(layer.idOf(std::string_view(text).substr(start, end - start)));
    }
    return layer.finish();
}

} // namespace stylomap
