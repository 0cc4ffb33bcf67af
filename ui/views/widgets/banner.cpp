#include "ui/views/widgets/banner.h"

#include <QAccessible>
#include <QPainter>

namespace stylomap {

RemedyButtons::RemedyButtons(Qt::Alignment alignment) : m_alignment(alignment) {
    stackIn(this, {});
}

void RemedyButtons::setRemedies(const std::vector<Remedy>& remedies) {
    // The same buttons stay, so that one does not vanish under the hand or lose the focus.
    const bool same =
        m_line != nullptr && std::ranges::equal(remedies, m_remedies, {}, &Remedy::label, &Remedy::label);
    m_remedies = remedies;
    if (same) {
        return;
    }
    if (m_line != nullptr) {
        // One of its buttons may be what brought us here.
        for (QObject* old : m_line->children()) {
            old->setObjectName({});
        }
        m_line->hide();
        m_line->deleteLater();
    }
    QList<QWidget*> buttons;
    for (size_t index = 0; index < remedies.size(); ++index) {
        buttons.append(button(remedies[index].objectName, remedies[index].label,
                              [this, index] { Remedy(m_remedies.at(index)).apply(); }));
    }
    m_line = flowOf(buttons, m_alignment);
    layout()->addWidget(m_line);
    m_line->show();
    setVisible(!remedies.empty());
}

Banner::Banner() {
    setObjectName("banner");
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(stackOf({m_message, m_remedies}), 1);
    layout->addWidget(button("dismiss", Tr::tr("Close"), [this] { hide(); }), 0, Qt::AlignTop);
    hide();
}

// Not by a style sheet, which would cut it off from the window's type.
void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0xd98a00), 2));
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 3, 3);
}

void Banner::say(const QString& message, const std::vector<Remedy>& remedies) {
    std::vector<Remedy> closing = remedies;
    for (Remedy& remedy : closing) {
        remedy.apply = [this, apply = remedy.apply] {
            hide();
            apply();
        };
    }
    m_message->setText(message.left(1000));
    m_remedies->setRemedies(closing);
    setAccessibleName(message);
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

bool Banner::guard(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception&) {
        say(messageOf(std::current_exception()));
        return false;
    }
}

void Banner::listenTo(const Runner& runner) {
    const auto failure = std::make_shared<QString>();
    connect(&runner, &Runner::failed, this,
            [this, failure](const QString& message) { say(*failure = message); });
    connect(&runner, &Runner::changed, this, [this, failure, &runner] {
        if (runner.isRunning() && std::exchange(*failure, {}) == message()) {
            hide(); // the user is trying again
        }
    });
}

ProgressRow::ProgressRow(Runner& runner, int delayMs) {
    QLabel* label = plainLabel();
    auto* bar = new QProgressBar;
    bar->setRange(0, 1000);
    bar->setTextVisible(false);
    bar->setFixedHeight(8);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(label);
    layout->addWidget(bar, 1);
    layout->addWidget(button("cancel", Tr::tr("Cancel"), [&runner] { runner.cancel(); }));
    hide();
    connect(&runner, &Runner::changed, this, [this, &runner, label, bar, delayMs] {
        const int seconds = runner.secondsLeft();
        const QString left = seconds > 120 ? Tr::tr("about %n minute(s) left", nullptr, (seconds + 30) / 60)
                                           : Tr::tr("about %n second(s) left", nullptr, seconds);
        label->setText(seconds < 0 ? runner.label() : runner.label() + ' ' + left);
        bar->setAccessibleName(runner.label());
        bar->setValue(qRound(1000 * runner.share()));
        setVisible(runner.isRunning() && runner.elapsedMs() >= delayMs);
    });
}

} // namespace stylomap
