#include "ui/views/compare/selector_bar.h"

namespace stylomap {
namespace {

/// In the order of linkChoices.
enum SelectorIndex : uint8_t {
    CorpusBox,
    LevelBox,
    TypeBox,
    NgramBox,
    ClassifierBox,
    ProtocolBox,
    SamplingBox,
    MoreButton
};

} // namespace

SelectorBar::SelectorBar(Shell& shell, Extent extent, std::function<void(const PanelSetting&)> chosen)
    : m_shell(shell), m_chosen(std::move(chosen)) {
    const auto index = [this](int box) { return m_boxes[box]->currentIndex(); };
    auto* sizes = new ChoiceBox;
    sizes->setEntries(ChoiceBox::entriesOfTexts({"1", "2", "3", "4", "5"}));
    QWidget* features = flowOf({
        selector(CorpusBox, new ChoiceBox, [this](PanelSetting& setting) { chooseCorpus(setting); }),
        selector(LevelBox, new ChoiceBox(levels),
                 [=](PanelSetting& setting) {
                     setting.spec.features.level = static_cast<Level>(index(LevelBox));
                 }),
        selector(TypeBox, new ChoiceBox(itemTypes),
                 [=](PanelSetting& setting) {
                     setting.spec.features.type = static_cast<ItemType>(index(TypeBox));
                 }),
        selector(NgramBox, sizes,
                 [=](PanelSetting& setting) { setting.spec.features.n = index(NgramBox) + 1; }),
    });
    m_more = button("more", Tr::tr("More") + "…", [this] {
        const CorpusRecord* corpus = m_shell.session.library().corpus(m_setting.corpusId);
        askMoreSettings(window(), corpus != nullptr ? *corpus : CorpusRecord(), m_setting.spec,
                        [this](const GridSpec& spec) { m_chosen({m_setting.corpusId, spec}); });
    });
    nameControl(m_more, "more", linkChoices[MoreButton].labelText(), linkChoices[MoreButton].helpText());
    m_more->setFlat(true);
    m_methodLine = flowOf({
        selector(
            ClassifierBox, new ChoiceBox,
            [this](PanelSetting& setting) { setting.spec.classifier.name = m_boxes[ClassifierBox]->key(); }),
        selector(ProtocolBox, new ChoiceBox(protocols),
                 [=](PanelSetting& setting) {
                     setting.spec.protocol = static_cast<Protocol>(index(ProtocolBox));
                 }),
        selector(SamplingBox, new ChoiceBox,
                 [=](PanelSetting& setting) {
                     setting.spec.fixed.sampling = {static_cast<Sampling::Kind>(index(SamplingBox)),
                                                    std::max(setting.spec.fixed.sampling.chunkLength, 0)};
                     if (setting.spec.fixed.sampling.chunkLength == 0) {
                         setting.spec.fixed.sampling.chunkLength = 100;
                     }
                 }),
        m_more,
    });
    stackIn(this, {features, m_methodLine, m_unusual})->setSpacing(2);
    m_methodLine->setVisible(extent == Extent::FeaturesAndMethod);
}

QWidget* SelectorBar::selector(int link, ChoiceBox* box, const std::function<void(PanelSetting&)>& apply) {
    m_boxes[link] = box;
    box->whenChosen([this, apply] {
        PanelSetting next = m_setting;
        apply(next);
        next.spec = next.spec.normalised();
        m_chosen(next);
    });
    const Choice& choice = linkChoices[link];
    if (link < ClassifierBox) {
        return labelled(choice.name, choice.labelText(), box, choice.helpText());
    }
    nameControl(box, choice.name, choice.labelText(), choice.helpText());
    box->setFrame(false);
    return box;
}

// A table has only the settings that it came with, and the user should not have to guess them.
void SelectorBar::chooseCorpus(PanelSetting& setting) const {
    setting.corpusId = m_boxes[CorpusBox]->key();
    const Library& library = m_shell.session.library();
    const CorpusRecord* corpus = library.corpus(setting.corpusId);
    if (corpus != nullptr && corpus->kind == CorpusKind::Frequencies) {
        setting.spec.features = corpus->tableSetting;
    }
    if (corpus != nullptr && corpus->kind == CorpusKind::Results && !library.has(corpus->id, setting.spec)) {
        if (const std::vector<GridSpec> specs = library.currentSpecs(corpus->id); !specs.empty()) {
            setting.spec = specs.front();
        }
    }
}

void SelectorBar::setSetting(const PanelSetting& setting) {
    m_setting = setting;
    const GridSpec& spec = setting.spec;
    m_boxes[CorpusBox]->setEntries(m_shell.corpusEntries());
    m_boxes[CorpusBox]->setKey(setting.corpusId);
    m_boxes[LevelBox]->setCurrentIndex(static_cast<int>(spec.features.level));
    m_boxes[TypeBox]->setCurrentIndex(static_cast<int>(spec.features.type));
    m_boxes[NgramBox]->setCurrentIndex(spec.features.n - 1);

    QList<ChoiceBox::Entry> classifiers = ChoiceBox::entriesOf(classifierKinds());
    const auto own = std::ranges::find(classifiers, spec.classifier.name, &ChoiceBox::Entry::key);
    (own != classifiers.end() ? *own : classifiers.emplace_back(ChoiceBox::Entry{spec.classifier.name, {}}))
        .label = spec.classifier.label();
    m_boxes[ClassifierBox]->setEntries(classifiers);
    m_boxes[ClassifierBox]->setKey(spec.classifier.name);
    m_boxes[ProtocolBox]->setCurrentIndex(static_cast<int>(spec.protocol));
    QList<ChoiceBox::Entry> ways = ChoiceBox::entriesOf(samplings);
    ways[static_cast<int>(spec.fixed.sampling.kind)].label = spec.fixed.sampling.label();
    m_boxes[SamplingBox]->setEntries(ways);
    m_boxes[SamplingBox]->setCurrentIndex(static_cast<int>(spec.fixed.sampling.kind));
    m_boxes[SamplingBox]->setEnabled(spec.rowAxis != RowAxis::ChunkLength);

    // What a results table does not state must not seem to be so.
    const CorpusRecord* corpus = m_shell.session.library().corpus(setting.corpusId);
    for (int box = ClassifierBox; box <= SamplingBox; ++box) {
        m_boxes[box]->setVisible(corpus == nullptr || !corpus->unstated.contains(linkChoices[box].name));
    }
    m_unusual->setText(spec.unusualSettings().join("; "));
    m_unusual->setVisible(!m_unusual->text().isEmpty());
}

void SelectorBar::setLinks(const QStringList& links) {
    for (size_t box = 0; box < m_boxes.size(); ++box) {
        QFont style;
        style.setItalic(links.contains(linkChoices[box].name));
        m_boxes[box]->setFont(style);
    }
}

void SelectorBar::setPresenting(bool presenting) {
    m_more->setVisible(!presenting);
}

} // namespace stylomap
