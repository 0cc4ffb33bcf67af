#pragma once

// What the views of one corpus's analyses share.

#include "ui/views/page.h"

namespace stylomap {

/// It is about the corpus that was last chosen here or shown in the left panel. When a workspace opens, it
/// goes back to the last result that it had there.
class AnalysisPage : public Page {
public:
    AnalysisPage(Shell& shell, QStringList kinds);

    /// Begins anew on a corpus.
    void startOn(const QString& id);

protected:
    [[nodiscard]] const QString& corpusId() const { return m_corpusId; }
    /// An empty record where there is no such corpus.
    [[nodiscard]] const CorpusRecord& corpus() const;
    void chooseCorpus(const QString& id);
    /// What this corpus's last result of a kind was asked with; of any of the page's kinds, if none is named.
    [[nodiscard]] std::optional<Request> lastRequest(const QString& kind = {}) const;

    /// The page is about another corpus, or another workspace, now. present() follows.
    virtual void start() = 0;
    virtual void present() = 0;

private:
    void refresh() final;
    void reopen();

    QStringList m_kinds;
    QString m_corpusId;
    QString m_followed;
    bool m_started = false;
};

} // namespace stylomap
