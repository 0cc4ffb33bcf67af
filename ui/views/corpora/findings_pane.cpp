#include "ui/views/corpora/findings_pane.h"

namespace stylomap {

FindingsPane::FindingsPane(std::function<void(const Finding&, bool)> act) : m_act(std::move(act)) {
    nameControl(this, "findings", Tr::tr("Check-up"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void FindingsPane::setFindings(const std::vector<Finding>& findings) {
    constexpr int mostOfAKind = 8;
    auto* list = new QWidget;
    auto* layout = new QGridLayout(list);
    layout->setColumnStretch(0, 1);
    int row = 0;
    const auto addRow = [&](const Finding& finding) {
        layout->addWidget(plainLabel(finding.message, true), row, 0);
        if (!finding.texts.isEmpty()) {
            layout->addWidget(button("showTexts", Tr::tr("Show"), [this, finding] { m_act(finding, false); }),
                              row, 1);
        }
        if (!finding.edits.empty()) {
            layout->addWidget(button("remedy", finding.remedy, [this, finding] { m_act(finding, true); }),
                              row, 2);
        }
        ++row;
    };
    for (auto first = findings.begin(); first != findings.end();) {
        const auto end = std::find_if(first, findings.end(),
                                      [&](const Finding& finding) { return finding.kind != first->kind; });
        const auto lastShown = first + std::min<ptrdiff_t>(end - first, mostOfAKind);
        std::for_each(first, lastShown, addRow);
        Finding rest{first->kind,
                     Tr::tr("And %n more of this kind.", nullptr, static_cast<int>(end - lastShown)),
                     {},
                     first->remedy};
        for (first = lastShown; first != end; ++first) {
            rest.texts += first->texts;
            rest.edits.insert(rest.edits.end(), first->edits.begin(), first->edits.end());
        }
        if (end != lastShown) {
            addRow(rest);
        }
    }
    if (findings.empty()) {
        layout->addWidget(quietLabel(Tr::tr("The check-up found nothing to worry about.")), row++, 0);
    }
    layout->setRowStretch(row, 1);
    if (QWidget* old = takeWidget()) {
        old->deleteLater(); // one of its buttons may be what brought us here
    }
    setWidget(list);
}

} // namespace stylomap
