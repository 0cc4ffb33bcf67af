#pragma once

#include "app/arguments.h"

namespace stylomap {

struct Command {
    QString name;
    QString operands;
    QString summary;
    QStringList examples;
    Options options;
    void (*run)(const Arguments& arguments);
    bool draws = false; ///< it needs fonts, though no display
};

/// The table from which dispatch, --help, the man page and shell completion all read.
const std::vector<Command>& commands();

// One file each in commands/.
Command gridCommand();
Command studyCommand();
Command exportCommand();
Command corpusCommand();
Command cellCommand();
Command figureCommand();
Command differenceCommand();
Command overviewCommand();
Command distancesCommand();
Command frequenciesCommand();
Command attributeCommand();
Command clusterCommand();
Command treeCommand();
Command agreementCommand();
Command consensusCommand();
Command networkCommand();
Command pcaCommand();
Command mdsCommand();
Command zetaCommand();
Command originalCommand();
Command glossaryCommand();
Command annotateCommand();
Command novelsCommand();
Command translateCommand();

} // namespace stylomap
