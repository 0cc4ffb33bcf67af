#include "tests/support/testing.h"
#include "ui/views/widgets/figure_widget.h"
#include "ui/window/languages.h"

#include <QApplication>

using namespace stylomap;

// stylomap-tests NAME [QtTest's arguments]
int main(int argc, char** argv) {
    if (argc < 2 || !registeredTests().contains(argv[1])) {
        qWarning().noquote() << "Name one of:" << registeredTests().keys().join(' ');
        return 2;
    }
    const PrivateHome home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    if (qEnvironmentVariableIsEmpty("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1 max_success=150");
    }
    const QApplication application(argc, argv);
    const Localisation english("en");
    installFigureAccessibility();
    const std::unique_ptr<QObject> test = registeredTests()[argv[1]]();
    return QTest::qExec(test.get(), QApplication::arguments().mid(1));
}
