#include "app/commands.h"
#include "app/corpus_argument.h"
#include "core/attribute/attribution.h"
#include "core/attribute/winners.h"
#include "core/base/numbers.h"
#include "core/text/formats.h"

#include <QDir>
#include <QFileInfo>

namespace stylomap {
namespace {

constexpr std::array attributionViews{Choice{"verdicts", "", ""}, Choice{"candidates", "", ""},
                                      Choice{"evidence", "", ""}, Choice{"map", "", ""},
                                      Choice{"rolling", "", ""}};

bool isFileOf(const CorpusRecord& corpus, const TextRecord& text, const QString& path) {
    const QFileInfo file(path);
    if (text.file.section('/', -1) != file.fileName() || !file.exists()) {
        return false;
    }
    // With several sources, a text's file is named with its folder.
    return std::ranges::any_of(corpus.sources, [&](const QString& source) {
        const QDir root = corpus.sources.size() > 1 ? QFileInfo(source).dir() : QDir(source);
        return QFileInfo(root, text.file) == file;
    });
}

Inquiry inquiryFrom(const Arguments& arguments, const Job& job) {
    CorpusArgument source(arguments.positional(1, 1).first(), arguments);
    const GridSpec spec = specFrom(arguments, source.record());
    Question question{{},
                      arguments.each("exclude-author"),
                      spec.features,
                      spec.filter,
                      selectionFrom(arguments, Question().selection.count),
                      spec.seed};
    Corpus corpus = source.withFeatures(spec.features);
    const QStringList names = namesOfUnits(unitsOf(corpus.record));
    for (const QString& disputed : arguments.each("disputed")) {
        const auto byFile = std::ranges::find_if(corpus.record.texts, [&](const TextRecord& text) {
            return text.file == disputed || isFileOf(corpus.record, text, disputed);
        });
        if (names.contains(disputed) || corpus.record.indexOf(disputed) >= 0) {
            question.disputed.append(disputed);
        } else if (byFile != corpus.record.texts.end() ||
                   (!QFileInfo::exists(disputed) && formatOf(disputed) == nullptr)) {
            question.disputed.append(byFile != corpus.record.texts.end() ? byFile->name : disputed);
        } else {
            corpus = withDisputedTexts(
                corpus, importCorpus(recordFor({disputed}, corpus.record.options), job, Inspection::Quick),
                question.disputed, job);
        }
    }
    for (const Unit& unit : arguments.has("disputed") ? Units() : unitsOf(corpus.record)) {
        if (unit.author().isEmpty()) {
            question.disputed.append(unit.name);
        }
    }
    if (question.disputed.isEmpty()) {
        throw UsageError("--disputed is needed, since every text has an author.");
    }
    return {corpus, question};
}

/// One text's rows after another's, with its name in front.
void appendFor(Table& all, const QString& text, const Table& table) {
    all.header = QStringList{"text"} + table.header;
    for (const QVariantList& row : table.rows) {
        all.rows.append(QVariantList{text} + row);
    }
}

void runAttribute(const Arguments& arguments) {
    const QString view = attributionViews[arguments.choice("show", attributionViews)].name;
    const Job job = consoleJob(arguments, "Attributing");
    const Inquiry inquiry = inquiryFrom(arguments, job);
    say(inquiry.setAsideNote());
    Table table;
    if (view == "map") {
        table = winnersTable(inquiry, winnersAcrossSettings(inquiry, {"cosine-delta"}, job));
    } else if (view == "rolling") {
        for (int text = 0; text < countOf(inquiry.disputed); ++text) {
            appendFor(table, inquiry.disputed[text].name,
                      stretchesTable(inquiry, attributeAlong(inquiry, text, arguments.whole("window", 0),
                                                             arguments.whole("step", 0), job)));
        }
    } else if (const std::vector<Attribution> results = attribute(inquiry, job); view == "verdicts") {
        table = verdictsTable(inquiry, results);
    } else {
        for (const Attribution& result : results) {
            const int rank = arguments.whole("candidate", 1, 1, countOf(result.evidence));
            appendFor(table, result.text,
                      view == "candidates" ? candidatesTable(inquiry, result) : result.evidence[rank - 1]);
        }
    }
    print(table);
}

} // namespace

Command attributeCommand() {
    return {"attribute",
            "CORPUS --disputed NAME_OR_FILE",
            "Give each disputed text a verdict: attributed, uncertain or none-of-these. It is calibrated on "
            "the known texts at that text's length. "
            "The author column is blank unless the text is attributed; score is the General Imposters score "
            "of the nearest author.",
            {"novels --disputed anonymous.txt", "novels --disputed Austen_Emma --exclude-author Austen",
             "novels --disputed joint.txt --show rolling"},
            Options{{"disputed",
                     "A text of the corpus, or a file. May be repeated (default: the texts with no author).",
                     "NAME_OR_FILE"},
                    {"exclude-author", "Take this author out of the known set. May be repeated.", "NAME"},
                    choiceOption("show", "Which table", attributionViews),
                    {"candidate", "With evidence: the candidate's rank (default 1).", "N"},
                    {"window", "With rolling: the words in a window (default: up to 5000).", "N"},
                    {"step", "With rolling: the words between windows.", "N"},
                    {"mff", "How many features (default 1000).", "N"},
                    {"seed", "Of the random numbers (default 1).", "N"}} +
                featureOptions() + corpusOptions(),
            runAttribute};
}

} // namespace stylomap
