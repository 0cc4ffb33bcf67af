#include "core/text/package.h"
#include "core/text/readers.h"
#include "core/text/xml.h"

#include <QDir>
#include <QUrl>

namespace stylomap {
namespace {

/// The first creator who is not marked as translator, editor or the like, in EPUB 2's way or EPUB 3's.
QString epubAuthor(pugi::xml_node metadata) {
    for (const pugi::xml_node creator : metadata.children()) {
        if (localName(creator) != "creator") {
            continue;
        }
        const std::string id = std::string("#") + creator.attribute("id").value();
        const pugi::xml_node refinement = metadata.find_child([&](pugi::xml_node meta) {
            return meta.attribute("refines").value() == id &&
                   std::string_view(meta.attribute("property").value()) == "role";
        });
        const QString role =
            QString(creator.attribute("opf:role").as_string(refinement.child_value())).trimmed();
        if (role.isEmpty() || role == "aut") {
            return creator.child_value();
        }
    }
    return {};
}

} // namespace

Documents readEpub(const QByteArray& bytes, const ReadOptions& options) {
    const Package package(bytes);
    const XmlFile container(package.part("META-INF/container.xml"));
    const QString listPath = descendant(container.root(), "rootfile").attribute("full-path").value();
    const XmlFile list(package.part(listPath));
    const QByteArray locked =
        package.has("META-INF/encryption.xml") ? package.part("META-INF/encryption.xml") : QByteArray();

    QMap<QString, QString> chapters;
    for (const pugi::xml_node item : descendant(list.root(), "manifest").children()) {
        const bool isNavigation = QString(item.attribute("properties").value()).split(' ').contains("nav");
        if (!isNavigation && QByteArray(item.attribute("media-type").value()).contains("html")) {
            const QString link = QUrl::fromPercentEncoding(item.attribute("href").value());
            chapters[item.attribute("id").value()] =
                QDir::cleanPath(listPath.left(listPath.lastIndexOf('/') + 1) + link);
        }
    }

    const pugi::xml_node metadata = descendant(list.root(), "metadata");
    Document book{.text = {},
                  .author = epubAuthor(metadata),
                  .title = descendant(metadata, "title").child_value(),
                  .language = descendant(metadata, "language").child_value()};
    for (const pugi::xml_node entry : descendant(list.root(), "spine").children()) {
        const QString chapter = chapters.take(entry.attribute("idref").value());
        if (chapter.isEmpty() || std::string_view(entry.attribute("linear").value()) == "no") {
            continue;
        }
        if (locked.contains(chapter.toUtf8())) {
            throw Error(Tr::tr("The book is copy-protected, so its text cannot be read."));
        }
        book.text += readHtml(package.part(chapter), options).front().text;
    }
    return {book};
}

} // namespace stylomap
