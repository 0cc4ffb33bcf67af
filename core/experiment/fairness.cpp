#include "core/experiment/fairness.h"

#include "core/experiment/iterations.h"
#include "core/experiment/split.h"

#include <QLocale>

namespace stylomap {
namespace {

bool overAQuarterApart(double a, double b) {
    return std::max(a, b) > (1.25 * std::min(a, b)) + 1e-9;
}

/// One grid's composition.
struct Makeup {
    std::vector<int> training; ///< each candidate's works
    double works = 0;          ///< of a candidate, on average
    RowSetting fixed;
    RowAxis rowAxis;

    explicit Makeup(const Grid& grid)
        : training(trainingWorksOf(grid.members, countOf(grid.classes))), fixed(grid.spec.fixed),
          rowAxis(grid.spec.rowAxis) {
        std::erase(training, 0);
        QSet<std::pair<int, QString>> trained;
        for (const Member& member : grid.members) {
            if (member.trains) {
                trained.insert({member.classIndex, member.work});
            }
        }
        works = 1.0 * countOf(trained) / countOf(training);
    }

    [[nodiscard]] int authors() const { return fixed.authors > 0 ? fixed.authors : countOf(training); }
    [[nodiscard]] int mostWorks() const { return fixed.works > 0 ? fixed.works : std::ranges::max(training); }
    /// The works that a candidate trains on, on average, if none may have more than this.
    [[nodiscard]] double trainsOn(int most) const {
        double sum = 0;
        for (const int own : training) {
            sum += std::min({own, most, mostWorks()});
        }
        return sum / countOf(training);
    }
};

int equalAuthorsOf(const Makeup& a, const Makeup& b) {
    const bool chosen = a.rowAxis == RowAxis::AuthorCount || b.rowAxis == RowAxis::AuthorCount ||
                        (a.fixed.authors > 0 && b.fixed.authors > 0);
    return !chosen && overAQuarterApart(countOf(a.training), countOf(b.training)) &&
                   overAQuarterApart(a.authors(), b.authors())
               ? std::min(a.authors(), b.authors())
               : 0;
}

/// A limit does not give works to those who lack them. So it falls until both sides train on about as many.
int equalWorksOf(const Makeup& a, const Makeup& b) {
    const bool chosen = a.rowAxis == RowAxis::WorkCount || b.rowAxis == RowAxis::WorkCount ||
                        (a.fixed.works > 0 && b.fixed.works > 0);
    const bool evened =
        a.fixed.works + b.fixed.works > 0 && !overAQuarterApart(a.trainsOn(INT_MAX), b.trainsOn(INT_MAX));
    if (chosen || evened || !overAQuarterApart(a.works, b.works)) {
        return 0;
    }
    constexpr double aboutEqual = 0.1;
    int most = qRound(std::min(a.trainsOn(INT_MAX), b.trainsOn(INT_MAX)));
    while (most > 1 && std::abs(std::log(a.trainsOn(most) / b.trainsOn(most))) > aboutEqual) {
        --most;
    }
    return most;
}

GridSpec specAt(const Mismatch& mismatch, const Grid& grid, const Makeup& makeup) {
    GridSpec spec = grid.spec;
    if (mismatch.equalAuthors > 0 && mismatch.equalAuthors < makeup.authors()) {
        spec.fixed.authors = mismatch.equalAuthors;
    }
    // Unless folds are stratified, the rivals keep the work that the true author loses.
    if (mismatch.equalWorks > 0 &&
        (mismatch.equalWorks < makeup.mostWorks() || spec.protocol != Protocol::Stratified)) {
        spec.fixed.works = mismatch.equalWorks;
    }
    return spec;
}

} // namespace

QString Mismatch::sentence() const {
    const auto rounded = [](double value) { return QLocale().toString(std::round(10 * value) / 10); };
    QStringList parts;
    if (equalAuthors > 0) {
        parts.append(Tr::tr("The number of authors differs: %1 against %2.").arg(authors[0]).arg(authors[1]));
    }
    if (equalWorks > 0) {
        parts.append(
            Tr::tr("The works an author differ: %1 against %2.").arg(rounded(works[0]), rounded(works[1])));
    }
    return parts.join(' ');
}

QString Mismatch::remedy() const {
    QStringList parts;
    if (equalAuthors > 0) {
        parts.append(Tr::tr("Compared among %n candidates on each side.", nullptr, equalAuthors));
    }
    if (equalWorks > 0) {
        parts.append(Tr::tr("Each author trains on %n work(s) on both sides.", nullptr, equalWorks));
    }
    return parts.join(' ');
}

QString Footing::sentences() const {
    switch (kind) {
    case Kind::Equalised:
        return mismatch.sentence() + ' ' + mismatch.remedy();
    case Kind::AsIs:
        return mismatch.sentence() + ' ' + Tr::tr("Compared as they are, so a gap may be due to that alone.");
    case Kind::Unequal:
        return mismatch.sentence() + ' ' +
               Tr::tr(
                   "Comparing at equal numbers needs texts that are not at hand, so no gap is called real.");
    case Kind::Even:
        break;
    }
    return {};
}

std::optional<Mismatch> mismatchOf(const Grid& left, const Grid& right) {
    if (left.members.empty() || right.members.empty()) {
        return std::nullopt;
    }
    const Makeup a(left);
    const Makeup b(right);
    if (a.training.size() < 2 || b.training.size() < 2) {
        return std::nullopt;
    }
    Mismatch mismatch{
        {a.authors(), b.authors()}, {a.works, b.works}, equalAuthorsOf(a, b), equalWorksOf(a, b), {}};
    mismatch.specs = {specAt(mismatch, left, a), specAt(mismatch, right, b)};
    const bool changes = mismatch.specs[0] != left.spec || mismatch.specs[1] != right.spec;
    // Drawing candidates needs more iterations than a large corpus had by default.
    for (const auto& [grid, spec] :
         {std::pair(&left, &mismatch.specs.front()), std::pair(&right, &mismatch.specs.back())}) {
        const int enough = enoughIterations(grid->members);
        spec->iterations = withOpenIterations(grid->spec, enough).iterations;
        spec->iterations = iterationsFor(*spec, enough);
    }
    return changes ? std::optional(mismatch) : std::nullopt;
}

} // namespace stylomap
