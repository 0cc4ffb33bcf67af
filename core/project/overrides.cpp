#include "core/project/overrides.h"

#include "core/corpus/dictionary.h"
#include "core/corpus/edits.h"
#include "core/settings/typed_settings.h"

#include <QFileInfo>

namespace stylomap {
namespace {

QStringList editOf(const TextRecord& text, const QString& column) {
    return text.edits.contains(column) ? QStringList{text.edits[column]} : QStringList();
}

QStringList valueNow(const CorpusRecord& record, const Override& one) {
    if (one.text.isEmpty()) {
        return settingsOf(record.options).list(one.name);
    }
    const int index = record.indexOf(one.text);
    return index >= 0 ? editOf(record.texts[index], one.name) : one.after;
}

void putBack(TextRecord& text, const QString& column, const QStringList& value) {
    text.edits.remove(column);
    if (!value.isEmpty()) {
        text.edits[column] = value.first();
    }
}

/// Notes each edit that `record` has and `before` does not. Both have the same texts.
void noteOverrides(const CorpusRecord& before, CorpusRecord& record) {
    for (size_t index = 0; index < record.texts.size(); ++index) {
        for (const QString& column : {field::excluded, field::sample}) {
            const Override one{record.texts[index].name, column, editOf(before.texts[index], column),
                               editOf(record.texts[index], column)};
            if (one.before != one.after) {
                record.overrides.push_back(one);
            }
        }
    }
}

} // namespace

void forgetOverruled(CorpusRecord& record) {
    if (std::erase_if(record.overrides,
                      [&](const Override& one) { return valueNow(record, one) != one.after; }) > 0) {
        record.selectedWith.clear();
    }
}

void withdrawOverrides(CorpusRecord& record) {
    forgetOverruled(record);
    for (const Override& one : std::exchange(record.overrides, {})) {
        if (one.text.isEmpty()) {
            Settings reading("reading");
            const Setting& setting = reading.about(one.name);
            setting.reading.set(record.options, reading.setList(one.name, one.before), setting);
        } else if (const int index = record.indexOf(one.text); index >= 0) {
            putBack(record.texts[index], one.name, one.before);
        } else if (const auto absent = std::ranges::find(record.absentTexts, one.text, &TextRecord::name);
                   absent != record.absentTexts.end()) {
            putBack(*absent, one.name, one.before);
        }
    }
    record.selectedWith.clear();
}

void overrideReading(CorpusRecord& record, const Settings& reading) {
    const Settings before = settingsOf(record.options);
    applyReading(reading, record.options);
    const Settings after = settingsOf(record.options);
    for (const auto& [setting, usual] : reading.taken()) {
        if (before.list(setting->name) != after.list(setting->name)) {
            record.overrides.push_back(
                {{}, setting->name, before.list(setting->name), after.list(setting->name)});
        }
    }
}

void overrideSelection(CorpusRecord& record, const Settings& selection) {
    const CorpusRecord before = record;
    applyEdits(record, leavingOut(selection.list("exclude")));
    QMap<QString, QStringList> kept;
    for (const QString& filter : selection.list("only")) {
        const auto [column, wanted] = assignmentIn(filter);
        kept[column.toLower()].append(wanted);
    }
    for (const auto [column, values] : kept.asKeyValueRange()) {
        record = subCorpus(record, column, values);
        record.originId = before.id;
    }
    if (selection.isSet("join")) {
        applyEdits(record, joiningShortTexts(record, selection.whole("join")));
    }
    noteOverrides(before, record);
    for (const char* name : {"exclude", "only", "join", "glossary", "corrections"}) {
        for (const QString& value : selection.list(name)) {
            const bool isFile = QStringList{"glossary", "corrections"}.contains(name);
            record.selectedWith << QString("--") + name << (isFile ? QFileInfo(value).fileName() : value);
        }
    }
}

void applyGlossary(Corpus& corpus, const Settings& selection, const Job& job) {
    const auto dictionary = [&](const QString& name) {
        return readDictionary(selection.text(name), corpus.record.options.reading.encoding);
    };
    if (selection.isSet("glossary")) {
        corpus.record.glossary = glossaryFor(corpus, dictionary("glossary"), job);
    }
    if (!selection.isSet("corrections")) {
        return;
    }
    if (corpus.record.glossary.entries.isEmpty()) {
        throw UsageError("--corrections needs a glossary to correct.");
    }
    const Dictionary corrections = dictionary("corrections");
    for (const auto [lemma, senses] : corrections.senses.asKeyValueRange()) {
        corpus.record.glossary.corrections[lemma] = senses.first();
    }
}

CorpusRecord asSuccessorOf(CorpusRecord stored, CorpusRecord read) {
    withdrawOverrides(stored);
    for (TextRecord& text : read.texts) {
        if (const int index = stored.indexOf(text.name); index >= 0) {
            Fields edits = stored.texts[index].edits;
            edits.insert(text.edits);
            text.edits = edits;
        }
    }
    for (Override& one : read.overrides) {
        if (const int index = stored.indexOf(one.text); index >= 0) {
            one.before = editOf(stored.texts[index], one.name);
        }
    }
    read.id = stored.id;
    read.name = stored.name;
    for (const auto member : {&CorpusRecord::title, &CorpusRecord::credit}) {
        read.*member = (read.*member).isEmpty() ? stored.*member : read.*member;
    }
    read.originId = stored.originId;
    if (read.glossary == Glossary()) {
        read.glossary = stored.glossary;
    }
    return read;
}

} // namespace stylomap
