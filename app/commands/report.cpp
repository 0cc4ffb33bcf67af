// The report's commands.

#include "app/commands.h"
#include "app/corpus_argument.h"
#include "core/base/wording.h"
#include "core/report/entries.h"
#include "core/report/verification.h"
#include "ui/documents/report_export.h"

#include <QFileInfo>

namespace stylomap {
namespace {

void runReport(const Arguments& arguments) {
    const QString file = arguments.positional(1, 1).first();
    const QString output = arguments.text("output");
    const QString form = arguments.has("output") ? reportFormOf(output) : QString();
    ReportOptions options;
    options.withTexts = form == "zip" && arguments.flag("with-texts");
    const bool isDrawn = !form.isEmpty() && form != "stylomap";
    options.colours =
        isDrawn ? static_cast<Colours>(arguments.choice("palette", colourChoices)) : options.colours;
    const QString title = isDrawn ? arguments.text("title", QFileInfo(file).completeBaseName()) : QString();
    arguments.refuseUnread();
    Project project;
    project.open(file, Project::Access::Read);
    const Job job = consoleJob(arguments, "Writing");
    project.rereadChanged(job);
    Table entries{{"entry", "kind", "title", "note", "outdated"}, {}};
    for (const ReportEntry& entry : project.report()) {
        const QString outdated = whyOutdated(project.library(), entry);
        entries.rows.append({countOf(entries.rows) + 1, entry.request.kind(), withoutEmphasis(titleOf(entry)),
                             entry.note, outdated});
        if (!form.isEmpty() && !outdated.isEmpty()) {
            say(QString("Entry %1 goes out as it was kept. %2").arg(entries.rows.size()).arg(outdated));
        }
    }
    form.isEmpty() ? print(entries)
                   : exportReport({project.library(), project.report(), title}, output, file, options, job);
}

void runVerify(const Arguments& arguments) {
    const Verification verification = verifyPackage(
        arguments.positional(1, 1).first(), arguments.text("texts"), consoleJob(arguments, "Verifying"));
    print(verification.table);
    if (!verification.passed()) {
        throw Error(verification.summary());
    }
    say(verification.summary());
}

} // namespace

Command reportCommand() {
    return {"report",
            "FILE.stylomap [-o OUT]",
            "Write a workspace's report as a lesson (.stylomap), a page (.html), a document (.pdf, .odt) or "
            "a replication package (.zip). "
            "With no OUT, list its entries. --keep on any analysis adds one.",
            {"article.stylomap -o article.pdf", "article.stylomap -o package.zip --with-texts"},
            {{{"o", "output"}, "Its extension picks the form.", "OUT"},
             {"with-texts", "Put the texts into the replication package."},
             {"title", "Of the document (default: the workspace's name).", "TEXT"},
             choiceOption("palette", "The figures' colours", colourChoices),
             threadsOption()},
            runReport,
            true};
}

Command verifyCommand() {
    return {"verify",
            "PACKAGE.zip",
            "Compute a replication package's entries again, and say which agree, which differ, and which "
            "texts are missing or changed. "
            "It exits with 0 only if all were computed and agree. PACKAGE may also be the unpacked folder.",
            {"package.zip", "package.zip --texts novels"},
            {{"texts",
              "Where the texts are, if the package does not hold them: the corpus's folder, or one with a "
              "folder for each corpus.",
              "FOLDER"},
             threadsOption()},
            runVerify};
}

} // namespace stylomap
