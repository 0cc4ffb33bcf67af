#include "core/classify/classifier.h"

#include "core/measures/distances.h"

#include <QLocale>

namespace stylomap {

std::vector<std::vector<int>> Task::trainingByClass(const Fold& fold) const {
    std::vector<std::vector<int>> members(classes);
    for (int text = 0; text < texts(); ++text) {
        if (fold.training[text] != 0) {
            members[classOf[text]].push_back(text);
        }
    }
    return members;
}

void Predictions::add(Predictions others) {
    for (size_t index = 0; index < m_classes.size(); ++index) {
        others.m_classes[index] = std::max(others.m_classes[index], m_classes[index]);
    }
    *this = std::move(others);
}

const std::vector<ClassifierKind>& classifierKinds() {
    static const std::vector<ClassifierKind> kinds = [] {
        std::vector<ClassifierKind> all{
            {{"svm", QT_TRANSLATE_NOOP("stylomap::Tr", "SVM"),
              QT_TRANSLATE_NOOP("stylomap::Tr",
                                "A support vector machine draws a boundary between each two authors, and the "
                                "author who wins most often gets the text.")},
             makeSvm},
            {{"knn", QT_TRANSLATE_NOOP("stylomap::Tr", "Nearest neighbours"),
              QT_TRANSLATE_NOOP("stylomap::Tr",
                                "The few texts nearest by Delta vote, the nearer the louder.")},
             makeKnn},
            {{"nsc", QT_TRANSLATE_NOOP("stylomap::Tr", "Shrunken centroids"),
              QT_TRANSLATE_NOOP(
                  "stylomap::Tr",
                  "The nearest author's average, with weak differences between authors ignored.")},
             makeNsc},
            {{"rda", QT_TRANSLATE_NOOP("stylomap::Tr", "Discriminant analysis"),
              QT_TRANSLATE_NOOP(
                  "stylomap::Tr",
                  "The nearest author's average, discounting the ways in which one author's works differ.")},
             makeRda},
            {{"naive-bayes", QT_TRANSLATE_NOOP("stylomap::Tr", "Naive Bayes"),
              QT_TRANSLATE_NOOP("stylomap::Tr", "The author under whose frequencies the text is likeliest.")},
             makeNaiveBayes},
        };
        auto next = all.begin() + 1;
        for (const Choice& distance : distances()) {
            next = all.insert(next, {distance, makeNearestText}) + 1;
        }
        return all;
    }();
    return kinds;
}

std::unique_ptr<Classifier> makeClassifier(const ClassifierSetting& setting) {
    return classifierKinds()[indexOfChoice(classifierKinds(), setting.name)].make(setting);
}

QString ClassifierSetting::label() const {
    const auto index = namesOf(classifierKinds()).indexOf(name);
    const QString kind =
        index < 0 ? name : classifierKinds()[index].labelText(); // a results table may name any
    if (name == "svm" && cost != 1) {
        return QString("%1 (C = %2)").arg(kind, QLocale().toString(cost));
    }
    return name == "knn" ? QString("%1 (k = %2)").arg(kind).arg(neighbours) : kind;
}

} // namespace stylomap
