#include "ui/views/widgets/context_pane.h"

#include "core/features/concordance.h"
#include "ui/figures/word_figures.h"

#include <QHeaderView>

namespace stylomap {
namespace {

enum LookupPart : uint8_t { LinesPart, AuthorsPart, TextsPart };
constexpr int mostLines = 200;

} // namespace

ContextPane::ContextPane() {
    setObjectName("lookup");
    nameControl(m_word, "lookUp", Tr::tr("Look up a word"));
    m_word->setPlaceholderText(m_word->accessibleName() + "…");
    nameControl(m_part, "lookUpPart", Tr::tr("Show"));
    m_part->setEntries({{"lines", Tr::tr("in context"),
                         Tr::tr("Places from all over the texts, %1 at most.").arg(mostLines)},
                        {"authors", Tr::tr("by author")},
                        {"texts", Tr::tr("by text")}});
    m_status->setObjectName("status");
    m_status->setAlignment(Qt::AlignCenter);
    m_bars->leaveOutReading();
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_status, m_lines, stackOf({m_finding, m_bars}, 1)}) {
        m_parts->addWidget(part);
    }
    stackIn(this, {flowOf({m_word, m_part}), m_parts}, 1);

    connect(m_word, &QLineEdit::textEdited, this, [this] { search({}); });
    m_part->whenChosen([this] {
        m_partChosen = true;
        showFound();
    });
    connect(&m_runner, &Runner::failed, this, [this](const QString& message) {
        m_found.reset();
        say(message);
    });
}

void ContextPane::showOnlyLines(bool only) {
    if (only) {
        m_part->setCurrentIndex(LinesPart);
    }
    m_word->parentWidget()->setVisible(!only);
}

void ContextPane::offer(const Session::Loader& loader, const FeatureSetting& setting) {
    m_loader = loader;
    m_setting = setting;
    m_found.reset();
    search({});
}

void ContextPane::find(const QString& feature, const Wanted& wanted, const Finder& finder) {
    // A space that is part of a character n-gram has to be seen.
    m_word->setText(m_setting.level == Level::Chars ? QString(feature).replace(' ', u'␣') : feature);
    search(wanted, finder);
}

void ContextPane::say(const QString& words) {
    m_status->say(words);
    m_parts->setCurrentWidget(m_status);
}

void ContextPane::search(const Wanted& wanted, const Finder& finder) {
    m_part->setVisible(!finder);
    m_part->setCurrentIndex(finder ? LinesPart : m_part->currentIndex());
    m_runner.cancel();
    if (!m_loader || m_word->text().trimmed().isEmpty()) {
        m_found.reset();
        say(Tr::tr("Choose a feature or type any word, to see who uses it and where."));
        return;
    }
    if (!m_found) {
        say(Tr::tr("Reading…"));
    }
    m_runner.start(
        {},
        [loader = m_loader, setting = m_setting, typed = m_word->text(), wanted, finder](const Job& job) {
            const Corpus corpus = loader(job);
            Found found{corpus.record, finder ? WordUse() : lookUp(corpus, setting, typed, job), {}};
            if (corpus.contents->table() == nullptr) {
                Units units = unitsOf(corpus.record);
                std::erase_if(units, [&](const Unit& unit) { return wanted && !wanted(unit); });
                found.lines =
                    finder ? finder(corpus, units, mostLines, job)
                           : concordance(corpus, units, found.use.setting, found.use.feature, mostLines, job);
            }
            return found;
        },
        [this](const Found& found) {
            m_found = found;
            if (!m_partChosen) {
                m_part->setCurrentIndex(found.lines ? LinesPart : AuthorsPart);
            }
            showFound();
        });
}

void ContextPane::showFound() {
    if (!m_found) {
        return;
    }
    if (m_part->currentIndex() != LinesPart) {
        m_bars->setFigure(wordBars(m_found->use, m_found->corpus, m_part->currentIndex() == TextsPart));
        m_finding->say(m_bars->figure()->finding);
        m_bars->parentWidget()->layout()->setSpacing(0);
        m_parts->setCurrentWidget(m_bars->parentWidget());
    } else if (!m_found->lines) {
        say(Tr::tr("With the texts on this computer, a feature opens in context."));
    } else if (m_found->lines->rows.isEmpty()) {
        say(Tr::tr("“%1” does not occur in these texts").arg(m_found->use.feature));
    } else {
        showLines(*m_found->lines, m_found->corpus);
    }
}

void ContextPane::showLines(Table lines, const CorpusRecord& corpus) {
    // The lines themselves first, where there is room for them.
    std::ranges::rotate(lines.header, lines.header.begin() + 2);
    for (QVariantList& row : lines.rows) {
        std::ranges::rotate(row, row.begin() + 2);
    }
    m_lines->setTable(lines, DisplayNames(corpus));
    m_lines->hideColumn(4); // a text's name has its author
    QHeaderView* header = m_lines->horizontalHeader();
    header->setSectionResizeMode(0, QHeaderView::Stretch);
    header->setSectionResizeMode(2, QHeaderView::Stretch);
    m_lines->setColumnWidth(3, std::min(m_lines->columnWidth(3), width() / 4));
    m_parts->setCurrentWidget(m_lines);
}

} // namespace stylomap
