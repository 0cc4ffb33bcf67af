#include "core/analyses/long_wait.h"

#include "core/analyses/fair_difference.h"
#include "core/experiment/grid_cost.h"
#include "core/experiment/iterations.h"
#include "core/settings/typed_settings.h"

namespace stylomap {
namespace {

constexpr double longSeconds = 600;

QString aboutSoLong(double seconds) {
    const auto rounded = [&](double unit) {
        const double count = std::clamp(seconds / unit, 1.0, 1e6);
        return count < 20 ? qRound(count) : 5 * qRound(count / 5);
    };
    constexpr double minute = 60;
    constexpr double hour = 60 * minute;
    constexpr double day = 24 * hour;
    return seconds < 1.5 * hour ? Tr::tr("about %n minute(s)", nullptr, rounded(minute))
           : seconds < 2 * day  ? Tr::tr("about %n hour(s)", nullptr, rounded(hour))
                                : Tr::tr("about %n day(s)", nullptr, rounded(day));
}

std::vector<LongWait::Shortcut> cheaperThan(const GridSpec& spec, int enough) {
    const int fewer = std::clamp(iterationsFor(spec, enough) / 10, 1, enough);
    const Choice& stratified = protocols[static_cast<int>(Protocol::Stratified)];
    std::vector<LongWait::Shortcut> all{
        {Tr::tr("%n iteration(s)", nullptr, fewer), "iterations", QString::number(fewer)},
        {Tr::tr("fewer columns"), "mff", "300,1000,2000"},
        {ClassifierSetting{"cosine-delta"}.label(), "classifier", "cosine-delta"}};
    if (spec.protocol == Protocol::LeaveOneOut) {
        all.insert(all.begin(), {stratified.labelText(), "protocol", stratified.name});
    }
    return all;
}

std::vector<Request> gridsToCompute(const Library& library, const Request& request) {
    if (request.kind() == gridKind) {
        return availabilityOf(library, request).worthComputing ? std::vector{request}
                                                               : std::vector<Request>();
    }
    if (request.kind() != "difference" || !availabilityOf(library, request).computable) {
        return {};
    }
    const Request& left = request.inputs.front();
    const Request& right = request.inputs.back();
    return fairPairOf(library, {left.corpusId, right.corpusId},
                      availabilityOf(library, left).stored->heatmap(),
                      availabilityOf(library, right).stored->heatmap(), request.settings.flag("as-is"))
        .missing;
}

} // namespace

std::optional<LongWait> longWaitFor(const Library& library, const std::vector<Request>& requests,
                                    int threads) {
    const auto secondsFor = [&](const Roster& roster, const GridSpec& spec) {
        const GridTime time(roster, spec);
        return (time.toCountFeatures() + time.toDrawAll()) / threads;
    };
    double seconds = 0;
    for (const Request& request : requests) {
        for (const Request& grid : gridsToCompute(library, request)) {
            const GridSpec spec = specOf(completed(library, grid).settings);
            seconds += secondsFor(library.roster(grid.corpusId, spec.classColumn), spec);
        }
    }
    if (seconds <= longSeconds) {
        return std::nullopt;
    }
    LongWait wait{Tr::tr("This will take %1.").arg(aboutSoLong(seconds)), {}};
    const Request& request = requests.front();
    if (requests.size() > 1 || request.kind() != gridKind) {
        return wait;
    }
    const GridSpec spec = specOf(request.settings.completedFor(*library.corpus(request.corpusId)));
    const Roster& roster = library.roster(request.corpusId, spec.classColumn);
    for (LongWait::Shortcut& shortcut : cheaperThan(spec, enoughIterations(roster.members))) {
        shortcut.spec = specOf(settingsOf(spec).set(shortcut.setting, shortcut.value)).normalised();
        if (const double own = secondsFor(roster, shortcut.spec); own < seconds / 2) {
            shortcut.label += QString(" (%1)").arg(aboutSoLong(own));
            wait.shortcuts.push_back(shortcut);
        }
    }
    return wait;
}

} // namespace stylomap
