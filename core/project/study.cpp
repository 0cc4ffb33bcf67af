#include "core/project/study.h"

#include "core/settings/typed_settings.h"

namespace stylomap {
namespace {

/// The paper's settings, and the same n for the types that it does not have.
bool hasUsualSize(const FeatureSetting& setting) {
    const ItemType like = setting.countsWords() ? ItemType::Plain : ItemType::Pos;
    return positionOf(paperSettings(), FeatureSetting{setting.level, like, setting.n}) >= 0;
}

} // namespace

std::vector<FeatureSetting> featuresToStudy(const CorpusRecord& corpus,
                                            const QMap<QString, QStringList>& asked) {
    const bool isTable = corpus.kind == CorpusKind::Frequencies;
    std::vector<FeatureSetting> settings;
    for (const FeatureSetting& start : isTable ? std::vector{corpus.tableSetting} : paperSettings()) {
        for (const QString& level : asked.value("level", {start.levelChoice().name})) {
            for (const QString& type : asked.value("type", {start.typeChoice().name})) {
                for (const QString& n : asked.value("ngram", {QString::number(start.n)})) {
                    settings.push_back(
                        featuresIn(Settings(gridKind).set("level", level).set("type", type).set("ngram", n)));
                }
            }
        }
    }
    std::ranges::sort(settings);
    settings.erase(std::ranges::unique(settings).begin(), settings.end());
    const Units units = unitsOf(corpus);
    std::erase_if(settings, [&](const FeatureSetting& setting) {
        return !setting.isMeaningful() || (!asked.contains("ngram") && !isTable && !hasUsualSize(setting)) ||
               (!asked.contains("type") && setting.type != ItemType::Plain &&
                !whyNoFeatures(corpus, units, setting).isEmpty());
    });
    return settings;
}

std::vector<Request> gridsToStudy(const CorpusRecord& corpus, const std::vector<FeatureSetting>& features,
                                  const std::vector<Settings>& methods) {
    std::vector<Request> requests;
    for (const FeatureSetting& setting : features) {
        for (Settings method : methods) {
            Request request =
                gridRequest(corpus.id, specOf(setFeatures(method, setting).completedFor(corpus)));
            if (positionOf(requests, request) < 0) {
                requests.push_back(std::move(request));
            }
        }
    }
    return requests;
}

std::vector<Request> missingOf(const Library& library, std::vector<Request> requests) {
    std::erase_if(requests,
                  [&](const Request& request) { return !availabilityOf(library, request).worthComputing; });
    return requests;
}

void computeAll(Workbench& bench, const std::vector<Request>& requests, const Job& job,
                const std::function<void(const Harvest&)>& finished,
                const std::function<void(int)>& started) {
    for (int index = 0; index < countOf(requests); ++index) {
        if (started) {
            started(index);
        }
        bench.ensure(requests[index], job.step(index, countOf(requests)));
        finished(bench.takeHarvest());
    }
}

} // namespace stylomap
