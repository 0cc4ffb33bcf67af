#include "tests/support/testing.h"
#include "tests/support/window_driver.h"
#include "ui/figures/dendrogram.h"

#include <QApplication>
#include <QImage>
#include <QWindow>

namespace stylomap {
namespace {

/// Someone without a mouse: keys go to the active window, and controls are reached by Tab.
class Typist {
public:
    explicit Typist(WindowDriver& driver) : m_driver(driver) {}

    void press(QKeyCombination keys, int times = 1) {
        for (int time = 0; time < times; ++time) {
            QWidget* modal = QApplication::activeModalWidget();
            QTest::keyClick((modal != nullptr ? modal : &m_driver.window())->windowHandle(), keys.key(),
                            keys.keyboardModifiers());
            QTest::qWait(1);
        }
    }

    void tabTo(const QString& path) {
        m_driver.waitUntil([&] { return m_driver.visible(path) != nullptr; }, path, 10);
        for (int presses = 0; !m_driver.visible(path)->hasFocus(); ++presses) {
            if (presses > 80) {
                throw Error("Tab does not reach " + path);
            }
            press(Qt::Key_Tab);
        }
    }

private:
    WindowDriver& m_driver;
};

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_home.emplace(); }
    void cleanup() { m_home.reset(); }

    void choosesASettingAndOpensDetails() {
        WindowDriver driver;
        Typist typist(driver);
        typist.tabTo("leftSelectors/level");
        typist.press(Qt::Key_Right);
        QCOMPARE(driver.view().panels[0].spec.features.path(), "chars/plain/2"); // the nearest with data
        typist.tabTo("rightSelectors/method");
        typist.press(Qt::Key_Space);
        typist.tabTo("rightSelectors/protocol");
        typist.press(Qt::Key_Up);
        QVERIFY(driver.view().panels[1].spec.protocol == Protocol::Stratified);

        typist.tabTo("rightHeatmap");
        typist.press(Qt::Key_Return);
        QCOMPARE(driver.text("details/heading"), "English");
        const QString scores = driver.text("details/scores");
        typist.press(Qt::Key_Down, 3);
        QCOMPARE(driver.text("place"), "8,000 words, 50 features"); // Tab came by way of the first cell
        QTRY_VERIFY(driver.text("details/scores") != scores);       // they follow the cell
        VERIFY_CONTAINS(driver.text("details/scores"),
                        driver.text("rightReading/accuracy").section(' ', 0, 0));
        typist.tabTo("details/part");
        typist.press(Qt::Key_Down, 3);
        typist.tabTo("details/lookUp");
        QTest::keyClicks(QApplication::focusWidget(), "Upon");
        QTRY_VERIFY(
            driver.figure("details/wordFigure")->finding.startsWith("“upon” is most frequent in Dickens"));
        typist.press(Qt::Key_Escape);
        QVERIFY(driver.visible("details") == nullptr && driver.find("rightHeatmap")->hasFocus());
    }

    void attributesAText() {
        WindowDriver driver;
        Typist typist(driver);
        typist.tabTo("swap");
        typist.press(Qt::Key_Space); // the other views follow the left panel, now English
        typist.tabTo("views");
        while (driver.visible("disputed") == nullptr && driver.visible("exploreFigure") == nullptr) {
            typist.press(Qt::Key_Right);
        }
        typist.tabTo("disputed");
        QTest::keyClicks(QApplication::focusWidget(), "Dickens");
        QTest::qWait(QApplication::keyboardInputInterval() + 50); // or the space would be part of the name
        typist.press(Qt::Key_Space);
        typist.tabTo("attribute");
        typist.press(Qt::Key_Space);
        driver.waitUntil(
            [&] { return driver.text("verdict").contains(QRegularExpression("(to|like) Dickens")); },
            "a verdict for Dickens");
    }

    void drawsATreeAndExportsIt() {
        const Scratch scratch;
        WindowDriver driver;
        Typist typist(driver);
        typist.tabTo("views");
        for (int tab = 0; tab < 10 && driver.visible("exploreFigure") == nullptr; ++tab) {
            typist.press(Qt::Key_Right);
        }
        typist.tabTo("analysis");
        typist.press(Qt::Key_Down);
        typist.tabTo("radial");
        typist.press(Qt::Key_Space);
        const auto isRadial = [&] {
            const auto* tree = dynamic_cast<const Dendrogram*>(driver.figure("exploreFigure").get());
            return tree != nullptr && tree->radial && tree->isConsensus;
        };
        QTRY_VERIFY(isRadial());
        QCOMPARE(driver.text("headline"), "Authors whose texts form a branch of their own: 9 of 9");

        typist.press(Qt::CTRL | Qt::Key_E);
        driver.find("exportDialog")->activateWindow(); // as a window manager would
        typist.tabTo("exportDialog/accept");
        typist.press(Qt::Key_Space);
        driver.find("fileNameEdit")->window()->activateWindow();
        typist.tabTo("fileNameEdit");
        typist.press(Qt::CTRL | Qt::Key_A);
        QTest::keyClicks(QApplication::focusWidget(), scratch.path("tree.png"));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_VERIFY(QImage(scratch.path("tree.png")).width() > 500);
    }

    void asksPresentForItsControls() {
        WindowDriver driver;
        Typist typist(driver);
        typist.press(Qt::Key_F5);
        QVERIFY(driver.visible("leftSelectors") == nullptr && driver.visible("topBar") == nullptr);
        typist.press(Qt::Key_Right);
        QCOMPARE(driver.text("place"), "8,000 words, 350 features");
        typist.press(Qt::Key_Tab);
        QVERIFY(driver.visible("leftSelectors") != nullptr && driver.visible("stopPresenting") != nullptr);
        typist.press(Qt::Key_Escape);
        QVERIFY(driver.visible("leftSelectors") == nullptr && isPresenting());
        typist.press(Qt::Key_Escape);
        QVERIFY(driver.visible("leftSelectors") != nullptr && !isPresenting());
    }

private:
    std::optional<PrivateHome> m_home;
};

const bool keyboardRegistered = registerTest<KeyboardTest>("keyboard");

} // namespace stylomap

#include "keyboard_test.moc"
