#pragma once

// The table from which dispatch, --help, the man page and shell completion all read.

#include "app/arguments.h"

namespace stylomap {

struct Analysis;

struct Command {
    QString name;
    QString operands;
    QString summary;
    QStringList examples;
    Options options;
    std::function<void(const Arguments& arguments)> run;
    bool draws = false; ///< it needs fonts, though no display
};

const std::vector<Command>& commands();

// In commands/. An analysis of one corpus needs no command of its own.
Command analysisCommand(const Analysis& analysis);
Command figureCommand();
Command differenceCommand();
Command overviewCommand();
Command studyCommand();
Command exportCommand();
Command reportCommand();
Command verifyCommand();
Command glossaryCommand();
Command annotateCommand();
Command novelsCommand();
Command translateCommand();

} // namespace stylomap
