#include "core/text/formats.h"

#include "core/base/archives.h"
#include "core/text/gutenberg.h"
#include "core/text/names.h"
#include "core/text/readers.h"

#include <array>

namespace stylomap {
namespace {

Documents readPackedConllu(const QByteArray& bytes, const ReadOptions& options) {
    return readConllu(decompress(bytes), options);
}

constexpr std::array formats{
    Format{".xml", readTei},
    Format{".tei", readTei},
    Format{".txt", readPlainText},
    Format{".text", readPlainText},
    Format{".md", readMarkdown},
    Format{".markdown", readMarkdown},
    Format{".epub", readEpub},
    Format{".html", readHtml},
    Format{".htm", readHtml},
    Format{".xhtml", readHtml},
    Format{".docx", readDocx},
    Format{".odt", readOdt},
    Format{".conllu", readConllu, true},
    Format{".conllu.xz", readPackedConllu, true},
    Format{".tt", readTreeTagger, true},
    Format{".vrt", readTreeTagger, true},
    Format{".tagged", readTreeTagger, true},
};

} // namespace

const Format* formatOf(const QString& fileName) {
    for (const Format& format : formats) {
        if (fileName.endsWith(QLatin1String(format.extension), Qt::CaseInsensitive)) {
            return &format;
        }
    }
    return nullptr;
}

QString withoutKnownExtension(const QString& fileName) {
    const Format* format = formatOf(fileName);
    return format != nullptr
               ? withoutKnownExtension(fileName.chopped(QLatin1String(format->extension).size()))
               : fileName;
}

QStringList knownExtensions() {
    QStringList extensions;
    for (const Format& format : formats) {
        extensions.append(format.extension);
    }
    return extensions;
}

Documents readDocuments(const QString& fileName, const QByteArray& bytes, const ReadOptions& options) {
    Documents documents = formatOf(fileName)->read(bytes, options);
    for (Document& document : documents) {
        stripGutenbergFrame(document.text);
        document.author = withoutLifeDates(document.author).normalized(QString::NormalizationForm_C);
        document.title = document.title.simplified().normalized(QString::NormalizationForm_C);
    }
    return documents;
}

} // namespace stylomap
