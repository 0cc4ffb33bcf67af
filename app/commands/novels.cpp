#include "core/services/novels.h"
#include "app/commands.h"
#include "app/corpus_argument.h"
#include "app/service_options.h"
#include "core/store/bundled.h"

namespace stylomap {
namespace {

void runNovels(const Arguments& arguments) {
    const Project project(bundledStudy());
    const Library& library = project.library();
    const QStringList wanted = arguments.positional(0, INT_MAX);
    std::vector<NovelSet> sets = novelSets();
    std::erase_if(sets,
                  [&](const NovelSet& set) { return !wanted.isEmpty() && !wanted.contains(set.corpusName); });
    if (std::ssize(sets) < wanted.size()) {
        throw UsageError("The novels are those of eltec-eng, eltec-fra, eltec-hun and eltec-ukr.");
    }
    Table folders{{"corpus", "folder"}, {}};
    for (const NovelSet& set : sets) {
        const QString folder = novelsFolder(set.corpusName);
        say(QString("%1: %2 novels, %3 MB").arg(set.corpusName).arg(set.files.size()).arg(set.bytes() >> 20));
        sayIfAny(downloadNovels(set, library.corpusNamed(set.corpusName),
                                arguments.text("server", novelsServer), folder,
                                consoleJob(arguments, set.corpusName)));
        folders.rows.append({set.corpusName, folder});
    }
    print(folders);
}

} // namespace

Command novelsCommand() {
    return {"novels",
            "[NAME...]",
            "Download the novels of the bundled study from ELTeC on GitHub, and verify them. They are then "
            "the texts of bundled:NAME.",
            {"", "eltec-ukr"},
            {{"server", "A mirror to download from instead.", "URL"}},
            runNovels};
}

} // namespace stylomap
