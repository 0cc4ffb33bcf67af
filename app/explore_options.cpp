#include "app/explore_options.h"

#include "core/base/numbers.h"

namespace stylomap {

Options exploreOptions(const Options& own, int usualFeatures) {
    return own + Options{{"mff", QString("How many features (default %1).").arg(usualFeatures), "N"}} +
           featureOptions() + corpusOptions();
}

QCommandLineOption distanceOption() {
    return choiceOption("distance", "Between texts", distances());
}

QCommandLineOption linkageOption() {
    return {"linkage", "How clusters are joined: ward.D2 (default), ward.D, complete, average.", "NAME"};
}

QCommandLineOption rangeOption() {
    return {"from", "The range of feature counts starts here (default 100), and ends at --mff.", "N"};
}

Exploration::Exploration(const Arguments& arguments, int usualFeatures)
    : distance(distances()[arguments.choice("distance", distances())]),
      linkage(static_cast<Linkage>(arguments.choice("linkage", linkages))) {
    CorpusArgument corpus(arguments.positional(1, 1).first(), arguments);
    table = corpus.wholeTexts(usualFeatures);
    units = unitsOf(corpus.record());
    if (units.size() < 2) {
        throw Error(corpus.record().name + ": This needs at least two texts.");
    }
    counts = featureCounts(arguments.whole("from", 100), countOf(table.features), countOf(table.features));
}

} // namespace stylomap
