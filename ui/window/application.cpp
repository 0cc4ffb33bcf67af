#include "ui/window/application.h"

#include "core/base/files.h"
#include "ui/state/preferences.h"
#include "ui/window/languages.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QFileOpenEvent>

namespace stylomap {
namespace {

/// macOS hands over a double-clicked file as an event, not as an argument.
class FileOpener : public QObject {
public:
    explicit FileOpener(MainWindow& window) : m_window(window) { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::FileOpen) {
            m_window.files().open({dynamic_cast<QFileOpenEvent*>(event)->file()});
        }
        return false;
    }

private:
    MainWindow& m_window;
};

} // namespace

int runWindow(QStringList paths) {
    QApplication::setDesktopFileName("org.stylomap.Stylomap");
    QApplication::setWindowIcon(QIcon(installedFile("stylomap.png")));
    installFigureAccessibility();
    for (;;) {
        const Localisation localisation(preferences::text("language"));
        MainWindow window(std::exchange(paths, {}));
        const FileOpener opener(window);
        window.show();
        const int status = QApplication::exec();
        if (!window.wantsRestart()) {
            return status;
        }
    }
}

} // namespace stylomap
