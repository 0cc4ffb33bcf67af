#include "app/commands.h"

namespace stylomap {

const std::vector<Command>& commands() {
    static const std::vector<Command> all{
        gridCommand(),      studyCommand(),      exportCommand(),   corpusCommand(),    figureCommand(),
        cellCommand(),      differenceCommand(), overviewCommand(), distancesCommand(), frequenciesCommand(),
        attributeCommand(), clusterCommand(),    treeCommand(),     agreementCommand(), consensusCommand(),
        networkCommand(),   pcaCommand(),        mdsCommand(),      zetaCommand(),      originalCommand(),
        glossaryCommand(),  annotateCommand(),   novelsCommand(),   translateCommand(),
    };
    return all;
}

} // namespace stylomap
