#include "ui/window/help_dialogs.h"

#include "core/base/files.h"
#include "core/store/bundled.h"
#include "ui/figures/grid_figures.h"
#include "ui/state/comparison.h"
#include "ui/views/widgets/controls.h"

#include <QDialog>
#include <QTextBrowser>

namespace stylomap {
namespace {

/// Fits the guide's pictures to the page.
class PageBrowser : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) {
            return resource;
        }
        const int shownWidth = window()->width() - (5 * space::page);
        QImage picture =
            QImage::fromData(resource.toByteArray())
                .scaledToWidth(qRound(shownWidth * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }
};

QTextBrowser* readingWindow(QWidget* parent, const QString& title) {
    auto* dialog = new QDialog(parent);
    auto* text = new PageBrowser;
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(std::min(860, parent->width()), parent->height() * 9 / 10);
    nameControl(text, "helpText", title);
    text->setOpenExternalLinks(true);
    text->document()->setDocumentMargin(16);
    QPushButton* back = button("backInGuide", Tr::tr("Back"), [text] { text->backward(); });
    stackIn(dialog, {text, flowOf({button("close", Tr::tr("Close"), [dialog] { dialog->close(); }), back})},
            0)
        ->setContentsMargins(pageMargins);
    back->hide();
    QObject::connect(text, &QTextBrowser::backwardAvailable, back, &QWidget::setVisible);
    dialog->show();
    return text;
}

template <class Choices>
QString definitions(const Choices& choices) {
    QString html;
    for (const Choice& choice : choices) {
        html += QString("<p><b>%1</b>: %2</p>")
                    .arg(choice.labelText().toHtmlEscaped(), choice.helpText().toHtmlEscaped());
    }
    return html;
}

} // namespace

void showGuide(QWidget* parent) {
    readingWindow(parent, Tr::tr("Guide"))->setSource(QUrl::fromLocalFile(installedFile("docs/guide.md")));
}

void showTerms(QWidget* parent) {
    const QStringList sections{definitions(scoreChoices) + "<p>" + featuresExplanation().toHtmlEscaped() +
                                   "</p>",
                               definitions(std::span(linkChoices).first(7)),
                               definitions(itemTypes),
                               definitions(protocols),
                               definitions(samplings),
                               definitions(rowAxes),
                               definitions(classifierKinds())};
    readingWindow(parent, Tr::tr("Terms"))->setHtml(sections.join("<hr>"));
}

void showAbout(QWidget* parent, const Session& session) {
    QStringList credits;
    for (const CorpusRecord& corpus : session.library().corpora()) {
        if (session.isBundled(corpus.id)) {
            credits.append(corpus.credit);
        }
    }
    credits.removeDuplicates();
    readingWindow(parent, Tr::tr("About Stylomap"))
        ->setPlainText(QStringList{
            "Stylomap " STYLOMAP_VERSION,
            Tr::tr("Free software under the GNU General Public License, version 3, with no warranty."),
            reconstructionNotice(),
            Tr::tr("The novels are from ELTeC, the European Literary Text Collection (COST Action Distant "
                   "Reading). The study's lemmas and tags are model-labelled, and the interface's "
                   "translations are model-made."),
            credits.join('\n')}
                           .join("\n\n"));
}

} // namespace stylomap
