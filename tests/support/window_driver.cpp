#include "tests/support/window_driver.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLineEdit>
#include <QMimeData>
#include <QTextDocumentFragment>

namespace stylomap {

WindowDriver::WindowDriver(QSize size) {
    m_window.resize(size);
    m_window.show();
    m_window.activateWindow();
    std::ignore = QTest::qWaitForWindowActive(&m_window, 1000); // without a window manager, it may never be
}

void WindowDriver::waitUntil(const std::function<bool()>& condition, const QString& what, int seconds) {
    // The presets of slow builds raise QtTest's own limit.
    const int milliseconds =
        std::max(seconds * 1000, qEnvironmentVariableIntValue("QTEST_FUNCTION_TIMEOUT") / 4);
    for (const QDeadlineTimer deadline(milliseconds); !condition(); QTest::qWait(1)) {
        if (deadline.hasExpired()) {
            qWarning().noquote() << "Waited in vain for" << what << "; the banner says:" << banner();
            throw Error("Waited in vain for " + what);
        }
    }
}

void WindowDriver::settle() {
    do { // one piece of work may start the next
        waitUntil([&] { return !m_window.shell().longWork.isRunning(); }, "the long work");
        QTest::qWait(1);
    } while (m_window.shell().longWork.isRunning());
}

QWidget* WindowDriver::visible(const QString& path) {
    QWidget* found = &m_window;
    for (const QString& name : path.split('/')) {
        QList<QWidget*> named = found->findChildren<QWidget*>(name);
        named.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
        if (named.isEmpty()) {
            return nullptr;
        }
        found = named.first();
    }
    return found;
}

QWidget* WindowDriver::unfolded(const QString& path) {
    const QWidget* within = path.contains('/') ? visible(path.section('/', 0, -2)) : &m_window;
    if (within != nullptr && visible(path) == nullptr) {
        for (QPushButton* button : within->findChildren<QPushButton*>()) {
            auto* fold = dynamic_cast<FoldButton*>(button);
            if (fold != nullptr && fold->isVisible() && !fold->isChecked() &&
                fold->folded()->findChild<QWidget*>(path.section('/', -1)) != nullptr) {
                fold->click();
            }
        }
    }
    return visible(path);
}

QString WindowDriver::text(const QString& path) {
    const QWidget* widget = find(path);
    const QString words = widget->property("text").toString();
    return widget->property("textFormat").value<Qt::TextFormat>() == Qt::RichText
               ? QTextDocumentFragment::fromHtml(words).toPlainText().simplified()
               : words;
}

void WindowDriver::click(const QString& path) {
    QWidget* widget = find(path);
    QCoreApplication::processEvents(); // so that it has its size
    QTest::mouseClick(widget, Qt::LeftButton, {}, QPoint(8, widget->height() / 2));
}

void WindowDriver::choose(const QString& path, const QString& key) {
    auto* box = find<QComboBox>(path);
    const int index = box->findData(key);
    if (index < 0) {
        throw Error(path + " has no entry " + key);
    }
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(index, 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
}

void WindowDriver::type(const QString& path, const QString& text) {
    QWidget* widget = find(path);
    QTest::keySequence(widget, QKeySequence::SelectAll);
    QTest::keyClick(widget, Qt::Key_Delete);
    QTest::keyClicks(widget, text);
}

void WindowDriver::trigger(const QString& action) {
    m_window.findChild<QAction*>(action)->trigger();
}

void WindowDriver::showPage(int index) {
    auto* bar = find<QTabBar>("views");
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
}

void WindowDriver::answerFileDialog(const QString& path) {
    auto* name = find<QLineEdit>("fileNameEdit");
    name->setText(path);
    QMetaObject::invokeMethod(name->window(), "accept");
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void WindowDriver::drop(const QStringList& paths) {
    QMimeData data;
    QList<QUrl> urls;
    for (const QString& path : paths) {
        urls.append(QUrl::fromLocalFile(path));
    }
    data.setUrls(urls);
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&m_window, &enter);
    QDropEvent release({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&m_window, &release);
    settle();
}

void WindowDriver::openFolder(const QString& folder) {
    trigger("openFolder");
    answerFileDialog(folder);
    settle();
}

FigurePtr WindowDriver::figure(const QString& path) {
    auto* widget = find<FigureWidget>(path);
    waitUntil([&] { return widget->figure() && widget->figure()->table; }, "a figure in " + path);
    return widget->figure();
}

void WindowDriver::pointAt(const QString& path, int spot, bool andClick) {
    figure(path);
    auto* widget = find<FigureWidget>(path);
    QCoreApplication::processEvents();
    widget->repaint();
    const QPointF centre = widget->figureLayout().areaOf(spot).center();
    QMouseEvent move(QEvent::MouseMove, centre, widget->mapToGlobal(centre), Qt::NoButton, {}, {});
    QCoreApplication::sendEvent(widget, &move);
    if (andClick) {
        QTest::mouseClick(widget, Qt::LeftButton, {}, centre.toPoint());
    }
}

GridPtr WindowDriver::compute(int side) {
    click(side == 0 ? "leftBody/compute" : "rightBody/compute");
    const PanelSetting panel = view().panels[side];
    waitUntil([&] { return session().grid(panel.corpusId, panel.spec) != nullptr; }, "the grid");
    QCoreApplication::processEvents();
    return session().grid(panel.corpusId, panel.spec);
}

} // namespace stylomap
