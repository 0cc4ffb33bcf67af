// The command of any analysis of one corpus.

#include "core/analyses/analysis.h"
#include "app/commands.h"
#include "app/corpus_argument.h"
#include "app/result_output.h"
#include "core/corpus/checkup.h"
#include "core/settings/typed_settings.h"
#include "core/store/provenance.h"

namespace stylomap {
namespace {

void runAnalysis(const QString& kind, const Arguments& arguments) {
    const CorpusArgument source(arguments.positional(1, 1).first());
    const CorpusChoice choice = corpusChoiceFrom(arguments);
    const ResultOutput output(arguments);
    Request request{{}, settingsFrom(arguments, kind)};
    checkUsage({request.settings}, arguments);
    arguments.refuseUnread();

    Project project;
    const bool isCheckUp = kind == "corpus";
    request.corpusId = source.takeInto(project, choice, arguments,
                                       isCheckUp || output.keeps() ? Inspection::Full : Inspection::Quick);
    const CorpusRecord corpus = *project.library().corpus(request.corpusId);
    if (request.settings.takes("disputed")) {
        request = project.disputing(request, request.settings.list("disputed"));
    }
    if (kind == gridKind || request.settings.takes("disputed")) {
        reportSurprises(corpus);
    }
    if (kind == gridKind) {
        say(corpus.name + ": " + settingsLine(corpus, specOf(request.settings.completedFor(corpus))));
    }
    output.deliver(project, request, consoleJob(arguments, corpus.name));
    for (const Finding& finding : isCheckUp ? checkUp(corpus) : std::vector<Finding>()) {
        say(finding.message);
    }
}

} // namespace

Command analysisCommand(const Analysis& analysis) {
    return {analysis.name,
            "CORPUS",
            analysis.summary,
            analysis.examples,
            optionsOf(analysis.name) + outputOptions() + corpusOptions(),
            [kind = QString(analysis.name)](const Arguments& arguments) { runAnalysis(kind, arguments); }};
}

} // namespace stylomap
