// The window's menu for the report, its lessons and its mysteries.

#include "core/report/lessons.h"
#include "ui/views/report/report_actions.h"
#include "ui/window/main_window.h"

#include <QMenuBar>

namespace stylomap {

ResultPtr MainWindow::resultOnScreen() const {
    ResultPtr result = currentPage()->currentResult();
    if (!result) {
        throw Error(Tr::tr("There is no result here."));
    }
    return result;
}

void MainWindow::showReport(const QString& lesson) {
    m_report->showDeck(lesson);
    m_tabs->setCurrentWidget(m_report);
}

void MainWindow::addReportMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Report"));
    addCommand(menu, "keepView", Tr::tr("Add to report") + "…", Qt::CTRL | Qt::Key_D, [this] {
        m_report->add(resultOnScreen(),
                      currentPage() == m_compare ? m_comparison.view().marked : CellAddress());
    });
    addCommand(menu, "editReport", Tr::tr("Arrange the report"), Qt::CTRL | Qt::Key_L, [this] {
        m_tabs->setCurrentWidget(m_report);
        m_report->findChild<QListWidget*>()->setFocus();
    });
    addCommand(menu, "playReport", Tr::tr("Play the report"), Qt::Key_F6, [this] {
        showReport();
        setPresenting(!m_session.report().empty());
    });
    addCommand(menu, "exportReport", Tr::tr("Export the report") + "…", Qt::CTRL | Qt::SHIFT | Qt::Key_E,
               [this] { askToExportReport(m_shell, this, m_session.report()); });
    addCommand(menu, "verify", Tr::tr("Verify a replication package") + "…", {},
               [this] { askToVerify(m_shell, this); });
    menu->addSeparator();
    addCommand(menu, "hideText", Tr::tr("Hide a text's author") + "…", {}, [this] {
        askToHide(m_shell, this,
                  currentPage() == m_corpora ? m_corpora->corpusId() : m_comparison.panel(0).corpusId);
    });
    addCommand(menu, "reveal", Tr::tr("Reveal"), Qt::CTRL | Qt::Key_R, [this] { reveal(m_shell, this); });
    menu->addSeparator();
    for (const Choice& lesson : bundledLessons()) {
        addCommand(menu, QByteArray("play-").append(lesson.name).constData(), lesson.labelText(), {},
                   [this, name = lesson.name] { showReport(name); });
    }
}

} // namespace stylomap
