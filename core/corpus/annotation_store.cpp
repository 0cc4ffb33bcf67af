#include "core/corpus/annotation_store.h"

#include "core/base/archive_writing.h"
#include "core/base/digest.h"
#include "core/base/encoding.h"
#include "core/base/files.h"

#include <QDir>

namespace stylomap {

AnnotationStore::AnnotationStore(QString annotator)
    : m_annotator(std::move(annotator)),
      m_folder(dataFolder("annotations/" + digestOf({m_annotator.toUtf8()}))) {}

std::vector<AnnotationStore> AnnotationStore::all() {
    std::vector<AnnotationStore> stores;
    for (const QFileInfo& folder :
         QDir(dataFolder("annotations")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const QString label = folder.filePath() + "/annotator.txt";
        if (QFileInfo::exists(label)) {
            stores.emplace_back(QString::fromUtf8(readTextFile(label)));
        }
    }
    return stores;
}

QString AnnotationStore::pathOf(const QString& wordsDigest) const {
    return m_folder + '/' + wordsDigest + ".conllu.xz";
}

bool AnnotationStore::has(const QString& wordsDigest) const {
    return QFileInfo::exists(pathOf(wordsDigest));
}

void AnnotationStore::put(const QString& wordsDigest, const QByteArray& conllu) const {
    makeFolder(m_folder);
    inFile(QDir::toNativeSeparators(m_folder), [&] {
        writeFile(m_folder + "/annotator.txt", m_annotator.toUtf8());
        writeFile(pathOf(wordsDigest), compressXz(conllu, 1));
    });
}

} // namespace stylomap
