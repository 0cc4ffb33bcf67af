#include "core/base/random.h"
#include "core/store/bundled.h"
#include "tests/samples/made_up_texts.h"
#include "tests/support/testing.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenu>

namespace stylomap {
namespace {

/// Clicks, types, cancels and closes at random.
class RandomUser {
public:
    explicit RandomUser(uint64_t seed) : m_random{seed}, m_driver(std::make_unique<WindowDriver>()) {
        for (const int authors : {3, 6}) {
            m_folders.append(MadeUpCorpus{.authors = authors, .words = 600, .vocabulary = 150}.writeTo(
                m_scratch.path(QString::number(authors))));
        }
    }

    void step() {
        const uint32_t choice = m_random.below(1000);
        if (choice < 3) {
            m_driver->window().close();
            m_driver.reset();
            m_driver = std::make_unique<WindowDriver>();
        } else if (choice < 15) {
            m_driver->window().files().open({pick(m_folders)});
        } else if (choice < 18) {
            m_scratch.write(
                "3/Authora_Worka.txt",
                MadeUpCorpus{.words = 600, .vocabulary = 150, .seed = m_random.next()}.text(0, 0));
            m_driver->session().refresh();
        } else if (choice < 150) {
            triggerAnAction();
        } else {
            useAControl();
        }
        QTest::qWait(m_random.below(10) == 0 ? 10 : 0);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    /// Whether each finished heatmap on screen is the current grid of its panel's settings.
    bool showsNothingStale() {
        for (int side = 0; side < 2; ++side) {
            const auto* widget =
                dynamic_cast<FigureWidget*>(m_driver->visible(side == 0 ? "leftHeatmap" : "rightHeatmap"));
            const PanelSetting& panel = m_driver->view().panels[side];
            if (widget == nullptr || !widget->figure() ||
                m_driver->visible(side == 0 ? "leftFooter/cancel" : "rightFooter/cancel") != nullptr) {
                continue;
            }
            QCoreApplication::processEvents(); // a job that has just ended is still to be cleared away
            if (!widget->isVisible() || !widget->figure()) {
                continue;
            }
            const GridPtr grid = m_driver->session().grid(panel.corpusId, panel.spec);
            if (!grid) {
                return false;
            }
            const CellAddress corner{grid->rows.back(), grid->columns.front()};
            const CorpusRecord& corpus = *m_driver->session().library().corpus(panel.corpusId);
            const GridSource current{corpus, grid,
                                     m_driver->session().isBundled(corpus.id) && isOfThePaper(corpus)};
            if (widget->figure()->caption != current.caption() ||
                widget->figure()->describe(0) != current.readingAt(corner)) {
                return false;
            }
            ++heatmapsChecked;
        }
        return true;
    }

    int heatmapsChecked = 0;

private:
    template <class List>
    typename List::value_type pick(const List& list) {
        return list[m_random.below(static_cast<uint32_t>(list.size()))];
    }

    void triggerAnAction() {
        // Not those that would leave the test, reach the network or the keychain, or run a program.
        static const QStringList avoided{"quit",     "fetchNovels", "getNovels",
                                         "annotate", "translate",   "copyFigure"};
        QList<QAction*> actions = m_driver->window().findChildren<QAction*>();
        actions.removeIf([](const QAction* action) {
            return !action->isEnabled() || action->objectName().isEmpty() ||
                   avoided.contains(action->objectName()) || action->objectName().startsWith("language-");
        });
        if (QApplication::activeModalWidget() == nullptr) {
            pick(actions)->trigger();
        }
    }

    void useAControl() {
        QWidget* modal = QApplication::activeModalWidget();
        if (modal != nullptr && (qobject_cast<QFileDialog*>(modal) != nullptr || m_random.below(8) == 0)) {
            modal->close();
            return;
        }
        QList<QWidget*> controls = (modal != nullptr ? modal : &m_driver->window())->findChildren<QWidget*>();
        controls.removeIf([](const QWidget* widget) {
            const auto* push = qobject_cast<const QPushButton*>(widget);
            return !widget->isVisible() || !widget->isEnabled() ||
                   (widget->focusPolicy() & Qt::TabFocus) == 0 ||
                   (push != nullptr && push->menu() != nullptr) ||
                   QStringList{"getNovels", "annotate", "helpText"}.contains(widget->objectName());
        });
        if (controls.isEmpty()) {
            return;
        }
        QWidget* control = pick(controls);
        static const QList<Qt::Key> keys{Qt::Key_Down,      Qt::Key_Down, Qt::Key_Up,     Qt::Key_Right,
                                         Qt::Key_End,       Qt::Key_Home, Qt::Key_Return, Qt::Key_Escape,
                                         Qt::Key_Backspace, Qt::Key_2,    Qt::Key_A,      Qt::Key_Less};
        if (control->inherits("QComboBox") ||
            (!control->inherits("QAbstractButton") && m_random.below(2) == 0)) {
            QTest::keyClick(control, pick(keys));
            return;
        }
        auto* area = qobject_cast<QAbstractScrollArea*>(control);
        QWidget* target = area != nullptr ? area->viewport() : control;
        const auto within = [&](int size) { return static_cast<int>(m_random.below(std::max(size, 1))); };
        QTest::mouseClick(target, Qt::LeftButton, {},
                          {m_random.below(2) == 0 ? 10 : within(target->width()), within(target->height())});
    }

    Random m_random;
    Scratch m_scratch;
    QStringList m_folders;
    std::unique_ptr<WindowDriver> m_driver;
};

} // namespace

class RandomUserTest : public QObject {
    Q_OBJECT

private slots:
    void neverCrashesHangsOrShowsAStaleFigure() {
        const int steps = qEnvironmentVariableIsSet("STYLOMAP_STEPS")
                              ? qEnvironmentVariableIntValue("STYLOMAP_STEPS")
                              : 10'000;
        RandomUser user(qEnvironmentVariableIntValue("STYLOMAP_SEED"));
        for (int step = 0; step < steps; ++step) {
            user.step();
            QVERIFY2(user.showsNothingStale(), qPrintable(QString::number(step)));
        }
        qInfo("%d heatmaps were checked", user.heatmapsChecked);
        QVERIFY(user.heatmapsChecked > steps / 50);
    }
};

const bool randomUserRegistered = registerTest<RandomUserTest>("random_user");

} // namespace stylomap

#include "random_user_test.moc"
