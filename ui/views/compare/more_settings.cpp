#include "core/base/encoding.h"
#include "core/base/sheet.h"
#include "ui/state/table_model.h"
#include "ui/views/compare/selector_bar.h"
#include "ui/views/widgets/form_dialog.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace stylomap {
namespace {

/// A list that is typed, or taken from a file.
class WordListEdit : public QWidget {
public:
    WordListEdit(const QStringList& words, const QString& label) {
        m_text->setPlainText(words.join('\n'));
        m_text->setTabChangesFocus(true);
        m_text->setAccessibleName(label);
        m_text->setFixedHeight((2 * fontMetrics().height()) + 12);
        setFocusProxy(m_text);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_text);
        layout->addWidget(button("loadList", Tr::tr("Open") + "…", [this] {
            chooseFiles(this, FileChoice::Files, Tr::tr("Open"), {},
                        [this](const QStringList& paths) { load(paths.first()); });
        }));
    }

    [[nodiscard]] QStringList words() const { return parseWordList(m_text->toPlainText().toUtf8()); }

private:
    void load(const QString& path) {
        dynamic_cast<FormDialog*>(window())->guard(
            [&] { m_text->setPlainText(parseWordList(readTextFile(path)).join('\n')); });
    }

    QPlainTextEdit* m_text = new QPlainTextEdit;
};

QList<ChoiceBox::Entry> languageEntries(const QString& none, const QStringList& codes) {
    QList<ChoiceBox::Entry> entries{{{}, none}};
    for (const QString& code : codes) {
        entries.append({code, languageName(code)});
    }
    return entries;
}

class MoreSettings : public FormDialog {
public:
    MoreSettings(QWidget* parent, const CorpusRecord& corpus, const GridSpec& spec)
        : FormDialog(parent, "moreSettings", Tr::tr("More settings")), m_spec(spec) {
        add("rowAxis", Tr::tr("Rows vary"), m_rowAxis);
        add("rows", Tr::tr("Rows"), m_rows,
            Tr::tr("A list such as 5000,8000,full, or a range with a step such as 500-20000:100."));
        add("sampleSize", Tr::tr("sample size"), m_sampleSize, rowAxes[0].helpText());
        add("chunkLength", Tr::tr("chunk length"), m_chunkLength, rowAxes[1].helpText());
        add("columns", Tr::tr("Columns"), m_columns, featuresExplanation());
        add("culling", Tr::tr("culling (%)"), m_culling, rowAxes[2].helpText());
        add("startRank", Tr::tr("start rank"), m_startRank, rowAxes[3].helpText());
        add("pronouns", Tr::tr("pronouns deleted"), m_pronouns);
        m_stopWords = add("stopWords", Tr::tr("stop words"),
                          new WordListEdit(spec.filter.stopWords, Tr::tr("stop words")),
                          Tr::tr("Features that hold one of these words are left out."));
        m_features = add("ownFeatures", Tr::tr("own features"),
                         new WordListEdit(spec.filter.featureList, Tr::tr("own features")),
                         Tr::tr("Only these features count, in this order. stylo's wordlist.txt will do."));
        add("class", Tr::tr("class"), m_class,
            Tr::tr("What is predicted. With anything but the author, each author is held out whole."));
        add("testLanguage", Tr::tr("test language"), m_testLanguage);
        add("cost", "C", m_cost, Tr::tr("How hard the SVM tries to get every training text right."));
        add("neighbours", Tr::tr("neighbours"), m_neighbours);
        add("iterations", Tr::tr("iterations"), m_iterations, Tr::tr("How many times samples are drawn."));
        add("seed", Tr::tr("seed"), m_seed, Tr::tr("The same seed draws the same samples, on any computer."));

        m_pronouns->setEntries(languageEntries(Tr::tr("none"), languagesWithPronouns()));
        m_testLanguage->setEntries(languageEntries(Tr::tr("the rarest"), corpus.languages()));
        m_class->setEntries(QList<ChoiceBox::Entry>{{field::author, columnLabel(field::author)}} +
                            ChoiceBox::entriesOfTexts(corpus.extraColumns()));
        m_sampleSize->setSpecialValueText(Tr::tr("full novel"));
        m_rows->setPlaceholderText(formatAxisValues(standardRows(spec.features.level), true));
        m_columns->setPlaceholderText(formatAxisValues(defaultColumns(), false));
        m_rowAxis->whenChosen([this] { suggestRows(); });
        fill();
    }

    [[nodiscard]] GridSpec spec() const {
        GridSpec spec = m_spec;
        spec.rowAxis = static_cast<RowAxis>(m_rowAxis->currentIndex());
        spec.rows = parseAxisValues(m_rows->text(), spec.rowAxis == RowAxis::SampleSize);
        spec.columns = parseAxisValues(m_columns->text(), false);
        spec.fixed = {m_sampleSize->value(),
                      {m_spec.fixed.sampling.kind, m_chunkLength->value()},
                      m_culling->value(),
                      m_startRank->value()};
        spec.filter = {m_stopWords->words(), m_pronouns->key(), m_features->words()};
        spec.classColumn = m_class->key().isEmpty() ? m_spec.classColumn : m_class->key();
        spec.testLanguage = m_testLanguage->key();
        spec.classifier.cost = parseNumber(m_cost->text()).value_or(0);
        spec.classifier.neighbours = m_neighbours->value();
        spec.iterations = m_iterations->value();
        bool valid = false;
        spec.seed = m_seed->text().toULongLong(&valid);
        if (!valid) {
            throw Error(Tr::tr("“%1” is not a whole number for %2.").arg(m_seed->text(), Tr::tr("seed")));
        }
        spec.validate();
        return spec.normalised();
    }

private:
    void fill() {
        m_rowAxis->setCurrentIndex(static_cast<int>(m_spec.rowAxis));
        m_rows->setText(formatAxisValues(m_spec.rows, m_spec.rowAxis == RowAxis::SampleSize));
        m_columns->setText(formatAxisValues(m_spec.columns, false));
        m_sampleSize->setValue(m_spec.fixed.sampleSize);
        if (m_spec.fixed.sampling.chunkLength > 0) {
            m_chunkLength->setValue(m_spec.fixed.sampling.chunkLength);
        }
        m_culling->setValue(m_spec.fixed.culling);
        m_startRank->setValue(m_spec.fixed.startRank);
        m_pronouns->setKey(m_spec.filter.pronouns);
        m_class->setKey(m_spec.classColumn);
        m_testLanguage->setKey(m_spec.testLanguage);
        m_cost->setText(QString::number(m_spec.classifier.cost));
        m_neighbours->setValue(m_spec.classifier.neighbours);
        m_iterations->setValue(m_spec.iterations);
        m_seed->setText(QString::number(m_spec.seed));
        showWhatMatters();
    }

    void suggestRows() {
        if (m_shownAxis == m_rowAxis->currentIndex()) {
            return;
        }
        constexpr std::array suggestions{"", "2,8,32,128,512,2048", "0-100:20", "1,11,26,51,101,201"};
        m_rows->setText(suggestions[m_rowAxis->currentIndex()]);
        if (m_sampleSize->value() == wholeText) {
            m_sampleSize->setValue(8192);
        }
        showWhatMatters();
    }

    void showWhatMatters() {
        m_shownAxis = m_rowAxis->currentIndex();
        const auto axis = static_cast<RowAxis>(m_shownAxis);
        setFieldVisible(m_sampleSize, axis != RowAxis::SampleSize);
        setFieldVisible(m_chunkLength,
                        axis != RowAxis::ChunkLength && m_spec.fixed.sampling.kind == Sampling::Kind::Chunks);
        setFieldVisible(m_culling, axis != RowAxis::Culling);
        setFieldVisible(m_startRank, axis != RowAxis::StartRank);
        setFieldVisible(m_testLanguage, m_spec.protocol == Protocol::CrossLanguage);
        setFieldVisible(m_cost, m_spec.classifier.name == "svm");
        setFieldVisible(m_neighbours, m_spec.classifier.name == "knn");
    }

    GridSpec m_spec;
    int m_shownAxis = 0;
    ChoiceBox* m_rowAxis = new ChoiceBox(rowAxes);
    QLineEdit* m_rows = new QLineEdit;
    QSpinBox* m_sampleSize = numberBox(0, 1'000'000'000, 0);
    QSpinBox* m_chunkLength = numberBox(1, 1'000'000, 100);
    QLineEdit* m_columns = new QLineEdit;
    QSpinBox* m_culling = numberBox(0, 100, 0);
    QSpinBox* m_startRank = numberBox(1, 100'000, 1);
    ChoiceBox* m_pronouns = new ChoiceBox;
    WordListEdit* m_stopWords = nullptr;
    WordListEdit* m_features = nullptr;
    ChoiceBox* m_class = new ChoiceBox;
    ChoiceBox* m_testLanguage = new ChoiceBox;
    QLineEdit* m_cost = new QLineEdit;
    QSpinBox* m_neighbours = numberBox(1, 1000, 3);
    QSpinBox* m_iterations = numberBox(1, 100'000, 100);
    QLineEdit* m_seed = new QLineEdit;
};

} // namespace

void askMoreSettings(QWidget* parent, const CorpusRecord& corpus, const GridSpec& spec,
                     const std::function<void(const GridSpec&)>& chosen) {
    auto* dialog = new MoreSettings(parent, corpus, spec);
    dialog->ask(Tr::tr("Apply"), [dialog, chosen] { chosen(dialog->spec()); });
}

} // namespace stylomap
