#include "ui/views/composition/query_controls.h"

#include "core/experiment/columns.h"
#include "ui/figures/grid_figures.h"
#include "ui/views/widgets/card.h"

#include <QLineEdit>

namespace stylomap {
namespace {

void offerNumbers(ChoiceBox* box, std::vector<int> values, int current, bool zeroIsFull) {
    if (positionOf(values, current) < 0) {
        values.insert(values.begin(), current);
    }
    QList<ChoiceBox::Entry> entries;
    for (const int value : values) {
        entries.append({QString::number(value),
                        zeroIsFull && value == wholeText ? Tr::tr("whole text") : QLocale().toString(value)});
    }
    box->setEntries(entries);
    box->setKey(QString::number(current));
}

} // namespace

QueryControls::QueryControls(std::function<void(const Edit&)> edited)
    : m_edited(std::move(edited)),
      m_distances(new SettingsForm({Setting::Place::Front}, [this](const Settings& settings, const QString&) {
          m_edited([settings](CompositionQuery& query) { query.distances = settings; });
      })) {
    using enum CompositionTopic;
    QPushButton* more = button("moreOnDistances", Tr::tr("More settings") + "…", [this] {
        askMoreSettings(window(), m_corpus, m_query.distances, [this](const Settings& settings) {
            m_edited([settings](CompositionQuery& query) { query.distances = settings; });
        });
    });
    m_rows = {{captioned("columns", Tr::tr("Columns of metadata"), m_columns), {Effects}},
              {captioned("by", Tr::tr("Group by"), m_column), {Breakdown}},
              {conditionRow("trainOn", Tr::tr("Train on"), m_trainOn, &CompositionQuery::trainOn), {Split}},
              {conditionRow("testOn", Tr::tr("Test on"), m_testOn, &CompositionQuery::testOn), {Split}},
              {captioned("size", Tr::tr("Sample size"), m_size, rowAxes[0].helpText()),
               {Difficulty, Effects, Breakdown, Candidates, Works}},
              {captioned("cellFeatures", Tr::tr("Features"), m_features, featuresExplanation()), {Breakdown}},
              {stackOf({m_distances, more}), {Difficulty, Effects}}};
    QList<QWidget*> rows;
    for (const auto& [row, topics] : m_rows) {
        rows.append(row);
    }
    stackIn(this, rows);

    m_size->whenChosen([this] {
        m_edited([size = m_size->key().toInt(), cell = m_query.cell](CompositionQuery& query) {
            if (query.topic <= Effects) {
                query.distances.set("samples", size == wholeText ? QString() : QString::number(size));
            } else {
                query.cell = {size, cell.features};
            }
        });
    });
    m_features->whenChosen([this] {
        m_edited([cell = CellAddress{m_query.cell.row, m_features->key().toInt()}](CompositionQuery& query) {
            query.cell = cell;
        });
    });
    m_column->whenChosen(
        [this] { m_edited([column = m_column->key()](CompositionQuery& query) { query.column = column; }); });
    // Queued, since the answer may refill the list.
    connect(
        m_columns, &QListWidget::itemChanged, this,
        [this] {
            m_edited([columns = tickedKeys(m_columns)](CompositionQuery& query) { query.columns = columns; });
        },
        Qt::QueuedConnection);
}

QWidget* QueryControls::conditionRow(const QString& objectName, const QString& label, QComboBox* box,
                                     QString CompositionQuery::* condition) {
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->lineEdit()->setPlaceholderText(Tr::tr("the other texts"));
    const auto take = [this, box, condition] {
        if (box->currentText().simplified() == m_query.*condition) {
            return;
        }
        m_edited([trainOn = m_trainOn->currentText().simplified(),
                  testOn = m_testOn->currentText().simplified()](CompositionQuery& query) {
            query.trainOn = trainOn;
            query.testOn = testOn;
        });
    };
    connect(box, &QComboBox::activated, this, take);
    connect(box->lineEdit(), &QLineEdit::editingFinished, this, take);
    return captioned(
        objectName, label, box,
        Tr::tr("A condition such as genre=novel, genre=novel,tale, year<1870 or year=1840..1869."));
}

void QueryControls::showCell(const CompositionQuery& query, const CorpusRecord& corpus) {
    const GridSpec& spec = query.spec;
    const bool ofDistances = query.topic <= CompositionTopic::Effects;
    const bool ownRows = !ofDistances && !spec.rows.empty();
    offerNumbers(m_size, ownRows ? spec.rows : sampleSizesOf(corpus, spec.features.level),
                 ofDistances ? query.distances.whole("samples") : query.cell.row, true);
    m_size->setEnabled(ofDistances || spec.rowAxis == RowAxis::SampleSize);
    offerNumbers(m_features, spec.columns.empty() ? defaultColumns() : spec.columns, query.cell.features,
                 false);
}

void QueryControls::setQuery(const CompositionQuery& query, const CorpusRecord& corpus) {
    const bool otherCorpus = corpus != m_corpus;
    if (otherCorpus) {
        m_corpus = corpus;
        const Units units = unitsOf(corpus);
        m_telling = tellingColumns(units);
        m_column->setEntries(ChoiceBox::entriesOfTexts(QStringList{field::author} + m_telling));
        for (QComboBox* box : {m_trainOn, m_testOn}) {
            box->clear();
            box->addItems(QStringList{QString()} + conditionsToOffer(units));
        }
    }
    QStringList ticked = query.columns;
    QStringList shown = tickedKeys(m_columns);
    ticked.sort();
    shown.sort();
    if (otherCorpus || ticked != shown) {
        QStringList columns = query.columns + m_telling;
        columns.removeDuplicates();
        const QSignalBlocker notByTheUser(m_columns);
        setTickable(m_columns, ChoiceBox::entriesOfTexts(columns), query.columns);
        m_columns->setFixedHeight((std::clamp(countOf(columns), 2, 6) * m_columns->sizeHintForRow(0)) + 8);
    }
    for (const auto& [box, condition] :
         {std::pair(m_trainOn, &CompositionQuery::trainOn), std::pair(m_testOn, &CompositionQuery::testOn)}) {
        // Not over what is being typed.
        if (!box->hasFocus() || query.*condition != m_query.*condition) {
            box->setEditText(query.*condition);
        }
    }
    m_query = query;
    m_column->setKey(query.column);
    m_distances->setSettings(query.distances, corpus);
    showCell(query, corpus);
    for (const auto& [row, topics] : m_rows) {
        row->setVisible(topics.contains(query.topic));
    }
}

} // namespace stylomap
