#include "app/commands.h"

#include "core/analyses/analysis.h"

namespace stylomap {

const std::vector<Command>& commands() {
    static const std::vector<Command> all = [] {
        std::vector<Command> list{studyCommand(), exportCommand(), figureCommand(), differenceCommand(),
                                  overviewCommand()};
        for (const Analysis& analysis : analyses()) {
            if (std::ranges::find(list, QString(analysis.name), &Command::name) == list.end()) {
                list.insert(&analysis == analyses().data() ? list.begin() : list.end(),
                            analysisCommand(analysis));
            }
        }
        list.insert(list.end(), {reportCommand(), verifyCommand(), glossaryCommand(), annotateCommand(),
                                 novelsCommand(), translateCommand()});
        return list;
    }();
    return all;
}

} // namespace stylomap
