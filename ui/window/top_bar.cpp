#include "ui/window/top_bar.h"

#include "ui/theme/style.h"

#include <QPainter>

#include <ranges>

namespace stylomap {

TopBar::TopBar() {
    setObjectName("topBar");
    setMinimumWidth(1); // the buttons give way, not the window
    nameControl(m_tabs, "views", Tr::tr("View"));
    m_tabs->setProperty(underlinedProperty, true);
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_layout->setContentsMargins(space::page - 10, 0, space::page, 0);
    m_layout->addWidget(m_tabs);
    m_layout->addStretch(1);
}

void TopBar::showTabsOf(QTabWidget* pages) {
    pages->setDocumentMode(true);
    pages->setFocusPolicy(Qt::NoFocus);
    pages->tabBar()->hide();
    for (int index = 0; index < pages->count(); ++index) {
        m_tabs->addTab(pages->tabText(index));
    }
    connect(m_tabs, &QTabBar::currentChanged, pages, &QTabWidget::setCurrentIndex);
    connect(pages, &QTabWidget::currentChanged, m_tabs, &QTabBar::setCurrentIndex);
}

QPushButton* TopBar::addButton(const QString& objectName, Icon icon, const QString& label,
                               const std::function<void()>& pressed) {
    QPushButton* made = button(objectName, label, pressed);
    m_layout->insertWidget(2, made);
    setTabOrder(m_tabs, made);
    m_buttons.emplace_back(made, icon);
    return made;
}

void TopBar::fitButtons() {
    const auto dress = [](QPushButton* made, Icon icon, bool iconOnly) {
        made->setText(iconOnly ? QString() : withoutShortcut(made->accessibleName()));
        made->setIcon(iconOnly ? iconOf(icon, made->property(primaryProperty).toBool()) : QIcon());
        made->setToolTip(iconOnly ? plainTip(made->accessibleName()) : QString());
    };
    for (const auto& [made, icon] : m_buttons) {
        dress(made, icon, icon == Icon::Menu);
    }
    for (const auto& [made, icon] : std::views::reverse(m_buttons)) {
        if (m_layout->sizeHint().width() > width()) {
            dress(made, icon, true);
        }
    }
}

void TopBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), screenTheme().paper);
    painter.fillRect(0, height() - 1, width(), 1, screenTheme().rule);
}

} // namespace stylomap
