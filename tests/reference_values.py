"""Prints the scikit-learn figures that core/classifiers_test.cpp and core/statistics_test.cpp keep."""

import numpy as np
from sklearn import metrics
from sklearn.naive_bayes import MultinomialNB
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid
from sklearn.svm import SVC

TEXTS, FEATURES, TRAINING = 42, 24, 12


def count(text: int, feature: int) -> int:
    """The same formula as in classifiers_test.cpp."""
    noise = (text * text * 31 + feature * feature * 17 + text * feature * 13 + text * 7) % 23
    return noise + (6 if feature % 3 == text % 3 else 0)


def main() -> None:
    counts = np.array([[count(t, k) for k in range(FEATURES)] for t in range(TEXTS)], dtype=float)
    labels = np.arange(TRAINING) % 3
    shares = counts / (1000 + 10 * np.arange(TEXTS))[:, None]
    scores = (shares - shares[:TRAINING].mean(0)) / shares[:TRAINING].std(0, ddof=1)
    models = {
        "knn": (KNeighborsClassifier(3, weights="distance", metric="manhattan"), scores),
        "nsc": (NearestCentroid(shrink_threshold=0.5), scores),
        "naive-bayes": (MultinomialNB(alpha=1, fit_prior=False), counts),
        "svm": (SVC(kernel="linear", C=1, tol=1e-8), scores),
    }
    for name, (model, table) in models.items():
        for features in (6, 24):
            given = model.fit(table[:TRAINING, :features], labels).predict(table[TRAINING:, :features])
            print(name, features, "".join(map(str, given)))

    actual = [0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3]
    given = [0, 0, 0, 1, 2, 1, 1, 0, 2, 0, 0]
    print("accuracy", metrics.accuracy_score(actual, given))
    print("kappa", metrics.cohen_kappa_score(actual, given))
    print("balanced", metrics.balanced_accuracy_score(actual, given))
    print("precision, recall, f1", metrics.precision_recall_fscore_support(actual, given, zero_division=0)[:3])
    print("adjusted Rand", metrics.adjusted_rand_score([0, 0, 1, 1, 1, 2], [0, 0, 0, 1, 1, 2]))


if __name__ == "__main__":
    main()
