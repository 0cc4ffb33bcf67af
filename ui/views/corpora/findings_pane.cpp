#include "ui/views/corpora/findings_pane.h"

namespace stylomap {

FindingsPane::FindingsPane(std::function<void(const Finding&, bool)> act) : m_act(std::move(act)) {
    nameControl(this, "findings", Tr::tr("Check-up"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    viewport()->setAutoFillBackground(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void FindingsPane::setFindings(const std::vector<Finding>& findings, bool done) {
    constexpr int mostOfAKind = 8;
    auto* list = new QWidget;
    QVBoxLayout* layout = stackIn(list, {});
    const auto addRow = [&](const Finding& finding) {
        QList<QWidget*> buttons;
        if (!finding.edits.empty()) {
            buttons.append(button("remedy", finding.remedy, [this, finding] { m_act(finding, true); }));
        }
        if (!finding.texts.isEmpty()) {
            buttons.append(button("showTexts", Tr::tr("Show"), [this, finding] { m_act(finding, false); }));
        }
        layout->addWidget(plainLabel(finding.message, true));
        if (!buttons.isEmpty()) {
            layout->addWidget(flowOf(buttons));
        }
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
    if (findings.empty() && done) {
        layout->addWidget(quietLabel(Tr::tr("The check-up found nothing to worry about.")));
    }
    layout->addStretch(1);
    if (QWidget* old = takeWidget()) {
        old->deleteLater(); // one of its buttons may be what brought us here
    }
    setWidget(list);
    list->setAutoFillBackground(false);
}

} // namespace stylomap
