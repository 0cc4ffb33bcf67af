#include "core/experiment/difference.h"
#include "app/commands.h"
#include "app/panel_argument.h"

namespace stylomap {
namespace {

void runDifference(const Arguments& arguments) {
    const Library library = libraryAt(arguments.positional(0, 1).value(0), arguments);
    const Table table = differenceTable(*panelFrom(library, "left", arguments).grid,
                                        *panelFrom(library, "right", arguments).grid);
    if (table.rows.isEmpty()) {
        throw Error(
            "The two grids have no cell in common. Sizes in words and in characters are never matched.");
    }
    print(table);
}

} // namespace

Command differenceCommand() {
    return {"difference",
            "[FILE.stylomap]",
            "Print left minus right for each cell, with a 95% interval. It is paired by work where both "
            "sides hold the same works. With no file, it reads the bundled study.",
            {"--left eltec-hun/words/plain/1 --right eltec-eng/words/plain/1",
             "--left eltec-eng/words/plain/1 --right eltec-eng/words/plain/1 --right-with "
             "protocol=leave-one-out"},
            panelOptions(),
            runDifference};
}

} // namespace stylomap
