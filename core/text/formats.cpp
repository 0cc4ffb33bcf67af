#include "core/text/formats.h"

#include "core/base/archives.h"
#include "core/text/broken_words.h"
#include "core/text/gutenberg.h"
#include "core/text/names.h"
#include "core/text/readers.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace stylomap {
namespace {

Documents readPackedConllu(const QByteArray& bytes, const ReadOptions& options) {
    return readConllu(decompress(bytes), options);
}

QString plainNames(const QString& authors) {
    QStringList names = authors.split(';', Qt::SkipEmptyParts);
    std::ranges::transform(names, names.begin(), withoutLifeDates);
    return names.join("; ").normalized(QString::NormalizationForm_C);
}

constexpr std::array formats{
    Format{".xml", readTei},
    Format{".tei", readTei},
    Format{".txt", readPlainText},
    Format{".text", readPlainText},
    Format{".completed", readPlainText}, // OpenITI's stages of work
    Format{".inProgress", readPlainText},
    Format{".md", readMarkdown},
    Format{".markdown", readMarkdown},
    Format{".epub", readEpub},
    Format{".html", readHtml},
    Format{".htm", readHtml},
    Format{".xhtml", readHtml},
    Format{".docx", readDocx},
    Format{".odt", readOdt},
    Format{".rtf", readRtf},
    Format{".pdf", readPdf},
    Format{".conllu", readConllu, true},
    Format{".conllu.xz", readPackedConllu, true},
    Format{".tt", readTreeTagger, true},
    Format{".vrt", readTreeTagger, true},
    Format{".tagged", readTreeTagger, true},
    Format{"", readUnnamed},
};

constexpr const Format& unnamed = formats.back();

} // namespace

const Format* formatOf(const QString& fileName) {
    for (const Format& format : formats) {
        if (&format != &unnamed && fileName.endsWith(QLatin1String(format.extension), Qt::CaseInsensitive)) {
            return &format;
        }
    }
    // What follows the dot in "Mr. Varn" or "Work.Edition-ara1" is no extension.
    static const QRegularExpression extension(R"(\.(?!\d+$)[A-Za-z\d]{1,10}~?$)");
    return fileName.contains(extension) ? nullptr : &unnamed;
}

bool lacksExtension(const QString& fileName) {
    return formatOf(fileName) == &unnamed;
}

QString withoutKnownExtension(const QString& fileName) {
    const Format* format = formatOf(fileName);
    return format != nullptr && format != &unnamed
               ? withoutKnownExtension(fileName.chopped(QLatin1String(format->extension).size()))
               : fileName;
}

QStringList knownExtensions() {
    QStringList extensions;
    for (const Format& format : formats) {
        extensions.append(format.extension);
    }
    extensions.removeLast();
    return extensions;
}

Documents readDocuments(const QString& fileName, const QByteArray& bytes, const ReadOptions& options) {
    return tidied(formatOf(fileName)->read(bytes, options));
}

Documents tidied(Documents documents) {
    for (Document& document : documents) {
        stripGutenbergFrame(document);
        joinBrokenWords(document);
        document.author = plainNames(document.author);
        document.byline = plainNames(document.byline);
        document.title = document.title.simplified().normalized(QString::NormalizationForm_C);
    }
    return documents;
}

} // namespace stylomap
