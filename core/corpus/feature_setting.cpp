#include "core/corpus/feature_setting.h"

namespace stylomap {

QString FeatureSetting::path() const {
    return QString("%1/%2/%3").arg(levelChoice().name, typeChoice().name).arg(n);
}

QString FeatureSetting::label() const {
    return Tr::tr("%1, %2, %3-grams").arg(levelChoice().labelText(), typeChoice().labelText()).arg(n);
}

FeatureSetting FeatureSetting::fromPath(const QString& path) {
    const FeatureSetting setting{static_cast<Level>(indexOfChoice(levels, path.section('/', 0, 0))),
                                 static_cast<ItemType>(indexOfChoice(itemTypes, path.section('/', 1, 1))),
                                 path.section('/', 2).toInt()};
    if (setting.n < 1 || setting.n > maxNgram) {
        throw Error(Tr::tr("The n-gram size must be a whole number from 1 to %1.").arg(maxNgram));
    }
    return setting;
}

std::vector<FeatureSetting> paperSettings() {
    std::vector<FeatureSetting> settings;
    const auto add = [&](Level level, ItemType type, int first, int last) {
        for (int n = first; n <= last; ++n) {
            settings.push_back({level, type, n});
        }
    };
    add(Level::Words, ItemType::Plain, 1, 3);
    add(Level::Words, ItemType::Lemma, 1, 3);
    add(Level::Words, ItemType::Pos, 2, 5);
    add(Level::Chars, ItemType::Plain, 2, 5);
    add(Level::Chars, ItemType::Lemma, 2, 5);
    return settings;
}

} // namespace stylomap
