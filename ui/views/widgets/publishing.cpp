#include "ui/views/widgets/publishing.h"

#include "core/base/files.h"
#include "ui/figures/export.h"
#include "ui/state/preferences.h"
#include "ui/state/runner.h"
#include "ui/views/widgets/banner.h"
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

constexpr auto markOfUtf8 = "\xef\xbb\xbf"; // or Excel would take it for another encoding

void writeMeanwhile(
    QWidget* parent, const QString& title, const std::function<void(const Job&)>& write,
    const std::function<void()>& done = [] {}) {
    auto* dialog = new QDialog(parent);
    auto* runner = new Runner(dialog);
    dialog->setObjectName("writing");
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinimumWidth(parent->window()->width() / 2);
    (new QVBoxLayout(dialog))->addWidget(new ProgressRow(*runner, 0));
    QObject::connect(runner, &Runner::failed, parent,
                     [parent](const QString&, const std::exception_ptr& error) {
                         reportingFailure(parent, [&] { std::rethrow_exception(error); });
                     });
    QObject::connect(runner, &Runner::changed, dialog, [=] {
        if (!runner->isRunning()) {
            dialog->accept();
        }
    });
    runner->start(
        Tr::tr("Writing…"),
        [write](const Job& job) {
            write(job);
            return true;
        },
        [done](bool) { done(); });
    dialog->open();
}

void writeHugeTable(QWidget* parent, const FigurePtr& figure, const QString& path) {
    writeMeanwhile(parent, Tr::tr("Save table"), [figure, path](const Job& job) {
        inFile(path, [&] {
            writeFileInPieces(path, [&](const Sink& sink) {
                sink(markOfUtf8);
                writeCsv(figure->hugeTable(), 6, job, sink);
            });
        });
    });
}

void copyFigure(QWidget* parent, const FigurePtr& figure) {
    const auto image = std::make_shared<QImage>();
    paintForExport(
        parent, *figure, Tr::tr("Copy figure"),
        [figure, image, colours = preferences::colours()](const Job&) {
            *image = FigurePage(*figure, {colours, 200}).image();
        },
        [image] { QGuiApplication::clipboard()->setImage(*image); });
}

void saveTableOf(QWidget* parent, const FigurePtr& figure) {
    figure->hugeTable ? saveAs(parent, Tr::tr("Save table"), "table.csv",
                               [=](const QString& path) { writeHugeTable(parent, figure, path); })
                      : saveTable(parent, figure->table());
}

} // namespace

void paintForExport(QWidget* parent, const Figure& figure, const QString& title,
                    const std::function<void(const Job&)>& paint, const std::function<void()>& done) {
    if (figure.isSlowToExport()) {
        writeMeanwhile(parent, title, paint, done);
    } else {
        paint(Job());
        done();
    }
}

void saveAs(QWidget* parent, const QString& title, const QString& suggestion,
            const std::function<void(const QString&)>& write) {
    chooseFiles(
        parent, FileChoice::Save, title, "*." + suggestion.section('.', -1),
        [=](const QStringList& paths) { reportingFailure(parent, [&] { write(paths.first()); }); },
        suggestion);
}

void saveTable(QWidget* parent, const Table& table) {
    saveAs(parent, Tr::tr("Save table"), "table.csv", [table](const QString& path) {
        inFile(path, [&] { writeFile(path, markOfUtf8 + toCsv(table)); });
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
    add("copyFigure", Tr::tr("Copy figure"),
        [parent](const FigurePtr& figure) { copyFigure(parent, figure); });
    add("saveTable", Tr::tr("Save table") + "…",
        [parent](const FigurePtr& figure) { saveTableOf(parent, figure); });
    add("copyTable", Tr::tr("Copy table"), [](const FigurePtr& figure) {
        if (figure->hugeTable) {
            throw Error(Tr::tr("This table is too large to copy. Save it instead."));
        }
        copyTable(figure->table());
    });
}

} // namespace stylomap
