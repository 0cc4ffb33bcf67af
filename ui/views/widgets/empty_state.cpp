#include "ui/views/widgets/empty_state.h"

#include <QPainter>

namespace stylomap {
namespace {

class IconLabel : public QWidget {
public:
    IconLabel(Icon icon, Tone tone, double ems) : m_icon(icon), m_tone(tone), m_ems(ems) {}

    [[nodiscard]] QSize sizeHint() const override { return QSize(1, 1) * (m_ems * screenTheme().textSize); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        QRect box({}, sizeHint().boundedTo(size()));
        box.moveCenter(rect().center());
        paintIcon(painter, box, m_icon, screenTheme().inkOf(m_tone));
    }

private:
    Icon m_icon;
    Tone m_tone;
    double m_ems;
};

} // namespace

QWidget* iconLabel(Icon icon, Tone tone, double ems) {
    return new IconLabel(icon, tone, ems);
}

QWidget* overlaid(const QList<QWidget*>& widgets) {
    auto* place = new QWidget;
    auto* layout = new QGridLayout(place);
    layout->setContentsMargins({});
    for (QWidget* widget : widgets) {
        layout->addWidget(widget, 0, 0);
    }
    return place;
}

EmptyState::EmptyState(Icon icon) {
    m_what->setObjectName("noData");
    m_why->setObjectName("reason");
    m_what->setAlignment(Qt::AlignCenter);
    m_why->setAlignment(Qt::AlignCenter);
    m_why->setContentsMargins(0, 0, 0, space::near);
    QVBoxLayout* layout = stackIn(this, {iconLabel(icon, Tone::Accent, 2.6), m_what, m_why, m_remedies});
    layout->insertStretch(0, 2);
    layout->addStretch(3);
    layout->setContentsMargins(space::page, 0, space::page, 0);
}

void EmptyState::say(const QString& what, const QString& why, const std::vector<Remedy>& remedies) {
    m_what->say(what);
    m_why->say(why);
    m_remedies->setRemedies(remedies);
}

} // namespace stylomap
