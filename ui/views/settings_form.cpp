#include "ui/views/settings_form.h"

#include "core/base/encoding.h"
#include "core/settings/typed_settings.h"
#include "ui/views/page.h"
#include "ui/views/widgets/form_dialog.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSlider>

namespace stylomap {
namespace {

/// A list that is typed, or taken from a file.
class WordListEdit : public QWidget {
public:
    explicit WordListEdit(const QString& label) {
        m_text->setTabChangesFocus(true);
        m_text->setAccessibleName(label);
        m_text->setFixedHeight((2 * fontMetrics().height()) + 12);
        setFocusProxy(m_text);
        stackIn(this, {rowOf({m_text, button("loadList", Tr::tr("Open") + "…",
                                             [this] {
                                                 chooseFiles(this, FileChoice::Files, Tr::tr("Open"), {},
                                                             [this](const QStringList& paths) {
                                                                 load(paths.first());
                                                             });
                                             })},
                             0)});
    }

    void setWords(const QStringList& words) { m_text->setPlainText(words.join('\n')); }
    [[nodiscard]] QStringList words() const { return parseWordList(m_text->toPlainText().toUtf8()); }

private:
    void load(const QString& path) {
        if (auto* dialog = dynamic_cast<FormDialog*>(window())) {
            dialog->guard([&] { setWords(parseWordList(readTextFile(path))); });
        }
    }

    QPlainTextEdit* m_text = new QPlainTextEdit;
};

QList<ChoiceBox::Entry> entriesFor(const Setting& setting, const Settings& settings,
                                   const CorpusRecord& corpus) {
    if (setting.type == Setting::Type::Column) {
        return columnEntries(corpus);
    }
    QList<ChoiceBox::Entry> entries = ChoiceBox::entriesOf(setting.choices);
    if (setting.type == Setting::Type::Language) {
        QStringList codes = corpus.languages() + (setting.usualFor ? languagesWithPronouns() : QStringList());
        codes.removeDuplicates();
        for (const QString& code : codes) {
            entries.append({code, languageName(code)});
        }
    } else if (setting.type == Setting::Type::Value) {
        const DisplayNames display(corpus);
        for (const QString& value :
             Grouping(valuesOfUnits(unitsOf(corpus), settings.text(setting.of))).names) {
            entries.append({value, display.author(value), value});
        }
    }
    if (*setting.unset != '\0') {
        entries.prepend({{}, Tr::tr(setting.unset)});
    }
    const QString current = settings.text(setting.name);
    if (std::ranges::find(entries, current, &ChoiceBox::Entry::key) == entries.end()) {
        entries.append({current, current});
    }
    return entries;
}

} // namespace

SettingsForm::SettingsForm(Places places, std::function<void(const Settings&, const QString&)> changed)
    : m_places(std::move(places)), m_changed(std::move(changed)) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(space::card / 2);
}

void SettingsForm::take(const Setting& setting, const QString& value) {
    if (m_showing) {
        return;
    }
    // What is half typed elsewhere stays, as far as it is valid.
    Settings next = m_settings;
    try {
        next = settings();
    } catch (const Error&) {
        next = m_settings;
    }
    next = changedBy(next, setting.name, value, m_corpus);
    setSettings(next, m_corpus);
    m_changed(next, setting.name);
}

QWidget* SettingsForm::makeChoice(Control& control) {
    const Setting& setting = *control.setting;
    if (setting.type == Setting::Type::Flag) {
        auto* tick = new QCheckBox(setting.labelText());
        connect(tick, &QCheckBox::clicked, this,
                [this, &setting](bool on) { take(setting, on ? "yes" : "no"); });
        control.show = [this, tick, &setting] { tick->setChecked(m_settings.flag(setting.name)); };
        return tick;
    }
    auto* box = new ChoiceBox;
    box->whenChosen([this, box, &setting] { take(setting, box->key()); });
    control.show = [this, box, &setting] {
        box->setEntries(entriesFor(setting, m_settings, m_corpus));
        box->setKey(m_settings.text(setting.name));
    };
    return box;
}

QWidget* SettingsForm::makeNumber(Control& control) {
    const Setting& setting = *control.setting;
    const bool mayBeUnset = setting.zeroIsFull || *setting.unset != '\0';
    QSpinBox* box =
        numberBox(mayBeUnset ? 0 : static_cast<int>(setting.least), static_cast<int>(setting.most), 0);
    box->setSpecialValueText(setting.zeroIsFull ? Tr::tr("whole text") : Tr::tr(setting.unset));
    connect(box, &QSpinBox::valueChanged, this, [this, &setting, mayBeUnset](int value) {
        take(setting, value == 0 && mayBeUnset ? QString() : QString::number(value));
    });
    control.show = [this, box, &setting] { box->setValue(m_settings.whole(setting.name)); };
    return box;
}

QWidget* SettingsForm::makeSlider(Control& control) {
    constexpr int mostBySlider = 5000;
    const Setting& setting = *control.setting;
    const int step = setting.most > 100 ? 10 : 1;
    QWidget* box = makeNumber(control);
    nameControl(box, QString(setting.name) + "Value", setting.labelText(), setting.helpText());
    auto* slider = new QSlider(Qt::Horizontal);
    nameControl(slider, setting.name, setting.labelText(), setting.helpText());
    slider->setRange((static_cast<int>(setting.least) + step - 1) / step,
                     std::min(static_cast<int>(setting.most), mostBySlider) / step);
    connect(slider, &QSlider::valueChanged, this,
            [this, &setting, step](int position) { take(setting, QString::number(position * step)); });
    control.show = [this, slider, &setting, step, showNumber = control.show] {
        showNumber();
        slider->setValue(m_settings.whole(setting.name) / step);
    };
    QWidget* both = rowOf({slider, box}, 0);
    both->setFocusProxy(slider);
    return both;
}

QWidget* SettingsForm::makeText(Control& control) {
    const Setting& setting = *control.setting;
    if (setting.type == Setting::Type::Words) {
        auto* list = new WordListEdit(setting.labelText());
        control.show = [this, list, &setting] { list->setWords(m_settings.list(setting.name)); };
        control.typed = [list] { return list->words(); };
        return list;
    }
    auto* line = new QLineEdit;
    control.show = [this, line, &setting] { line->setText(m_settings.text(setting.name)); };
    control.typed = [line] { return QStringList{line->text()}; };
    return line;
}

SettingsForm::Control SettingsForm::makeControl(const Setting& setting) {
    using enum Setting::Type;
    Control control{&setting, nullptr, {}, {}};
    const bool isSlider = setting.place == Setting::Place::Slider;
    const bool isChoice =
        !setting.choices.empty() || std::set{Flag, Column, Value, Language}.contains(setting.type);
    QWidget* widget = isSlider                ? makeSlider(control)
                      : isChoice              ? makeChoice(control)
                      : setting.type == Whole ? makeNumber(control)
                                              : makeText(control);
    if (setting.type == Flag) {
        nameControl(widget, setting.name, setting.labelText(), setting.helpText());
    }
    // In a sidebar, a name beside its control saves a line.
    const bool inLine = !isSlider && !m_places.contains(Setting::Place::More);
    control.row = setting.type == Flag
                      ? widget
                      : (inLine ? labelled : captioned)(QString(setting.name) + (isSlider ? "Row" : ""),
                                                        setting.labelText(), widget, setting.helpText());
    if (inLine && setting.type != Flag) {
        widget->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }
    return control;
}

void SettingsForm::setSettings(const Settings& settings, const CorpusRecord& corpus) {
    const QScopedValueRollback showing(m_showing, true);
    if (settings.kind() != m_settings.kind()) {
        for (const Control& old : std::exchange(m_controls, {})) {
            delete old.row;
        }
        for (const auto& [setting, usual] : settings.taken()) {
            if (m_places.contains(setting->place)) {
                m_controls.push_back(makeControl(*setting));
            }
        }
    }
    m_settings = settings;
    if (&corpus != &m_corpus) {
        m_corpus = corpus;
    }
    // A dialog has room for two columns.
    const int across = m_places.contains(Setting::Place::More) ? 2 : 1;
    int shown = 0;
    for (const Control& control : m_controls) {
        const bool applies = settings.applies(control.setting->name);
        control.show();
        layout()->removeWidget(control.row);
        dynamic_cast<QGridLayout*>(layout())->addWidget(control.row, shown / across, shown % across,
                                                        Qt::AlignBottom);
        control.row->setVisible(applies);
        shown += applies ? 1 : 0;
    }
}

Settings SettingsForm::settings() const {
    Settings all = m_settings;
    for (const Control& control : m_controls) {
        if (control.typed && all.applies(control.setting->name)) {
            inFile(control.setting->labelText(), [&] {
                control.setting->isList() ? all.setList(control.setting->name, control.typed())
                                          : all.set(control.setting->name, control.typed().first());
            });
        }
    }
    return all;
}

void askMoreSettings(QWidget* parent, const CorpusRecord& corpus, const Settings& settings,
                     const std::function<void(const Settings&)>& chosen) {
    auto* dialog = new FormDialog(parent, "moreSettings", Tr::tr("More settings"));
    auto* form = new SettingsForm({Setting::Place::More}, [](const Settings&, const QString&) {});
    dialog->addWide(form);
    form->setSettings(settings, corpus);
    dialog->ask(Tr::tr("Apply"), [form, chosen, corpus] { chosen(form->settings().completedFor(corpus)); });
}

} // namespace stylomap
