#include "core/corpus/checkup.h"

#include "core/base/numbers.h"
#include "core/corpus/authors.h"
#include "core/corpus/edition_findings.h"
#include "core/corpus/text_files.h"
#include "core/corpus/units.h"
#include "core/text/names.h"

#include <QRegularExpression>
#include <QSet>

namespace stylomap {
namespace {

using Kind = Finding::Kind;

/// "Brontë, Anne" and "anne bronte" give the same words.
QStringList nameWords(const QString& author) {
    static const QRegularExpression marks(R"(\p{M})");
    static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
    QStringList words = withoutLifeDates(author)
                            .normalized(QString::NormalizationForm_D)
                            .remove(marks)
                            .toLower()
                            .split(separators, Qt::SkipEmptyParts);
    words.sort();
    return words;
}

/// Whether each word of `brief` is a word of `full`, or its initial.
bool abbreviates(const QStringList& brief, QStringList full) {
    return std::ranges::all_of(brief, [&](const QString& word) {
        const auto match = std::ranges::find_if(full, [&](const QString& other) {
            return word.size() == 1 ? other.startsWith(word) : other == word;
        });
        if (match == full.end()) {
            return false;
        }
        full.erase(match);
        return true;
    });
}

class CheckUp {
public:
    explicit CheckUp(const CorpusRecord& record) : m_record(record), m_units(unitsOf(record)) {
        for (const Unit& unit : m_units) {
            m_byAuthor[unit.author()].push_back(&unit);
            for (const int part : unit.parts) {
                m_texts.push_back(&record.texts[part]);
            }
        }
        std::ranges::sort(m_texts, {}, &TextRecord::name);
    }

    std::vector<Finding> run() {
        findMissingAuthors();
        findDuplicates();
        findVolumes();
        findSlices();
        findSpellings();
        findSingleWorks();
        findOddTexts();
        std::ranges::move(editionFindings(m_record, m_texts), std::back_inserter(m_findings));
        findUnreadFiles();
        if (!m_record.unmatchedRows.isEmpty()) {
            m_findings.push_back({Kind::UnmatchedRows, Tr::tr("These rows of the metadata match no file: %1.")
                                                           .arg(someOf(m_record.unmatchedRows))});
        }
        return std::move(m_findings);
    }

private:
    [[nodiscard]] QStringList textsOf(const std::vector<const Unit*>& units) const {
        QStringList names;
        for (const Unit* unit : units) {
            for (const int part : unit->parts) {
                names.append(m_record.texts[part].name);
            }
        }
        return names;
    }

    template <class Test>
    [[nodiscard]] QStringList textsWhere(const Test& test) const {
        QStringList names;
        for (const TextRecord* text : m_texts) {
            if (test(*text)) {
                names.append(text->name);
            }
        }
        return names;
    }

    static Edits setting(const QStringList& texts, const QString& column, const QString& value) {
        Edits edits;
        for (const QString& text : texts) {
            edits.push_back({text, column, value.isEmpty() ? text : value});
        }
        return edits;
    }

    static qsizetype worksIn(const std::vector<const Unit*>& units) {
        QSet<QString> works;
        for (const Unit* unit : units) {
            works.insert(unit->work);
        }
        return works.size();
    }

    void suggestLeavingOut(Kind kind, const QString& message, const QStringList& texts) {
        if (!texts.isEmpty()) {
            m_findings.push_back({kind, message, texts, Tr::tr("Leave out"), leavingOut(texts)});
        }
    }

    void findMissingAuthors() {
        QStringList without = textsOf(m_byAuthor.take({}));
        const auto isJoint = [&](const QString& name) {
            return !m_record.texts[m_record.indexOf(name)].value(field::collaborators).isEmpty();
        };
        QStringList joint;
        std::ranges::copy_if(without, std::back_inserter(joint), isJoint);
        without.removeIf(isJoint);
        if (!joint.isEmpty()) {
            m_findings.push_back({Kind::Collaboration,
                                  Tr::tr("These texts have several authors, so they count as disputed and "
                                         "take no part in grids: %1.")
                                      .arg(someOf(joint)),
                                  joint});
        }
        if (without.isEmpty()) {
            return;
        }
        if (m_byAuthor.isEmpty()) {
            m_findings.push_back(
                {Kind::NoAuthors,
                 Tr::tr("The authors cannot be told. Type them in, name the files Author_Title, put each "
                        "author in a folder, or add a metadata table."),
                 without});
        } else {
            m_findings.push_back(
                {Kind::Disputed,
                 Tr::tr(
                     "These texts have no author, so they count as disputed and take no part in grids: %1.")
                     .arg(someOf(without)),
                 without});
        }
    }

    void findUnreadFiles() {
        QMap<QString, QStringList> byReason; // a checkout has hundreds
        for (const auto [path, code] : m_record.unreadFiles.asKeyValueRange()) {
            byReason[unreadReason(path, code)].append(path);
        }
        for (const auto [reason, paths] : byReason.asKeyValueRange()) {
            const QString message = paths.size() == 1 ? Tr::tr("%1 is not read. %2")
                                                      : Tr::tr("These files are not read: %1. Of each: %2");
            m_findings.push_back({Kind::Unread, message.arg(someOf(paths), reason)});
        }
    }

    void findDuplicates() {
        for (const TextRecord* text : m_texts) {
            const int index = m_record.indexOf(text->containedIn);
            if (index < 0 || m_record.texts[index].excluded() || text->edits.contains(field::work)) {
                continue;
            }
            const TextRecord& holder = m_record.texts[index];
            const QString message = text->words * 10 >= holder.words * 9
                                        ? Tr::tr("%1 is a duplicate of %2. They count as one work.")
                                        : Tr::tr("%1 is contained in %2. They count as one work.");
            const bool conflict =
                !text->author().isEmpty() && !holder.author().isEmpty() && text->author() != holder.author();
            suggestLeavingOut(
                Kind::Duplicate,
                message.arg(text->name, holder.name) +
                    (conflict ? ' ' + Tr::tr("Their authors differ, so one of them may be mislabelled.")
                              : QString()),
                {text->name});
        }
    }

    void findVolumes() {
        static const QRegularExpression volume(
            R"([\s_,.:(\[-]*((?<![\p{L}])(vol(ume)?|v|part(ie)?|book|band|bd|teil|tome|t|kötet|rész|том|частина|книга)[\s_.-]*(\d+|[ivx]+|one|two|three|four))"
            R"(|(?<![\p{L}\d])(\d+|[ivx]+)\.?\s*(kötet|rész|band|teil)|(?<!\d)\d{1,2}|(?<![\p{L}])[ivx]{1,4})([\s_]*(of|/)[\s_]*\d+)?[\s.)\]]*$)",
            QRegularExpression::CaseInsensitiveOption);
        // “No. 10” is an essay of a series, and no volume.
        static const QRegularExpression serial(R"((?<!\p{L})(no|nr|number|nummer|numéro|n°|№)$)",
                                               QRegularExpression::CaseInsensitiveOption);
        for (const std::vector<const Unit*>& units : std::as_const(m_byAuthor)) {
            QMap<QString, std::vector<const Unit*>> byStem;
            for (const Unit* unit : units) {
                const QString title = unit->fields.value(field::title);
                const QString stem = QString(title).remove(volume);
                const bool isChapter = unit->name.startsWith(unit->work + '/');
                // In a collection, a number without "Book" or its like counts poems or letters.
                const QRegularExpressionMatch match = volume.match(title);
                const bool isItem =
                    unit->name.contains('#') && !match.hasCaptured(2) && !match.hasCaptured(7);
                if (stem != title && !stem.isEmpty() && !isChapter && !isItem && !stem.contains(serial)) {
                    byStem[stem.toLower()].push_back(unit);
                }
            }
            for (const std::vector<const Unit*>& volumes : std::as_const(byStem)) {
                if (worksIn(volumes) < 2) {
                    continue;
                }
                const QStringList texts = textsOf(volumes);
                m_findings.push_back(
                    {Kind::Volumes,
                     Tr::tr("These look like volumes of one work, which would inflate accuracy: %1.")
                         .arg(someOf(texts)),
                     texts, Tr::tr("Make one work"), setting(texts, field::work, volumes.front()->work)});
            }
        }
    }

    void findSlices() {
        QHash<QString, int> sizes;
        for (const TextRecord* text : m_texts) {
            ++sizes[text->value(field::work)];
        }
        const QStringList slices = textsWhere([&](const TextRecord& text) {
            return text.value(field::work) == workOfSlice(text.name) && sizes[text.value(field::work)] > 1;
        });
        if (slices.isEmpty()) {
            return;
        }
        m_findings.push_back({Kind::Slices,
                              Tr::tr("Numbered files, such as Author_Title_1 or chapter_1, are grouped as "
                                     "slices of one work: %1.")
                                  .arg(someOf(slices)),
                              slices, Tr::tr("Make separate works"), setting(slices, field::work, {})});
    }

    void findSpellings() {
        // Only names that share a word are compared, so that thousands of authors stay quick.
        QHash<QString, QStringList> words;
        QHash<QString, QStringList> authorsWithWord;
        for (const QString& author : m_byAuthor.keys()) {
            words[author] = nameWords(author);
            for (const QString& word : words[author]) {
                authorsWithWord[word].append(author);
            }
        }
        for (const QString& author : m_byAuthor.keys()) {
            QStringList fuller;
            for (const QString& word : words[author]) {
                if (word.size() > 1 && (fuller.isEmpty() || authorsWithWord[word].size() < fuller.size())) {
                    fuller = authorsWithWord[word];
                }
            }
            fuller.removeDuplicates();
            const auto standing = [&](const QString& name) {
                return std::tuple(words[name].join(' ').size(), m_byAuthor[name].size(), name);
            };
            fuller.removeIf([&](const QString& other) {
                return !abbreviates(words[author], words[other]) || standing(other) <= standing(author);
            });
            if (fuller.isEmpty()) {
                continue;
            }
            const QString best = *std::ranges::max_element(fuller, {}, standing);
            const QStringList texts = textsOf(m_byAuthor[author]);
            m_findings.push_back(
                {Kind::Spelling,
                 Tr::tr("“%1” and “%2” may be one author spelled two ways.").arg(author, best), texts,
                 Tr::tr("Make one author"), setting(texts, field::author, best)});
        }
    }

    void findSingleWorks() {
        QStringList authors;
        QStringList texts;
        for (const auto [author, units] : m_byAuthor.asKeyValueRange()) {
            if (worksIn(units) == 1) {
                authors.append(author);
                texts += textsOf(units);
            }
        }
        suggestLeavingOut(Kind::OneWork,
                          Tr::tr("These authors have one work, so they are rivals that are never scored: %1.")
                              .arg(someOf(authors)),
                          texts);
    }

    void findOddTexts() {
        std::vector<double> lengths;
        for (const Unit& unit : m_units) {
            lengths.push_back(static_cast<double>(unit.words));
        }
        // Half the smallest default sample, below which a text empties every sampled row.
        const double enough = std::clamp(medianOf(lengths) / 5, 50.0, 2500.0);
        std::vector<const Unit*> brief;
        for (const Unit& unit : m_units) {
            if (m_record.kind == CorpusKind::Texts && static_cast<double>(unit.words) < enough) {
                brief.push_back(&unit);
            }
        }
        suggestLeavingOut(Kind::Short,
                          Tr::tr("These texts are empty or very short: %1.").arg(someOf(textsOf(brief))),
                          textsOf(brief));

        const QString usual = m_record.languages().value(0);
        const QStringList foreign = textsWhere([&](const TextRecord& text) {
            const QString language = text.value(field::language);
            return text.seemsForeign ||
                   (!language.isEmpty() && language != usual && languageCode(language) != usual);
        });
        if (m_record.glossary.entries.isEmpty()) {
            suggestLeavingOut(
                Kind::Foreign,
                Tr::tr("These texts seem to be in another language than the rest: %1.").arg(someOf(foreign)),
                foreign);
        }
    }

    const CorpusRecord& m_record;
    Units m_units;
    std::vector<const TextRecord*> m_texts; ///< those that take part
    QMap<QString, std::vector<const Unit*>> m_byAuthor;
    std::vector<Finding> m_findings;
};

} // namespace

std::vector<Finding> checkUp(const CorpusRecord& record) {
    return CheckUp(record).run();
}

} // namespace stylomap
