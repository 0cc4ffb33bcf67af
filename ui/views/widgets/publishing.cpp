#include "ui/views/widgets/publishing.h"

#include "core/base/files.h"
#include "ui/figures/export.h"
#include "ui/state/preferences.h"
#include "ui/state/runner.h"
#include "ui/views/widgets/export_dialog.h"
#include "ui/views/widgets/form_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMessageBox>

namespace stylomap {
namespace {

void reportingFailure(QWidget* parent, const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception&) {
        auto* box = new QMessageBox(QMessageBox::Warning, "Stylomap", messageOf(std::current_exception()),
                                    QMessageBox::Close, parent);
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    }
}

} // namespace

void saveAs(QWidget* parent, const QString& title, const QString& suggestion,
            const std::function<void(const QString&)>& write) {
    chooseFiles(
        parent, FileChoice::Save, title, "*." + suggestion.section('.', -1),
        [=](const QStringList& paths) { reportingFailure(parent, [&] { write(paths.first()); }); },
        suggestion);
}

void saveTable(QWidget* parent, const Table& table) {
    saveAs(parent, Tr::tr("Save table"), "table.csv", [table](const QString& path) {
        inFile(path, [&] { writeFile(path, "\xef\xbb\xbf" + toCsv(table)); });
    });
}

void copyTable(const Table& table) {
    QGuiApplication::clipboard()->setText(QString::fromUtf8(toCsv(table, 6, '\t')));
}

void addPublishingActions(QMenu& menu, QWidget* parent, const std::function<FigurePtr()>& current) {
    const auto add = [&](const char* name, const QString& label,
                         const std::function<void(const FigurePtr&)>& act) {
        QAction* action = menu.addAction(label, parent, [=] {
            reportingFailure(parent, [&] {
                const FigurePtr figure = current();
                if (!figure || !figure->table) {
                    throw Error(Tr::tr("There is no figure here."));
                }
                act(figure);
            });
        });
        action->setObjectName(name);
    };
    add("exportFigure", Tr::tr("Export figure") + "…",
        [parent](const FigurePtr& figure) { askToExportFigure(parent, figure); });
    add("copyFigure", Tr::tr("Copy figure"), [](const FigurePtr& figure) {
        QGuiApplication::clipboard()->setImage(FigurePage(*figure, {preferences::colours(), 200}).image());
    });
    add("saveTable", Tr::tr("Save table") + "…",
        [parent](const FigurePtr& figure) { saveTable(parent, figure->table()); });
    add("copyTable", Tr::tr("Copy table"), [](const FigurePtr& figure) { copyTable(figure->table()); });
}

} // namespace stylomap
