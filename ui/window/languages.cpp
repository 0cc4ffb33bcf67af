#include "ui/window/languages.h"

#include "core/base/files.h"

#include <QCoreApplication>
#include <QLibraryInfo>

namespace stylomap {

Localisation::Localisation(const QString& code) {
    const QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    // The C locale does not group thousands.
    QLocale::setDefault(locale.language() == QLocale::C ? QLocale(QLocale::English) : locale);
    // English has a catalogue too, for its plurals.
    const QString folder = installedFile("translations");
    if (m_own.load(locale, "stylomap", "_", folder) || m_own.load("stylomap_en", folder)) {
        QCoreApplication::installTranslator(&m_own);
    }
    if (m_qt.load(QLocale(m_own.language()), "qtbase", "_",
                  QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&m_qt);
    }
}

Localisation::~Localisation() {
    QLocale::setDefault(m_before);
}

} // namespace stylomap
