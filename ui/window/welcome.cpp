#include "ui/window/welcome.h"

#include "ui/state/preferences.h"

namespace stylomap {

Welcome::Welcome(const std::vector<Remedy>& ways) : m_wanted(preferences::text("welcomed").isEmpty()) {
    setObjectName("welcome");
    auto* words = new Sentence;
    words->say(Tr::tr("Stylomap tells authors apart by their style. Below is a study of novels."));
    auto* buttons = new RemedyButtons;
    buttons->setRemedies(ways);
    QPushButton* close = iconButton("closeWelcome", Icon::Close, Tr::tr("Close"), [this] { retire(); });
    close->setFlat(true);
    auto* card = new Card({rowOf({words, buttons, close}, 0)});
    card->setTone(Tone::Accent);
    stackIn(this, {card})->setContentsMargins(space::page, space::near, space::page, 0);
    hide();
}

void Welcome::offer(bool here) {
    setVisible(m_wanted && here);
}

void Welcome::retire() {
    if (std::exchange(m_wanted, false)) {
        preferences::setText("welcomed", "yes");
    }
    hide();
}

} // namespace stylomap
