#pragma once

#include "app/corpus_argument.h"

namespace stylomap {

/// One side of a comparison, as --left or --right gives it.
struct PanelArgument {
    CorpusRecord corpus;
    GridPtr grid;
};

Options panelOptions();

/// `spec`, or where that is not stored, a stored one that differs only in rows, columns, iterations or seed
/// that the options leave open.
GridSpec fittedToStored(const Library& library, const QString& corpusId, const GridSpec& spec,
                        const Arguments& arguments);

/// The stored grid that the option names as NAME/LEVEL/TYPE/N, with the other settings from the common
/// options. Throws where there is no data.
PanelArgument panelFrom(const Library& library, const QString& side, const Arguments& arguments);

} // namespace stylomap
