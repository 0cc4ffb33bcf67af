#include "app/explore_options.h"

namespace stylomap {
namespace {

void runAgreement(const Arguments& arguments) {
    const Exploration texts(arguments, 2000);
    const Matrix map = agreementMap(texts.values(), texts.authors(), texts.linkage, texts.counts,
                                    consoleJob(arguments, "Clustering"));
    print(agreementTable(map, texts.counts));
}

} // namespace

Command agreementCommand() {
    return {
        "agreement",
        "CORPUS",
        "Print how well clusters agree with the authors, for every distance and a range of feature counts.",
        {"bundled:eltec-fra"},
        exploreOptions({linkageOption(), rangeOption()}, 2000),
        runAgreement};
}

} // namespace stylomap
