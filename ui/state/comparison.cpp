#include "ui/state/comparison.h"

namespace stylomap {
namespace {

PanelSetting following(const PanelSetting& leader, const PanelSetting& own, const QStringList& links) {
    const auto source = [&](const char* selector) -> const PanelSetting& {
        return links.contains(selector) ? leader : own;
    };
    PanelSetting setting = source("more");
    setting.corpusId = source("corpus").corpusId;
    setting.spec.features = {source("level").spec.features.level, source("type").spec.features.type,
                             source("ngram").spec.features.n};
    setting.spec.classifier.name = source("classifier").spec.classifier.name;
    setting.spec.protocol = source("protocol").spec.protocol;
    setting.spec.fixed.sampling = source("sampling").spec.fixed.sampling;
    // Rows of chunk lengths leave the length open, which other rows need.
    Sampling& sampling = setting.spec.fixed.sampling;
    if (sampling.kind == Sampling::Kind::Chunks && sampling.chunkLength == 0) {
        sampling.chunkLength = 100;
    }
    setting.spec = setting.spec.normalised();
    return setting;
}

} // namespace

void Comparison::setView(View view) {
    if (view == m_view) {
        return;
    }
    if (view.marked != m_view.marked || view.markedSide != m_view.markedSide) {
        m_pinned = {view.markedSide, view.marked};
    }
    m_view = std::move(view);
    emit changed();
}

void Comparison::setPanel(int side, const PanelSetting& setting) {
    View next = m_view;
    next.panels[side] = following(setting, setting, {});
    next.panels[1 - side] = following(setting, m_view.panels[1 - side], m_view.links);
    setView(next);
}

void Comparison::setLinked(const QString& selector, bool linked) {
    View next = m_view;
    next.links.removeAll(selector);
    if (linked) {
        next.links.append(selector);
    }
    next.panels[1] = following(next.panels[0], next.panels[1], next.links);
    setView(next);
}

void Comparison::swapPanels() {
    View next = m_view;
    std::swap(next.panels[0], next.panels[1]);
    next.markedSide = 1 - next.markedSide;
    setView(next);
}

void Comparison::mark(int side, CellAddress address) {
    if (m_view.marked == address && m_view.markedSide == side) {
        return;
    }
    m_view.marked = address;
    m_view.markedSide = side;
    emit markChanged();
}

void Comparison::returnToPin() {
    if (m_pinned.second) {
        mark(m_pinned.first, m_pinned.second);
    }
}

void Comparison::showOwnCorpus(const CorpusRecord& corpus) {
    View next = m_view;
    next.panels[0] = {corpus.id, {}};
    next.panels[0].spec.features = corpus.tableSetting;
    next.panels[1].spec.protocol = GridSpec().protocol;
    next.panels[1] = following(next.panels[0], next.panels[1], next.links);
    next.difference = false;
    next.marked = {wholeText, 300}; // a cell that any corpus has, for the readout
    next.markedSide = 0;
    setView(next);
}

} // namespace stylomap
