#include "ui/theme/look.h"

#include "ui/theme/style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QToolTip>
#include <QWidget>

namespace stylomap {
namespace {

constexpr auto typeRoleProperty = "typeRole";

/// One for the application, like the palette and font that it sets.
struct Look {
    Theme theme = Theme::forScreen(false, false, 14);
    bool presenting = false;
};

Look& currentLook() {
    static Look look;
    return look;
}

/// 24 pixels at 1920 by 1080; otherwise the desktop's size, where that is larger than ours.
int textSizeFor(QSize stage) {
    if (stage.isValid()) {
        return std::max(15, qRound(24 * std::min(stage.height() / 1080.0, stage.width() / 1920.0)));
    }
    const double points = QFontDatabase::systemFont(QFontDatabase::GeneralFont).pointSizeF();
    return points > 13 ? qRound(points * 4 / 3) : 14;
}

bool desktopIsDark() {
    QApplication::setPalette(QPalette()); // gives the desktop's back
    return QApplication::palette().color(QPalette::Window).lightness() < 128;
}

} // namespace

void applyLook(const QString& appearance, QSize stage) {
    installStyle();
    const bool dark = appearance.isEmpty() ? desktopIsDark() : appearance == "dark";
    currentLook() = {Theme::forScreen(dark, stage.isValid(), textSizeFor(stage)), stage.isValid()};
    QApplication::setPalette(screenTheme().palette());
    QToolTip::setPalette(screenTheme().palette());
    if (QApplication::font() == fontOf(TypeRole::Body)) {
        return;
    }
    QApplication::setFont(fontOf(TypeRole::Body));
    for (QWidget* widget : QApplication::allWidgets()) {
        if (const QVariant role = widget->property(typeRoleProperty); role.isValid()) {
            widget->setFont(fontOf(static_cast<TypeRole>(role.toInt())));
        }
    }
}

const Theme& screenTheme() {
    return currentLook().theme;
}

bool isPresenting() {
    return currentLook().presenting;
}

QFont fontOf(TypeRole role) {
    static constexpr std::array scales{1.0, 0.92, 1.0, 1.28, 1.56, 1.85};
    static constexpr std::array staged{1.0, 0.92, 1.0, 1.5, 1.7, 2.2};
    // A small projector has no room for the larger steps.
    return screenTheme().fontAt(
        (isPresenting() && screenTheme().textSize > 15 ? staged : scales)[static_cast<int>(role)],
        role >= TypeRole::Strong);
}

void setTypeRole(QWidget* widget, TypeRole role) {
    widget->setProperty(typeRoleProperty, static_cast<int>(role));
    widget->setFont(fontOf(role));
}

} // namespace stylomap
