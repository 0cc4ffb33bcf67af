#include "ui/views/analysis_page.h"

namespace stylomap {

AnalysisPage::AnalysisPage(Shell& shell, QStringList kinds) : Page(shell), m_kinds(std::move(kinds)) {
    connect(&shell.session, &Session::changed, this, &AnalysisPage::invalidate);
    connect(&shell.comparison, &Comparison::changed, this, [this] {
        const QString left = this->shell().comparison.panel(0).corpusId;
        if (std::exchange(m_followed, left) != left) {
            chooseCorpus(left);
        }
    });
    // Queued, so that the workspace's own view has been set by then.
    connect(&shell.session, &Session::workspaceChanged, this, &AnalysisPage::reopen, Qt::QueuedConnection);
    m_corpusId = m_followed = shell.comparison.panel(0).corpusId;
}

void AnalysisPage::reopen() {
    const std::vector<Request> stored = session().library().storedRequests({});
    const auto last = std::ranges::find_if(
        stored, [this](const Request& request) { return m_kinds.contains(request.kind()); });
    startOn(last != stored.end() ? last->corpusId : m_followed);
}

void AnalysisPage::startOn(const QString& id) {
    m_started = false;
    chooseCorpus(id);
}

const CorpusRecord& AnalysisPage::corpus() const {
    static const CorpusRecord none;
    const CorpusRecord* record = session().library().corpus(m_corpusId);
    return record != nullptr ? *record : none;
}

void AnalysisPage::chooseCorpus(const QString& id) {
    m_started = m_started && id == m_corpusId;
    m_corpusId = id;
    invalidate();
}

std::optional<Request> AnalysisPage::lastRequest(const QString& kind) const {
    for (const Request& request : session().library().storedRequests(kind)) {
        // One that names a text which has been hidden or revealed since would mislead.
        const QStringList disputed = request.settings.list("disputed");
        const bool namesOthers = std::ranges::any_of(disputed, isMystery) !=
                                 std::ranges::any_of(corpus().texts, isMystery, &TextRecord::name);
        if (request.corpusId == m_corpusId && m_kinds.contains(request.kind()) &&
            !(request.settings.takes("disputed") && namesOthers)) {
            return request;
        }
    }
    return std::nullopt;
}

void AnalysisPage::refresh() {
    if (corpus().id.isEmpty() && m_corpusId != m_followed) {
        m_corpusId = m_followed;
        m_started = false;
    }
    if (!std::exchange(m_started, true)) {
        start();
    }
    present();
}

} // namespace stylomap
