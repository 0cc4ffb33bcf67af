// Burrows's and Craig's Zeta.

#include "core/analyses/analysis.h"
#include "core/analyses/exploration.h"
#include "core/settings/typed_settings.h"

namespace stylomap {
namespace {

void runZeta(Workbench& bench, Result& result, const Job& job) {
    const Settings& settings = result.settings();
    if (!settings.isSet("first")) {
        throw UsageError(Tr::tr("Name the first of the two groups."));
    }
    const Corpus corpus = bench.features(result, featuresIn(settings), job.part(0, 0.5));
    const Units units = unitsOf(corpus.record);
    const Contrast contrast = contrastGroups(
        corpus, units, sidesBy(units, settings.text("by"), settings.text("first"), settings.text("second")),
        featuresIn(settings), settings.whole("segment"), job.part(0.5, 1));
    Table features{{"feature", "in_first", "in_second"}, {}};
    for (const Contrast::Feature& feature : contrast.features) {
        features.rows.append({feature.name, feature.inFirst, feature.inSecond});
    }
    Matrix segments(countOf(contrast.segments), 3);
    for (int row = 0; row < segments.rows(); ++row) {
        const Contrast::Segment& segment = contrast.segments[row];
        std::ranges::copy(std::array{1.0 * segment.unit, segment.firstMarkers, segment.secondMarkers},
                          segments.row(row));
    }
    result.put("features", std::move(features));
    result.put("segments", std::move(segments));
    if (contrast.segments.empty()) {
        result.notes.push_back({QT_TRANSLATE_NOOP(
            "stylomap::Tr",
            "The texts are not at hand, so the shares are estimated from their frequencies.")});
    }
}

Table zetaTable(const Result& result) {
    const Contrast contrast = contrastIn(result);
    if (result.settings().text("plot") == "markers" || contrast.segments.empty()) {
        return contrastTable(contrast, result.settings().whole("each"));
    }
    const Units units = unitsOf(result.corpus);
    Table table{{"text", "first_markers", "second_markers"}, {}};
    for (const Contrast::Segment& segment : contrast.segments) {
        table.rows.append({units[segment.unit].name, segment.firstMarkers, segment.secondMarkers});
    }
    return table;
}

void describeZeta(const Result& result, Methods& methods) {
    const Settings& settings = result.settings();
    methods.say(corpusSentence(result));
    methods.say(featuresSentence(result, settings, {}));
    methods.say(QString("The texts with %1 = %2 were contrasted with %3 by Zeta (%4; %5), in segments of %6.")
                    .arg(settings.text("by"), settings.text("first"),
                         settings.isSet("second") ? "those with " + settings.text("second") : "all others",
                         methods.cite("burrows2007"), methods.cite("craig2009"), settings.text("segment")));
}

} // namespace

Contrast contrastIn(const Result& result) {
    Contrast contrast;
    for (const QVariantList& row : result.table("features", 3).rows) {
        contrast.features.push_back({row[0].toString(), row[1].toDouble(), row[2].toDouble()});
    }
    const Matrix& segments = result.matrix("segments", -1, 3);
    const int units = countOf(unitsOf(result.corpus));
    for (int row = 0; row < segments.rows(); ++row) {
        contrast.segments.push_back(
            {storedIndex(segments(row, 0), units), segments(row, 1), segments(row, 2)});
    }
    return contrast;
}

Analysis zetaAnalysis() {
    return {.name = "zeta",
            .label = QT_TRANSLATE_NOOP("stylomap::Tr", "Zeta"),
            .help = QT_TRANSLATE_NOOP("stylomap::Tr",
                                      "The features that one group uses throughout and the other avoids."),
            .summary = "Contrast two groups of texts by Burrows's and Craig's Zeta.",
            .examples = {"novels --first Austen --second Eliot",
                         "bundled:eltec-eng --by author-gender --first F"},
            .inExplore = true,
            .run = runZeta,
            .table = zetaTable,
            .describe = describeZeta};
}

} // namespace stylomap
