#include "core/experiment/spec.h"

#include "core/base/numbers.h"

namespace stylomap {
namespace {

void requireRange(const QString& what, qint64 value, qint64 least, qint64 most) {
    if (value < least || value > most) {
        throw Error(Tr::tr("%1: %2 is not between %3 and %4.")
                        .arg(what, QString::number(value), QString::number(least), QString::number(most)));
    }
}

void sortAxis(std::vector<int>& values, bool zeroIsFull) {
    std::ranges::sort(values, {},
                      [&](int value) { return zeroIsFull && value == wholeText ? INT_MAX : value; });
    values.erase(std::ranges::unique(values).begin(), values.end());
}

} // namespace

RowSetting GridSpec::rowSetting(int value) const {
    RowSetting row = fixed;
    switch (rowAxis) {
    case RowAxis::SampleSize:
        row.sampleSize = value;
        break;
    case RowAxis::ChunkLength:
        row.sampling = {Sampling::Kind::Chunks, value};
        break;
    case RowAxis::Culling:
        row.culling = value;
        break;
    case RowAxis::StartRank:
        row.startRank = value;
        break;
    case RowAxis::AuthorCount:
        row.authors = value;
        break;
    case RowAxis::WorkCount:
        row.works = value;
        break;
    }
    return row;
}

void GridSpec::validate() const {
    requireRange(Tr::tr("rows"), countOf(rows), rowAxis == RowAxis::SampleSize ? 0 : 1, 1000);
    requireRange(Tr::tr("columns"), countOf(columns), 0, 1000);
    if (fixed.sampling.kind == Sampling::Kind::Chunks && rowAxis != RowAxis::ChunkLength) {
        requireRange(Tr::tr("chunk length"), fixed.sampling.chunkLength, 1, INT_MAX);
    }
    if (rowAxis == RowAxis::ChunkLength && fixed.sampleSize == wholeText) {
        throw Error(Tr::tr("Rows of chunk lengths need one sample size."));
    }
    if (control && !isSplit()) {
        throw Error(Tr::tr("A control needs texts to train on or to test on."));
    }
}

GridSpec GridSpec::normalised() const {
    const GridSpec defaults;
    GridSpec spec = *this;
    sortAxis(spec.rows, rowAxis == RowAxis::SampleSize);
    sortAxis(spec.columns, false);
    if (spec.columns == defaultColumns()) {
        spec.columns.clear();
    }
    if (classifier.name != "svm") {
        spec.classifier.cost = defaults.classifier.cost;
    }
    if (classifier.name != "knn") {
        spec.classifier.neighbours = defaults.classifier.neighbours;
    }
    if (protocol != Protocol::CrossLanguage) {
        spec.testLanguage.clear();
    }
    spec.trainOn = trainOn.simplified();
    spec.testOn = testOn.simplified();
    spec.control = control && spec.isSplit();
    spec.fixed = rowSetting(rowAxis == RowAxis::StartRank ? 1 : 0);
    if (spec.fixed.sampling.kind != Sampling::Kind::Chunks) {
        spec.fixed.sampling.chunkLength = 0;
    }
    return spec;
}

QString GridSpec::methodLabel() const {
    return QStringList{classifier.label(), protocolChoice().labelText(), normalised().fixed.sampling.label()}
        .join(", ");
}

GridSpec withEderExperiment(GridSpec spec, int experiment) {
    const bool chunks = experiment == 2;
    spec.rowAxis = chunks ? RowAxis::ChunkLength : RowAxis::SampleSize;
    spec.rows =
        parseAxisValues(chunks ? "2,4,8,16,32,64,128,256,512,1024,2048,4096" : "500-20000:100", false);
    spec.fixed.sampleSize = chunks ? 8192 : wholeText;
    spec.fixed.sampling = {experiment == 0 ? Sampling::Kind::Words : Sampling::Kind::Passage};
    return spec.normalised();
}

} // namespace stylomap
